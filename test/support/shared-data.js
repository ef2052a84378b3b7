import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.URLENS_DATA ?? join(import.meta.dirname, "../../../shared/data");

/** Reads a file of other people's data. Without it the caller skips, except in CI, where that would hide a fault. */
export function readShared(name) {
  const path = join(folder, name);
  if (existsSync(path)) return readFileSync(path, "utf8").replace(/^\uFEFF/, "");
  if (process.env.CI) throw new Error(`${path} is missing, and CI must run on it. Set URLENS_DATA to its data folder.`);
  process.stderr.write(`SKIPPED: what needs ${name}, which is not in ${folder} (set URLENS_DATA)\n`);
  return null;
}

export function readVectors(name) {
  const text = readShared(`wpt/${name}.json`);
  return text && JSON.parse(text);
}

export function readCorpus() {
  return readShared("corpus/web-48k.txt")?.split(/\r?\n/).filter(Boolean) ?? null;
}
