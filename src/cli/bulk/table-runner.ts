import { isBlank, locateCell, type Row, type RowReader } from "../input/csv.js";
import { MAX_LINE_BYTES, type Piece } from "../input/lines.js";
import { findLayout, type TableLayout, type TableOptions } from "../input/table-layout.js";
import { quoteCell } from "../output/escape.js";
import type { Sink } from "../output/sink.js";
import { latin1ToText } from "../raw-bytes.js";
import { applyJob } from "./apply.js";
import type { Job, Place } from "./job.js";
import { passOverlong, type Runner } from "./line-runner.js";
import { reportBadLine } from "./refusals.js";

const SAMPLE_BYTES = 32 * 1024;

function countLines(raw: string): number {
  return raw.match(/\r\n?|\n/g)?.length ?? 0;
}

function findFault({ cells, quotes }: Row, { column, width }: TableLayout): string | null {
  if (quotes !== "sound") return "A quoted cell in this row is not closed properly.";
  if (cells.length <= column) return `The row ends before column ${column + 1}.`;
  if (cells.length > width && cells.slice(width).some((cell) => cell.trim() !== "")) {
    return `The row has ${cells.length} cells instead of ${width}. A cell that holds the delimiter must be quoted.`;
  }
  return null;
}

/** Runs a job on one column of a CSV or TSV file. */
export class TableRunner implements Runner {
  readonly #job: Job;
  readonly #place: Place;
  readonly #out: Sink;
  readonly #options: TableOptions;
  readonly #readRows: RowReader;
  #layout: TableLayout | null = null;
  /** The sample, and later a row whose quoted cell is still open. */
  #pending = "";
  /** Reading an open row again only when it has doubled keeps the work linear. */
  #readAt = SAMPLE_BYTES;
  #rowCount = 0;

  constructor(job: Job, place: Place, out: Sink, options: TableOptions, readRows: RowReader) {
    this.#job = job;
    this.#place = place;
    this.#out = out;
    this.#options = options;
    this.#readRows = readRows;
  }

  take(piece: Piece): void {
    if (piece.kind !== "lines") {
      this.finish();
      passOverlong(piece, this.#job, this.#place, this.#out);
      return;
    }
    this.#pending += piece.bytes.toString("latin1");
    if (this.#pending.length >= this.#readAt) this.#read(this.#pending.length > MAX_LINE_BYTES);
  }

  finish(): void {
    while (this.#pending !== "") this.#read(true);
  }

  /** `givesUp` says that no closing quote is waited for any longer. */
  #read(givesUp: boolean): void {
    const text = this.#pending;
    this.#pending = "";
    this.#layout ??= findLayout(text, this.#options, this.#readRows);
    const layout = this.#layout;
    if (!layout) {
      this.#keep(text);
      this.#place.line += countLines(text);
      return;
    }
    this.#readRows(text, layout.delimiter, (row) => {
      if (row.quotes !== "open") this.#takeRow(row, layout);
      else if (givesUp) this.#abandon(row, layout);
      else this.#pending = row.raw;
    });
    this.#readAt = Math.min(2 * this.#pending.length, MAX_LINE_BYTES + 1);
  }

  /** Only the line with the unclosed quote is bad. */
  #abandon(row: Row, layout: TableLayout): void {
    const [line] = /^[^\r\n]*(?:\r\n?|\n)?/.exec(row.raw) as RegExpExecArray;
    this.#takeRow({ ...row, raw: line }, layout);
    this.#pending = row.raw.slice(line.length);
  }

  #keep(raw: string): void {
    if (this.#job.gives === "in-place") this.#out.write(latin1ToText(raw));
  }

  #takeRow(row: Row, layout: TableLayout): void {
    const lastLine = this.#place.line + countLines(row.raw);
    this.#place.line++;
    // Exports that were joined repeat their header.
    const isHeader =
      this.#rowCount++ < layout.leadingRows || layout.header?.every((name, at) => name === row.cells[at]);
    if (isHeader || (row.quotes === "sound" && isBlank(row))) this.#keep(row.raw);
    else {
      const fault = findFault(row, layout);
      if (fault) this.#refuse(row, fault);
      else this.#takeCell(row, layout);
    }
    this.#place.line = lastLine;
  }

  #refuse({ raw }: Row, message: string): void {
    reportBadLine(this.#place, "", { message, index: 0 });
    const { salvage } = this.#job;
    if (!salvage) this.#keep(raw);
    else this.#out.write(latin1ToText(raw).replace(/[^\r\n]+/g, salvage));
  }

  #takeCell(row: Row, { column, delimiter }: TableLayout): void {
    const { start, end } = locateCell(row, column, delimiter);
    const wasQuoted = row.raw[start] === '"';
    const cell = latin1ToText(row.cells[column] as string);
    this.#place.before = latin1ToText(row.raw.slice(0, start + Number(wasQuoted)));
    const result = applyJob(this.#job, cell, this.#place);
    this.#place.before = "";
    if (this.#job.gives === "records") this.#out.write(result);
    else if (result === cell) this.#keep(row.raw);
    else {
      const needsQuotes = wasQuoted || result.includes(delimiter) || /["\r\n]/.test(result);
      this.#keep(row.raw.slice(0, start));
      this.#out.write(needsQuotes ? quoteCell(result) : result);
      this.#keep(row.raw.slice(end));
    }
  }
}
