// Every command on one line at the limit, in a heap of 512 MB. Each must finish or refuse, and none may abort.
// Usage: node bench/limits.js [size in MiB, default 16] [pattern of commands]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const START = "https://example.test/?";
const PIECES = ["a=1&", "pw=1&", "ف", "/", "%", "{}", "a b"];
const COMMANDS = [
  "inspect --file",
  "inspect --json --file",
  "check --file",
  "check --fix safe --file",
  "check --scan",
  "redact --file",
  "find",
  "get {href}{params:a} --file",
  "edit --remove-param a* --sort-params --file",
  "edit --remove-tracking --set-param b=1 --scan --diff",
  "normalize --sort-params --file",
  "encode query --file",
  "decode form --lenient --file",
].filter((command) => command.match(process.argv[3] ?? ""));

const urlens = join(import.meta.dirname, "../dist/cli/urlens.cjs");
const bytes = Number(process.argv[2] ?? 16) * 2 ** 20;
const folder = mkdtempSync(join(tmpdir(), "urlens-bench-"));

function run(command, path) {
  const start = performance.now();
  const args = ["--max-old-space-size=512", urlens, ...command.split(" "), path];
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "ignore", "pipe"],
    timeout: 60_000,
  });
  const hasAborted = status === null || status > 2 || /^\s+at /m.test(stderr);
  if (hasAborted) process.exitCode = 1;
  return `${((performance.now() - start) / 1000).toFixed(1)}${hasAborted ? " ABORTS" : status === 0 ? "" : "*"}`;
}

try {
  const paths = PIECES.map((piece, index) => {
    const path = join(folder, `${index}.txt`);
    const start = piece === "/" ? START.slice(0, -1) : START;
    writeFileSync(path, `${start}${piece.repeat((bytes - START.length) / Buffer.byteLength(piece))}\n`);
    return path;
  });
  const row = (name, cells) => console.log(name.padEnd(54) + cells.map((cell) => cell.padEnd(12)).join(""));
  row("Seconds. A star is exit status 1.", PIECES);
  for (const command of COMMANDS)
    row(
      command,
      paths.map((path) => run(command, path)),
    );
} finally {
  rmSync(folder, { recursive: true });
}
