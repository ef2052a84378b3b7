import { redact } from "../../index.js";
import { isTerminal } from "../descriptors.js";
import { Failure, markFailed, NoInput, UsageError } from "../failure.js";
import { loadRowReader } from "../input/csv.js";
import { splitLines } from "../input/lines.js";
import { openText } from "../input/open-text.js";
import { Source, STANDARD_INPUT } from "../input/source.js";
import type { InputOptions } from "../options.js";
import { escapeControls } from "../output/escape.js";
import { clearProgress, Progress } from "../output/progress.js";
import { flushStreams, guardTerminal, printMessage, stdout } from "../output/streams.js";
import { applyJob } from "./apply.js";
import type { Job, Place } from "./job.js";
import { lineRunner, type Runner } from "./line-runner.js";
import { TableRunner } from "./table-runner.js";

function runArguments(job: Job, texts: readonly string[]): void {
  for (const [index, text] of texts.entries()) {
    const result = applyJob(job, text, { file: "argument", line: index + 1, before: "", isArgument: true });
    stdout.write(job.gives === "in-place" ? `${result}\n` : result);
  }
}

async function chooseRunner(job: Job, place: Place, { column, ...options }: InputOptions): Promise<Runner> {
  if (column !== undefined) return new TableRunner(job, place, stdout, { ...options, column }, await loadRowReader());
  if (/\.[ct]sv(?:\.gz)?$/i.test(place.file)) {
    printMessage(`${place.file}: Whole lines are read. To read one column of a table, give --column.`);
  }
  return lineRunner(job, place, stdout);
}

async function runFiles(job: Job, paths: readonly string[], options: InputOptions): Promise<void> {
  const progress = new Progress();
  let earlierLines = 0;
  for (const path of paths) {
    const file = path === STANDARD_INPUT ? "stdin" : escapeControls(redact(path));
    const place: Place = { file, line: 0, before: "", isArgument: false };
    const source = new Source(path);
    let runner: Runner | undefined;
    const attempt = async (step: () => unknown): Promise<void> => {
      try {
        await step();
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        markFailed();
        printMessage(`${file}: ${escapeControls(error.message)}`);
      }
    };
    await attempt(async () => {
      const { chunks, hadByteOrderMark } = await openText(source.chunks(), options.inputEncoding);
      runner = await chooseRunner(job, place, options);
      // Excel reads a table as UTF-8 only when it has the mark.
      const keepsMark = job.gives === "in-place" && options.column !== undefined && earlierLines === 0;
      if (hadByteOrderMark && keepsMark) stdout.write("\ufeff");
      for await (const piece of splitLines(chunks)) {
        runner.take(piece);
        // The next read may wait for long, as under `tail -f`.
        flushStreams();
        progress.update(earlierLines + place.line, source.share);
      }
    });
    // The rows that were read before a file broke off are still good.
    await attempt(() => runner?.finish());
    earlierLines += place.line;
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
  try {
    await runFiles(job, readsStandardInput ? [STANDARD_INPUT] : (options.file ?? []), options);
  } finally {
    clearProgress();
  }
}
