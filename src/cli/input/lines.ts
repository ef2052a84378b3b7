import { isAscii } from "node:buffer";
import { toText } from "../raw-bytes.js";

export const MAX_LINE_BYTES = 16 * 1024 * 1024;
const LF = 0x0a;
const CR = 0x0d;

/** Valid only until the next chunk is read. */
export interface Piece {
  /** `lines` is whole lines, each with its ending. A line past the limit comes as one `overlong` and any `overflow`. */
  kind: "lines" | "overlong" | "overflow";
  bytes: Buffer;
}

// Most files have no CR, so it is looked for only on the near side of the LF.

/** The length when there is none. */
function firstEnding(bytes: Buffer): number {
  const lineFeed = bytes.indexOf(LF);
  const line = lineFeed < 0 ? bytes : bytes.subarray(0, lineFeed);
  const carriageReturn = line.indexOf(CR);
  return carriageReturn < 0 ? line.length : carriageReturn;
}

/** -1 when there is none. */
function lastEnding(bytes: Buffer): number {
  if (bytes[bytes.length - 1] === LF) return bytes.length - 1;
  const lineFeed = bytes.lastIndexOf(LF);
  return lineFeed + 1 + bytes.subarray(lineFeed + 1).lastIndexOf(CR);
}

function pastEnding(bytes: Buffer, end: number): number {
  return end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
}

/** Past this many lines, slicing one string of the whole piece is quicker than decoding each line. */
const FEW_LINES = 32;

/** Finds the lines of a `lines` piece from left to right. Each ends in LF, CRLF or CR. */
export class LineCursor {
  /** Where the line after the one that was read last begins. */
  next = 0;
  readonly #bytes: Buffer;
  #end = 0;
  #linesRead = 0;
  #latin1: string | null = null;
  #isAscii = false;
  #lineFeed = -1;
  #carriageReturn = -1;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  /** Of the line that was read last. */
  get ending(): string {
    if (this.#end === this.#bytes.length) return "";
    return this.#bytes[this.#end] === LF ? "\n" : this.next - this.#end === 2 ? "\r\n" : "\r";
  }

  /** The line that starts there, as `toText` decodes it. */
  read(start: number): string {
    const bytes = this.#bytes;
    if (this.#linesRead++ === FEW_LINES) {
      this.#latin1 = bytes.toString("latin1");
      this.#isAscii = isAscii(bytes);
    }
    if (this.#lineFeed < start) this.#lineFeed = this.#find("\n", start);
    if (this.#carriageReturn < start) this.#carriageReturn = this.#find("\r", start);
    const end = Math.min(this.#lineFeed, this.#carriageReturn);
    this.#end = end;
    this.next = pastEnding(bytes, end);
    const slice = this.#latin1?.slice(start, end);
    if (slice !== undefined && (this.#isAscii || !/[\x80-\xff]/.test(slice))) return slice;
    return toText(bytes, start, end);
  }

  #find(ending: string, from: number): number {
    const index = this.#latin1?.indexOf(ending, from) ?? this.#bytes.indexOf(ending.charCodeAt(0), from);
    return index < 0 ? this.#bytes.length : index;
  }
}

/** Cuts text at line endings, wherever its chunks were cut. It holds back a line until it ends or passes the limit. */
export class LineSplitter {
  readonly #limit: number;
  #held: Buffer[] = [];
  #heldLength = 0;
  #isOverflowing = false;
  #endedInCr = false;

  constructor(limit: number = MAX_LINE_BYTES) {
    this.#limit = limit;
  }

  get #isInsideLine(): boolean {
    return this.#isOverflowing || this.#heldLength > 0;
  }

  /** Adds to the open line. `length` of the bytes are its text, and any others its ending. */
  #extend(bytes: Buffer, length: number): Piece[] {
    const ends = length < bytes.length;
    if (this.#isOverflowing) {
      this.#isOverflowing = !ends;
      return [{ kind: "overflow", bytes }];
    }
    this.#held.push(Buffer.from(bytes));
    this.#heldLength += length;
    const isOverlong = this.#heldLength > this.#limit;
    if (!ends && !isOverlong) return [];
    const held = this.#held.splice(0);
    this.#heldLength = 0;
    this.#isOverflowing = !ends;
    if (!isOverlong) return [{ kind: "lines", bytes: Buffer.concat(held) }];
    return held.map((part, index) => ({ kind: index ? "overflow" : "overlong", bytes: part }));
  }

  /** `chunk` never ends between a CR and its LF. */
  #cut(chunk: Buffer): Piece[] {
    const pieces: Piece[] = [];
    for (let rest = chunk; rest.length > 0; ) {
      // Lines that end inside a window of the limit's size cannot be past the limit.
      const lastEnd = this.#isInsideLine ? -1 : lastEnding(rest.subarray(0, this.#limit));
      const end = lastEnd >= 0 ? lastEnd : firstEnding(rest);
      const bytes = rest.subarray(0, pastEnding(rest, end));
      if (lastEnd >= 0) pieces.push({ kind: "lines", bytes });
      else for (const piece of this.#extend(bytes, end)) pieces.push(piece);
      rest = rest.subarray(bytes.length);
    }
    return pieces;
  }

  push(chunk: Buffer): Piece[] {
    const bytes = this.#endedInCr ? Buffer.concat([Buffer.of(CR), chunk]) : chunk;
    this.#endedInCr = bytes[bytes.length - 1] === CR;
    return this.#cut(this.#endedInCr ? bytes.subarray(0, -1) : bytes);
  }

  /** With `endsLastLine`, a last line with no ending gets LF. */
  end(endsLastLine = true): Piece[] {
    if (this.#endedInCr) return this.#cut(Buffer.of(CR));
    const pieces = this.#isInsideLine ? this.#cut(Buffer.of(LF)) : [];
    return endsLastLine
      ? pieces
      : pieces.map(({ kind, bytes }, index) => ({
          kind,
          bytes: index === pieces.length - 1 ? bytes.subarray(0, -1) : bytes,
        }));
  }
}

export function endsInLineBreak(bytes: Uint8Array): boolean {
  return bytes.at(-1) === LF || bytes.at(-1) === CR;
}

/** How many lines end in the text. */
export function countLines(text: string): number {
  let count = 0;
  for (let index = text.indexOf("\r"); index >= 0; index = text.indexOf("\r", index + 1))
    if (text[index + 1] !== "\n") count++;
  for (let index = text.indexOf("\n"); index >= 0; index = text.indexOf("\n", index + 1)) count++;
  return count;
}
