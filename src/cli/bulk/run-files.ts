import { redact } from "../../index.js";
import { Failure, markFailed } from "../failure.js";
import { loadRowReader } from "../input/csv.js";
import { splitLines } from "../input/lines.js";
import { openText } from "../input/open-text.js";
import { Source, STANDARD_INPUT } from "../input/source.js";
import type { InputOptions } from "../options.js";
import { escapeControls } from "../output/escape.js";
import { Progress } from "../output/progress.js";
import { printMessage, stderr, stdout, stdoutIsTerminal } from "../output/streams.js";
import type { Job, Place } from "./job.js";
import { lineRunner, type Runner } from "./line-runner.js";
import { TableRunner } from "./table-runner.js";

const LONG_RUN_PIECES = 16;

/** V8 keeps doubling the space for new objects during a long run, though none of them outlives its batch. */
async function keepMemoryFlat(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--semi-space-growth-factor=1");
}

async function chooseRunner(job: Job, place: Place, { column, ...options }: InputOptions): Promise<Runner> {
  if (column !== undefined) return new TableRunner(job, place, stdout, { ...options, column }, await loadRowReader());
  if (/\.[ct]sv(?:\.gz)?$/i.test(place.file)) {
    printMessage(`${place.file}: Whole lines are read. To read one column of a table, give --column.`);
  }
  return lineRunner(job, place, stdout);
}

/** A file that cannot be read is reported, and the next one is tried. */
export async function runFiles(job: Job, options: InputOptions): Promise<void> {
  const progress = new Progress();
  let earlierLines = 0;
  let pieceCount = 0;
  for (const path of options.file ?? [STANDARD_INPUT]) {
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
      if ((hadByteOrderMark || options.inputEncoding !== undefined) && keepsMark) stdout.write("\ufeff");
      for await (const piece of splitLines(chunks)) {
        runner.take(piece);
        // The next read from a pipe may wait for long, as under `tail -f`.
        if (source.share === null || stdoutIsTerminal) stdout.flush();
        stderr.flush();
        if (++pieceCount === LONG_RUN_PIECES) await keepMemoryFlat();
        progress.update(earlierLines + place.line, source.share);
      }
    });
    // The rows that were read before a file broke off are still good.
    await attempt(() => runner?.finish());
    earlierLines += place.line;
  }
}
