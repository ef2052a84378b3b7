import { EscapeLayer, type Escapes } from "../text/escape-layer.js";
import type { Span } from "../text/span.js";
import type { FoundKind, Role } from "./types.js";

/** How one kind of place in a document, such as a JSON string, spells the text that it holds. */
export interface Quoting {
  escapes?: Escapes;
  /** Spells new text in the style of `old`, the URL as it was written. `isStrict` escapes all that might need it. */
  write?(text: string, old: string, isStrict: boolean): string;
  /** A global pattern for the characters that have no spelling here. A URL gets them percent-encoded. */
  cannotHold?: RegExp;
  /** Matches text that would give the place another meaning. */
  refuses?: RegExp;
  /** Matches text that the place can hold only once it is put in double quotes. */
  needsQuotes?: RegExp;
  /** Matches the start of a placeholder that the language itself fills in here. */
  interpolation?: RegExp;
  role?: Role;
  /** A fragment of another format, in which a relative link has nothing to be relative to. */
  isSnippet?: boolean;
  /** A program's own tokens, between its strings and comments. */
  isSyntax?: boolean;
  isComment?: boolean;
}

const AS_WRITTEN: Quoting = {};

export interface LinkText {
  /** As a reader sees it. */
  text: string;
  /** Where it stands in the document, with its markup. */
  span: Span;
}

/** Takes what the readers come upon. */
export interface Visitor {
  bare: boolean;
  /** Whether a text holds nothing of interest, so that no parser need run on it. */
  skips(text: string): boolean;
  /** `isDelimited` says that the format's grammar gave the end, and not the rules of prose. */
  url(passage: Passage, span: Span, kind: FoundKind, isDelimited: boolean): void;
  /** A cell, word, string or comment that holds no further format. */
  value?(passage: Passage): void;
}

/**
 * A stretch of a document with its escapes undone, which knows the way back to the document. Formats nest through it: a
 * shell word stands in a command, which stands in a YAML string, which stands in a block of Markdown.
 */
export class Passage {
  readonly text: string;
  readonly visitor: Visitor;
  readonly quoting: Quoting;
  readonly outer: Passage | null;
  readonly depth: number;
  /** Where it ends in the text of `outer`. */
  readonly outerEnd: number;
  /** Its value goes on in what follows, as the first operand of a string concatenation does. */
  isJoined = false;
  /** The key that it is the value of. */
  key: string | undefined;
  /** Where it is the target of a link, this reads the link's text. */
  readLinkText: (() => LinkText | undefined) | undefined;
  readonly #offset: number;
  readonly #layer: EscapeLayer | null;

  constructor(written: string, visitor: Visitor, quoting: Quoting, outer: Passage | null = null, offset = 0) {
    this.#layer = quoting.escapes ? EscapeLayer.undo(written, quoting.escapes) : null;
    this.text = this.#layer?.text ?? written;
    this.visitor = visitor;
    this.quoting = quoting;
    this.outer = outer;
    this.depth = outer ? outer.depth + 1 : 0;
    this.outerEnd = offset + written.length;
    this.#offset = offset;
  }

  part(start: number, end: number, quoting: Quoting = AS_WRITTEN): Passage {
    return new Passage(this.text.slice(start, end), this.visitor, quoting, this, start);
  }

  /** All of it, under one more quoting. */
  as(quoting: Quoting): Passage {
    return this.part(0, this.text.length, quoting);
  }

  startInDocument(index: number): number {
    const written = this.#offset + (this.#layer?.writtenStart(index) ?? index);
    return this.outer?.startInDocument(written) ?? written;
  }

  endInDocument(index: number): number {
    const written = this.#offset + (this.#layer?.writtenEnd(index) ?? index);
    return this.outer?.endInDocument(written) ?? written;
  }

  /** The quotings that it stands in, innermost first. */
  quotings(): Quoting[] {
    const quotings: Quoting[] = [];
    for (let passage: Passage | null = this; passage; passage = passage.outer) quotings.push(passage.quoting);
    return quotings;
  }

  report(start: number, end: number, kind: FoundKind, isDelimited: boolean): void {
    if (kind === "relative" && this.quotings().some(({ isSnippet }) => isSnippet)) return;
    this.visitor.url(this, { start, end }, kind, isDelimited);
  }
}
