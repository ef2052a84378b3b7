import {
  applyChanges,
  type Format,
  type Left,
  type Occurrence,
  type Reading,
  readingOf,
  visitUrls,
} from "../../internal.js";
import { attempt } from "../bulk/apply.js";
import type { Job } from "../bulk/job.js";
import { passOverlong, type Runner } from "../bulk/line-runner.js";
import type { Place } from "../bulk/place.js";
import { reportLeft } from "../bulk/refusals.js";
import { countLines, MAX_LINE_BYTES, type Piece } from "../input/lines.js";
import type { InputOptions } from "../options.js";
import type { Sink } from "../output/sink.js";
import { toText } from "../raw-bytes.js";
import { markJoinedLines } from "../rewrite/joined-lines.js";
import { Batches, MAX_BYTES } from "./batches.js";
import { Locator } from "./locator.js";
import { MailRunner } from "./mail-runner.js";
import { type Selector, selectorFor } from "./selector.js";

const HEAD_BYTES = 16 * 1024;

interface DocumentOptions extends InputOptions {
  /** False where the text's author is not the user, as in a mail. */
  heedsComments?: boolean;
  path: string;
}

/** The signs of a format are ASCII, so the head is not decoded. */
function readingFor(path: string, head: Buffer, { syntax, bare = false }: InputOptions): Reading {
  return readingOf(head.toString("latin1", 0, HEAD_BYTES), { ...(syntax && { syntax }), bare, fileName: path });
}

function batchesFor({ takes, gives }: Job, { name, unit }: Format): Batches {
  if (takes !== "text") return new Batches(unit, gives === "in-place" ? 5 : 2);
  // Masking may cut a long document anywhere, unless one part of it says what another holds.
  return name === "har" || name === "mail" ? new Batches("document", 2) : new Batches(unit, 0);
}

export function documentRunner(
  job: Job,
  place: Place,
  out: Sink,
  options: InputOptions,
  path: string,
  head: Buffer,
): Runner {
  const reading = readingFor(path, head, options);
  if (reading.format.name !== "mail" || job.gives === "in-place")
    return new DocumentRunner(job, place, out, { ...options, path }, reading);
  const inPart = { ...options, path, heedsComments: false };
  return new MailRunner(place, (fileName, start) => {
    const ofPart = readingFor(fileName, start, options);
    // The headers of a decoded part no longer say how it is written.
    const isDecoded = ofPart.format.name === "mail";
    return new DocumentRunner(
      job,
      place,
      out,
      inPart,
      isDecoded ? readingFor("", start, { ...options, syntax: "text" }) : ofPart,
    );
  });
}

/** Runs a job on each URL that stands in a document, or on the document's text if the job takes that. */
class DocumentRunner implements Runner {
  readonly maxLineBytes: number;
  readonly #heedsComments: boolean;
  readonly #showsDiff: boolean;
  readonly #path: string;
  readonly #job: Job;
  readonly #place: Place;
  readonly #out: Sink;
  readonly #reading: Reading;
  readonly #batches: Batches;
  readonly #selects: Selector | null;
  readonly #barePrefix: string;
  #lineBefore = "";

  constructor(job: Job, place: Place, out: Sink, options: DocumentOptions, reading: Reading) {
    this.#reading = reading;
    this.#path = options.path;
    this.#showsDiff = options.diff === true && !options.write;
    this.#heedsComments = options.heedsComments ?? true;
    this.maxLineBytes = options.scan || reading.format.name === "har" ? MAX_BYTES : MAX_LINE_BYTES;
    // In a document, `a/b` without a scheme is a relative link, unless it was found as a bare URL.
    this.#job = { ...job, defaultScheme: undefined };
    this.#barePrefix = job.takes === "urls" ? `${options.defaultScheme ?? "https"}://` : "";
    this.#place = place;
    this.#out = out;
    this.#selects = selectorFor(options);
    this.#batches = batchesFor(job, reading.format);
  }

  take(piece: Piece): void {
    if (piece.kind === "lines") this.#readBytes(this.#batches.add(piece.bytes));
    else {
      this.finish();
      passOverlong(piece, this.#job, this.#place, this.#out, this.maxLineBytes);
    }
  }

  finish(): void {
    this.#readBytes(this.#batches.takeRest());
  }

  #readBytes(bytes: Buffer | null): void {
    if (!bytes?.length) return;
    const text = toText(bytes);
    const place = this.#place;
    if (this.#job.takes === "text") this.#out.write(this.#job.run(text, { ...place, format: this.#reading.format }));
    else this.#readUrls(this.#job.beforeChanges?.(text, this.#reading) ?? text);
    place.line += countLines(text);
    this.#out.encodeText();
  }

  /** The job's result for one URL. A bare URL is given its scheme only for the job. */
  #run({ url, kind }: Occurrence): string {
    const prefix = kind === "bare" ? this.#barePrefix : "";
    const result = attempt(this.#job, url, this.#place, prefix + url) ?? url;
    return prefix !== "" && this.#job.gives === "in-place" && result.startsWith(prefix)
      ? result.slice(prefix.length)
      : result;
  }

  #readUrls(text: string): void {
    const place = this.#place;
    const locator = new Locator(text, place.line + 1, this.#lineBefore);
    const isProgram = this.#reading.format.role === "code";
    const isRecord = !this.#heedsComments || /^(?:log|har)$/.test(this.#reading.format.name);
    const run = (occurrence: Occurrence): string | undefined => {
      const { url, span } = occurrence;
      if (this.#selects?.(occurrence) === false) return undefined;
      place.context = {
        occurrence,
        path: this.#path,
        isRecord,
        isProgram,
        locate: (index) =>
          locator.locate(
            span.start,
            index === 0 ? span.start : occurrence.startInDocument(Math.min(index, url.length)),
          ),
        ignores: (code) => this.#heedsComments && locator.isIgnored(span.start, code),
      };
      return this.#run(occurrence);
    };
    if (this.#job.gives === "in-place") {
      const changed = applyChanges(text, this.#reading, run);
      this.#reportLeft(text, changed.left);
      this.#job.afterChanges?.(changed.text, place);
      this.#out.write(this.#showsDiff ? markJoinedLines(text, changed.text, this.#reading) : changed.text);
    } else {
      visitUrls(text, this.#reading, (occurrence) => this.#out.write(run(occurrence) ?? ""));
    }
    place.context = null;
    this.#lineBefore = locator.lastLine;
  }

  #reportLeft(text: string, left: readonly Left[]): void {
    const locator = new Locator(text, this.#place.line + 1, "");
    for (const entry of left) reportLeft(this.#place.file, locator.locate(entry.span.start, entry.span.start), entry);
  }
}
