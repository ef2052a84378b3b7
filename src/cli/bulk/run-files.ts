import { redact, UrlError } from "../../index.js";
import { isCurlCommand } from "../../internal.js";
import { Failure, markFailed, UsageError } from "../failure.js";
import { LineSplitter, type Piece } from "../input/lines.js";
import { openText, type Text } from "../input/open-text.js";
import { BinaryFile } from "../input/sniff.js";
import { type Input, isOutputToo, OwnOutput, Source, STANDARD_INPUT } from "../input/source.js";
import type { InputOptions } from "../options.js";
import { escapeControls } from "../output/escape.js";
import { Progress } from "../output/progress.js";
import type { Sink } from "../output/sink.js";
import { printMessage, stderr, stdout, stdoutIsTerminal } from "../output/streams.js";
import type { Rewrites } from "../rewrite/rewrites.js";
import type * as Documents from "../scan/document-runner.js";
import { commandRunner } from "./command-runner.js";
import type { Job } from "./job.js";
import { lineRunner, type Runner } from "./line-runner.js";
import type { Place } from "./place.js";
import { filePlace } from "./place.js";
import { TableRunner } from "./table-runner.js";

const ENOUGH_HEAP = 28e6;
const CHUNKS_BETWEEN_CHECKS = 8;

/** V8 keeps doubling the space for new objects during a long run, though none of them outlives its batch. */
function keepMemoryFlat(): void {
  const v8 = process.getBuiltinModule("node:v8");
  if (v8.getHeapStatistics().total_heap_size > ENOUGH_HEAP) v8.setFlagsFromString("--semi-space-growth-factor=1");
}

function report({ file }: Place, message: string, isFailure: boolean): void {
  if (isFailure) markFailed();
  printMessage(`${file}: ${escapeControls(message)}`);
}

/** One job's way through many files. */
class FileRun {
  readonly #progress = new Progress();
  #earlierLines = 0;

  readonly #job: Job;
  readonly #options: InputOptions;
  readonly #documents: typeof Documents | null;
  readonly #rewrites: Rewrites | null;

  constructor(job: Job, options: InputOptions, documents: typeof Documents | null, rewrites: Rewrites | null) {
    this.#job = job;
    this.#options = options;
    this.#documents = documents;
    this.#rewrites = rewrites;
  }

  #chooseRunner(path: string, text: Text, place: Place, out: Sink): Runner {
    const [job, options] = [this.#job, this.#options];
    const { column } = options;
    if (column !== undefined) return new TableRunner(job, place, out, { ...options, column });
    if (this.#documents) return this.#documents.documentRunner(job, place, out, options, path, text.head);
    if (job.takesCommands && isCurlCommand(text.head.toString("latin1", 0, 200))) return commandRunner(job, place, out);
    if (/\.[ct]sv(?:\.gz)?$/i.test(path)) {
      const advice = "Whole lines are read. To read one column of a table, give --column.";
      if (options.write) throw new Failure(advice);
      report(place, advice, false);
    }
    return lineRunner(job, place, out);
  }

  #printsByteOrderMark({ hadByteOrderMark, encoding }: Text): boolean {
    const { gives, newColumns } = this.#job;
    if ((gives !== "in-place" && !newColumns) || this.#earlierLines > 0) return false;
    // Excel reads a table as UTF-8 only when it has the mark.
    if (this.#options.column !== undefined) return hadByteOrderMark || this.#options.inputEncoding !== undefined;
    return hadByteOrderMark && encoding === "utf-8" && this.#documents !== null;
  }

  async #read(path: string, source: Source, place: Place): Promise<void> {
    const text = await openText(source.chunks(), this.#options.inputEncoding, (message, isLoss) => {
      if (isLoss && this.#options.write) throw new Failure(message);
      report(place, message, isLoss);
    });
    const rewrite = await this.#rewrites?.open(path, place.file, text);
    if (!rewrite && this.#printsByteOrderMark(text)) stdout.write("\ufeff");
    const runner = this.#chooseRunner(path, text, place, rewrite?.sink ?? stdout);
    const splitter = new LineSplitter(runner.maxLineBytes);
    const take = (pieces: readonly Piece[]): void => {
      for (const piece of pieces) {
        if (rewrite && piece.kind !== "lines") throw new Failure("A line is longer than the limit.");
        if (piece.kind === "overlong") this.#job.leavesUnread?.(`a line of ${place.file}`);
        runner.take(piece);
      }
      // The next read from a pipe may wait for long, as under `tail -f`.
      if (source.share === null || stdoutIsTerminal) stdout.flush();
      stderr.flush();
      this.#progress.update(this.#earlierLines + place.line, source.share);
    };
    let chunkCount = 0;
    try {
      for await (const chunk of rewrite?.chunks ?? text.chunks) {
        take(splitter.push(chunk));
        if (rewrite) await rewrite.pause();
        if (++chunkCount % CHUNKS_BETWEEN_CHECKS === 0) keepMemoryFlat();
      }
      take(splitter.end(!rewrite && !this.#options.scan));
    } finally {
      // The rows that were read before a file broke off are still good.
      await runner.finish();
    }
    rewrite?.commit();
  }

  /** A file that cannot be read is reported, and the next one is tried. */
  async run({ path, isNamed }: Input): Promise<void> {
    const place = filePlace(path === STANDARD_INPUT ? "stdin" : escapeControls(redact(path)));
    const source = new Source(path, isNamed || this.#rewrites !== null);
    try {
      await this.#read(path, source, place);
    } catch (error) {
      if (!(error instanceof Failure || error instanceof UrlError)) throw error;
      this.#job.leavesUnread?.(place.file);
      const outcome = this.#options.write ? " The file is left as it was." : "";
      if (isNamed || !(error instanceof BinaryFile || error instanceof OwnOutput))
        report(place, error.message + outcome, true);
    } finally {
      source.close();
      this.#rewrites?.close();
    }
    this.#earlierLines += place.line;
  }
}

export async function runFiles(job: Job, paths: readonly string[], options: InputOptions): Promise<void> {
  if (paths.some(isOutputToo)) {
    throw new UsageError(
      'The input file is also the output. ">" empties it first, and ">>" never ends. To change a file in place, give --write.',
    );
  }
  const scan = options.scan ? await import("../scan/scan.js") : null;
  const rewrites =
    options.write || options.diff
      ? new (await import("../rewrite/rewrites.js")).Rewrites(options, job.takes === "text")
      : null;
  const documents = scan || job.takes === "text" ? await import("../scan/document-runner.js") : null;
  const run = new FileRun(job, options, documents, rewrites);
  const printsFiles = job.gives === "in-place" && !rewrites;
  for (const input of scan?.listInputs(paths, options, printsFiles) ?? paths.map((path) => ({ path, isNamed: true }))) {
    await run.run(input);
  }
  rewrites?.finish();
}
