// Markdown's block quotes and list items: https://spec.commonmark.org/0.31.2/#container-blocks
import { SPACE } from "../../text/ascii.js";
import { skip } from "../../text/span.js";

export const CODE_INDENT = 4;
/** A container is a block quote, or else the width of a list item. */
const BLOCK_QUOTE = 0;
const LIST_MARKER = /(?:[-+*]|\d{1,9}[.)])(?![^ \t\r\n])|/y;
const [TAB, CR, GREATER_THAN] = [0x09, 0x0d, 0x3e];

/** Walks over the marks of containers at the start of a line. */
export class LineStart {
  /** Where it stands in the text. */
  index: number;
  readonly #text: string;
  readonly #end: number;
  #column = 0;
  /** The column at which the content of the innermost container starts. */
  #margin = 0;
  /** The code unit at `index`, or CR at the line's end. */
  #unit = 0;

  constructor(text: string, start: number, end: number) {
    this.#text = text;
    this.index = start;
    this.#end = end;
    this.#skipBlanks();
  }

  get indent(): number {
    return this.#column - this.#margin;
  }

  get isBlank(): boolean {
    return this.#unit === CR;
  }

  #skipBlanks(): void {
    for (; ; this.index++) {
      this.#unit = this.index < this.#end ? this.#text.charCodeAt(this.index) : CR;
      if (this.#unit !== SPACE && this.#unit !== TAB) return;
      this.#column += this.#unit === SPACE ? 1 : 4 - (this.#column % 4);
    }
  }

  #skipMarker(length: number): number {
    this.index += length;
    this.#column += length;
    const end = this.#column;
    this.#skipBlanks();
    return end;
  }

  /** Goes into a container that is open. */
  continues(container: number): boolean {
    if (container !== BLOCK_QUOTE) {
      if (!this.isBlank && this.indent < container) return false;
      this.#margin += container;
    } else {
      if (this.indent >= CODE_INDENT || this.#unit !== GREATER_THAN) return false;
      this.#margin = Math.min(this.#skipMarker(1) + 1, this.#column);
    }
    return true;
  }

  /** Goes into a container that starts here, if one does. */
  opens(): number | null {
    // Every marker comes before the letters in ASCII.
    if (this.#unit > GREATER_THAN || this.isBlank || this.indent >= CODE_INDENT) return null;
    if (this.continues(BLOCK_QUOTE)) return BLOCK_QUOTE;
    const length = skip(LIST_MARKER, this.#text, this.index) - this.index;
    if (length === 0) return null;
    const outerMargin = this.#margin;
    const markerEnd = this.#skipMarker(length);
    this.#margin = this.isBlank || this.#column - markerEnd > CODE_INDENT ? markerEnd + 1 : this.#column;
    return this.#margin - outerMargin;
  }
}
