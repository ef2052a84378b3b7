import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/** Each `$ command` of a page's console blocks, with the output shown under it. */
export function consoleExamples(page) {
  const blocks = readFileSync(join(root, page), "utf8").matchAll(/^```console\n(.*?)^```/gms);
  return [...blocks].flatMap(([, block]) =>
    [...block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, output]) => ({ command, output })),
  );
}

/** The files that the examples show with `cat`. */
export function shownFiles(examples) {
  const shown = examples.filter(({ command }) => /^cat \S+$/.test(command));
  return Object.fromEntries(shown.map(({ command, output }) => [command.slice("cat ".length), output]));
}
