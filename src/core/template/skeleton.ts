import { type PlainValue, textOf, typeName } from "../edit/values.js";
import { trimmedSpan, withoutTabsAndNewlines } from "../syntax/stripping.js";
import type { UrlError } from "../text/error.js";
import type { MessageArgs } from "../text/message.js";
import { countBelow } from "../text/span.js";
import { findLoneSurrogate } from "../text/utf8.js";
import { type TemplateMessageId, templateError } from "./messages.js";

/**
 * What a hole of a template takes: a plain value, several segments or several parameters.
 * @example
 * url`https://example.test/${["a", "b/c"]}?${{ tag: ["x", "y"], n: 1 }}`.href; // => "https://example.test/a/b%2Fc?tag=x&tag=y&n=1"
 */
export type TemplateValue = PlainValue | object;

/** A template's literal texts, without what the parser would strip. */
export function readLiterals(strings: TemplateStringsArray, values: readonly unknown[]): string[] {
  const isTemplate = Array.isArray(strings) && strings.length === values.length + 1;
  if (!isTemplate || strings.some((literal) => typeof literal !== "string")) throw templateError("not-a-template");
  const literals = strings.map((literal, index) => {
    const { start, end } = trimmedSpan(literal);
    const isLast = index === values.length;
    return withoutTabsAndNewlines(
      isLast && start === end ? "" : literal.slice(index === 0 ? start : 0, isLast ? end : undefined),
    );
  });
  const inner = strings.join("z").trim();
  if (/[\t\n\r] | [\t\n\r]/.test(inner)) throw templateError("not-a-template.indent");
  return literals;
}

export interface Hole {
  /** Counts from 1, as a person would. */
  number: number;
  /** The index of its placeholder in the skeleton. */
  index: number;
  value: unknown;
}

export function holeError(id: TemplateMessageId, hole: Hole, args?: MessageArgs): UrlError {
  return templateError(id, { hole: hole.number, ...args });
}

/** The plain text of a hole's value, or of one item in it. */
export function holeText(hole: Hole, value: unknown): string {
  const text = textOf(value);
  if (text === null) throw holeError("invalid-hole", hole, { type: typeName(value) });
  const start = findLoneSurrogate(text);
  if (start >= 0) throw templateError("invalid-hole.surrogate", { hole: hole.number }, { start, end: start + 1 });
  return text;
}

/** A template's literal text with one letter in each hole, so that it can be split before any value is seen. */
export class Skeleton {
  readonly text: string;
  readonly #holes: Hole[] = [];
  readonly #indexes: number[] = [];

  constructor(literals: readonly string[], values: readonly unknown[], firstNumber: number) {
    let text = literals[0] as string;
    for (const [position, value] of values.entries()) {
      const hole = { number: firstNumber + position, index: text.length, value };
      if (/%[\da-f]?$/i.test((literals[position] as string).slice(-2))) throw holeError("invalid-hole.escape", hole);
      this.#holes.push(hole);
      this.#indexes.push(hole.index);
      text += `z${literals[position + 1]}`;
    }
    this.text = text;
  }

  holesIn(start: number, end: number): Hole[] {
    return this.#holes.slice(countBelow(this.#indexes, start), countBelow(this.#indexes, end));
  }

  /** The hole that fills this stretch alone, if there is one. */
  soleHole(start: number, end: number): Hole | undefined {
    return end - start === 1 ? this.holesIn(start, end)[0] : undefined;
  }

  /** A stretch with its holes filled. */
  fill(start: number, end: number, write: (text: string, hole: Hole) => string): string {
    let result = "";
    let copied = start;
    for (const hole of this.holesIn(start, end)) {
      result += this.text.slice(copied, hole.index) + write(holeText(hole, hole.value), hole);
      copied = hole.index + 1;
    }
    return result + this.text.slice(copied, end);
  }

  /** Cuts a stretch at a one-character separator, and turns each piece into any number of texts. */
  flatMap(start: number, end: number, separator: RegExp, expand: (start: number, end: number) => string[]): string[] {
    let pieceEnd = start - 1;
    return this.text
      .slice(start, end)
      .split(separator)
      .flatMap((piece) => {
        const pieceStart = pieceEnd + 1;
        pieceEnd = pieceStart + piece.length;
        return expand(pieceStart, pieceEnd);
      });
  }
}
