// The package's own files. Bundled, this file stands in dist/cli/bundled/.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const PAGE_PATH: string = join(import.meta.dirname, "../../urlens.html");

export function readVersion(): string {
  return JSON.parse(readFileSync(join(import.meta.dirname, "../../../package.json"), "utf8")).version;
}
