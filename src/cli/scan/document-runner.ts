import { type FindOptions, rewriteUrls, type Syntax, UrlError } from "../../index.js";
import {
  copyLogUrls,
  findDamage,
  guessSyntax,
  isFilledIn,
  type Located,
  mayBeProgram,
  staysAsWritten,
  visitUrls,
} from "../../internal.js";
import { attempt } from "../bulk/apply.js";
import type { Job } from "../bulk/job.js";
import { passOverlong, type Runner } from "../bulk/line-runner.js";
import type { DocumentContext, Place } from "../bulk/place.js";
import { reportBadLine } from "../bulk/refusals.js";
import { Failure } from "../failure.js";
import { Glob } from "../glob.js";
import { countLines, type Piece } from "../input/lines.js";
import type { InputOptions } from "../options.js";
import type { Sink } from "../output/sink.js";
import { toText } from "../raw-bytes.js";
import { type Cells, cellsOf } from "./cells.js";
import { Locator } from "./locator.js";

/** The most that is held at once: a document that is read whole, or one line of any other. */
export const MAX_BYTES = 256 * 1024 * 1024;
const HEAD_BYTES = 16 * 1024;
/** Each refused URL costs a pass over its batch. */
const MAX_REWRITES = 20;

/** Runs a job on each URL that stands in a document. */
export class DocumentRunner implements Runner {
  readonly #job: Job;
  readonly #place: Place;
  readonly #out: Sink;
  readonly #finding: FindOptions & { syntax: Syntax };
  readonly #mayBeProgram: boolean;
  readonly #cells: Cells;
  readonly #patterns: Glob[] | undefined;
  readonly #barePrefix: string;
  /** Null in a syntax whose lines can be read apart. */
  #held: Buffer[] | null;
  #heldLength = 0;
  #lineBefore = "";

  constructor(job: Job, place: Place, out: Sink, options: InputOptions, path: string, head: Buffer) {
    const start = head.toString("utf8", 0, HEAD_BYTES);
    const syntax = options.syntax ?? guessSyntax(path, start);
    this.#mayBeProgram = !options.syntax && mayBeProgram(path, start, syntax);
    this.#cells = cellsOf(path, start);
    // In a document, `a/b` without a scheme is a relative link, unless it was found as a bare URL.
    this.#job = { ...job, defaultScheme: undefined };
    this.#barePrefix = job.takes === "urls" ? `${options.defaultScheme ?? "https"}://` : "";
    this.#place = place;
    this.#out = out;
    this.#finding = { syntax, bare: options.bare };
    this.#patterns = options.match?.map((pattern) => new Glob(pattern));
    this.#held = syntax === "text" || syntax === "log" || syntax === "json" ? null : [];
  }

  take(piece: Piece): void {
    if (this.#held) {
      this.#heldLength += piece.bytes.length;
      if (piece.kind === "lines" && this.#heldLength <= MAX_BYTES) this.#held.push(Buffer.from(piece.bytes));
      else {
        this.#held = null;
        throw new Failure(`A ${this.#finding.syntax} document is limited to 256 MiB. --syntax text reads any size.`);
      }
    } else if (piece.kind === "lines") this.#readLines(piece.bytes);
    else passOverlong(piece, this.#job, this.#place, this.#out, MAX_BYTES);
  }

  finish(): void {
    if (this.#held) this.#read(toText(Buffer.concat(this.#held.splice(0))));
  }

  /** The job's result for one URL. A bare URL is given its scheme only for the job. */
  #run({ url, kind }: Located): string {
    const prefix = kind === "bare" ? this.#barePrefix : "";
    const result = attempt(this.#job, url, this.#place, prefix + url) ?? url;
    return prefix !== "" && this.#job.gives === "in-place" && result.startsWith(prefix)
      ? result.slice(prefix.length)
      : result;
  }

  #readLines(bytes: Buffer): void {
    const { syntax, bare } = this.#finding;
    if (!this.#job.listsUrls || syntax !== "log" || bare || this.#patterns) {
      this.#read(toText(bytes));
      return;
    }
    const accepted = copyLogUrls(
      bytes,
      (urls) => this.#out.writeBytes(urls),
      (lines) => this.#read(toText(Buffer.from(lines.buffer, lines.byteOffset, lines.length))),
    );
    this.#place.line += accepted;
  }

  #read(lines: string): void {
    const text = this.#cells.separate(lines);
    const place = this.#place;
    const locator = new Locator(text, place.line + 1, this.#lineBefore);
    const isInPlace = this.#job.gives === "in-place";
    const changes = new Map<number, string>();
    let current: Located;
    const context: DocumentContext = {
      kind: "url",
      syntax: this.#finding.syntax,
      mayBeProgram: this.#mayBeProgram,
      isCode: () => this.#mayBeProgram || (this.#finding.syntax === "markdown" && locator.isInCode(current.span.start)),
      isLink: () => current.isInLinkPlace(),
      findLoss: (edited) => findDamage(text, current, edited),
      staysAsWritten: () => staysAsWritten(text, current) || isFilledIn(current.url),
      locate: (span) =>
        locator.locate(
          current.span.start,
          current.spanInText({
            start: Math.min(span.start, current.url.length),
            end: Math.min(span.end, current.url.length),
          }).start,
        ),
      ignores: (code) => locator.isIgnored(current.span.start, code),
    };
    place.context = context;
    visitUrls(text, this.#finding, (located) => {
      if (this.#patterns?.some((pattern) => pattern.matches(located.url)) === false) return;
      current = located;
      context.kind = located.kind;
      const result = this.#run(located);
      if (!isInPlace) this.#out.write(result);
      else if (result !== located.url) changes.set(located.span.start, result);
    });
    place.context = null;
    if (isInPlace) this.#out.write(this.#cells.join(this.#rewrite(text, changes)));
    place.line += countLines(text);
    this.#lineBefore = locator.lastLine;
  }

  /** A change that the syntax cannot hold is reported, and the others are still made. */
  #rewrite(text: string, changes: Map<number, string>): string {
    for (let round = 1; changes.size > 0; round++) {
      try {
        return rewriteUrls(text, ({ span }) => changes.get(span.start), this.#finding);
      } catch (error) {
        if (!(error instanceof UrlError) || !changes.delete(error.span.start)) throw error;
        if (round === MAX_REWRITES) changes.clear();
        const message =
          error.message + (round === MAX_REWRITES ? " The lines around it are left as they are too." : "");
        reportBadLine({ ...this.#place, line: this.#place.line + 1, added: 0 }, text, {
          message,
          index: error.span.start,
        });
      }
    }
    return text;
  }
}
