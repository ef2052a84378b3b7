import { isTerminal } from "../descriptors.js";
import { NoInput, UsageError } from "../failure.js";
import type { InputOptions } from "../options.js";
import { clearProgress } from "../output/progress.js";
import { guardTerminal, stdout } from "../output/streams.js";
import { applyJob } from "./apply.js";
import { argumentPlace, type Job } from "./job.js";

function runArguments(job: Job, texts: readonly string[]): void {
  for (const [index, text] of texts.entries()) {
    const result = applyJob(job, text, argumentPlace(index));
    stdout.write(job.gives === "in-place" ? `${result}\n` : result);
  }
}

/** Runs a job on the arguments and then the files, or on standard input when there are neither. */
export async function runJob(job: Job, texts: readonly string[], options: InputOptions): Promise<void> {
  const readsStandardInput = texts.length === 0 && !options.file;
  if (readsStandardInput && isTerminal(0)) throw new NoInput();
  if (options.column === undefined && (options.delimiter !== undefined || options.header === false)) {
    throw new UsageError("--delimiter and --no-header describe a table, so they need --column.");
  }
  if (options.column !== undefined && texts.length > 0) {
    throw new UsageError("--column reads a table from --file or standard input, and not from arguments.");
  }
  if (options.header === false && !/^\d+$/.test(options.column ?? "")) {
    throw new UsageError("With --no-header, --column must be a number.");
  }
  if (job.gives === "in-place") guardTerminal();
  runArguments(job, texts);
  if (!readsStandardInput && !options.file) return;
  const { runFiles } = await import("./run-files.js");
  await runFiles(job, options).finally(clearProgress);
}
