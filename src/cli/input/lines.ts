import type { Chunks } from "./source.js";

export const MAX_LINE_BYTES = 16 * 1024 * 1024;
const LF = 0x0a;
const CR = 0x0d;

/** Valid only until the next piece is asked for. */
export interface Piece {
  /** `lines` is whole lines, each with its ending. A line past the limit comes as one `overlong` and any `overflow`. */
  kind: "lines" | "overlong" | "overflow";
  bytes: Buffer;
}

function indexOrEnd(bytes: Buffer, byte: number, from: number): number {
  const index = bytes.indexOf(byte, from);
  return index < 0 ? bytes.length : index;
}

function pastEnding(bytes: Buffer, end: number): number {
  return end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
}

/** Visits each line of a `lines` piece. Its ending, LF, CRLF or CR, lies from `end` to `next`. */
export function forEachLine(bytes: Buffer, visit: (start: number, end: number, next: number) => void): void {
  let lineFeed = -1;
  let carriageReturn = -1;
  for (let start = 0; start < bytes.length; ) {
    if (lineFeed < start) lineFeed = indexOrEnd(bytes, LF, start);
    if (carriageReturn < start) carriageReturn = indexOrEnd(bytes, CR, start);
    const end = Math.min(lineFeed, carriageReturn);
    const next = pastEnding(bytes, end);
    visit(start, end, next);
    start = next;
  }
}

/** Holds back the start of a line until its end comes, or until it passes the limit. */
class Splitter {
  readonly #limit: number;
  #held: Buffer[] = [];
  #heldLength = 0;
  #isOverflowing = false;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get isInsideLine(): boolean {
    return this.#isOverflowing || this.#heldLength > 0;
  }

  /** Adds to the open line. `length` of the bytes are its text, and any others its ending. */
  *#extend(bytes: Buffer, length: number): Generator<Piece> {
    const ends = length < bytes.length;
    if (this.#isOverflowing) {
      this.#isOverflowing = !ends;
      yield { kind: "overflow", bytes };
      return;
    }
    this.#held.push(Buffer.from(bytes));
    this.#heldLength += length;
    const isOverlong = this.#heldLength > this.#limit;
    if (!ends && !isOverlong) return;
    const held = this.#held.splice(0);
    this.#heldLength = 0;
    this.#isOverflowing = !ends;
    if (!isOverlong) yield { kind: "lines", bytes: Buffer.concat(held) };
    else for (const [index, part] of held.entries()) yield { kind: index ? "overflow" : "overlong", bytes: part };
  }

  /** `chunk` never ends between a CR and its LF. */
  *push(chunk: Buffer): Generator<Piece> {
    for (let rest = chunk; rest.length > 0; ) {
      // Lines that end inside a window of the limit's size cannot be past the limit.
      const window = rest.subarray(0, this.#limit);
      const lastEnd = this.isInsideLine ? -1 : Math.max(window.lastIndexOf(LF), window.lastIndexOf(CR));
      const end = lastEnd >= 0 ? lastEnd : Math.min(indexOrEnd(rest, LF, 0), indexOrEnd(rest, CR, 0));
      const bytes = rest.subarray(0, pastEnding(rest, end));
      if (lastEnd >= 0) yield { kind: "lines", bytes };
      else yield* this.#extend(bytes, end);
      rest = rest.subarray(bytes.length);
    }
  }
}

/** Cuts text at line endings, wherever its chunks were cut. A last line with no ending is given LF. */
export async function* splitLines(chunks: Chunks, limit: number = MAX_LINE_BYTES): AsyncGenerator<Piece> {
  const splitter = new Splitter(limit);
  let endedInCr = false;
  for await (const chunk of chunks) {
    const bytes: Buffer = endedInCr ? Buffer.concat([Buffer.of(CR), chunk]) : chunk;
    endedInCr = bytes.at(-1) === CR;
    yield* splitter.push(endedInCr ? bytes.subarray(0, -1) : bytes);
  }
  if (endedInCr || splitter.isInsideLine) yield* splitter.push(Buffer.of(endedInCr ? CR : LF));
}
