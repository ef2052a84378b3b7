// What `--scan` adds to a run. It loads only then.
import { statSync } from "node:fs";
import { UsageError } from "../failure.js";
import { type Input, STANDARD_INPUT } from "../input/source.js";
import type { InputOptions } from "../options.js";
import { printMessage } from "../output/streams.js";
import { walk } from "./walk.js";

function isFolder(path: string): boolean {
  try {
    return path !== STANDARD_INPUT && statSync(path).isDirectory();
  } catch {
    // Reading it as a file will name the cause.
    return false;
  }
}

/** `printsFiles` says that the output is the files' own text, which is of no use for a whole folder. */
export function* listInputs(paths: readonly string[], options: InputOptions, printsFiles: boolean): Generator<Input> {
  if (printsFiles && paths.some(isFolder))
    throw new UsageError("For a folder, give --diff to see the changes, or --write to make them.");
  let isEmpty = true;
  for (const path of paths) {
    const isNamed = !isFolder(path);
    for (const file of isNamed ? [path] : walk(path, options)) {
      isEmpty = false;
      const input = { path: file, isNamed };
      if (!options.skips?.(input)) yield input;
    }
  }
  if (isEmpty && options.include)
    printMessage("No file was read. --include takes patterns as .gitignore does, with no braces.");
}
