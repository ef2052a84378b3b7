import type { Span } from "urlens";

// A textarea turns a carriage return into a line feed, and takes seconds to lay out megabytes. So a box is given a
// likeness of its text, and each edit of the likeness is made again in the exact text.

const RETURN_SIGN = "\u240d";
const FOLD_ABOVE = 50_000;
const KEPT_AT_EACH_END = 600;

export function isFolded(text: string): boolean {
  return text.length > FOLD_ABOVE;
}

export function likenessOf(text: string): string {
  const short = isFolded(text) ? `${text.slice(0, KEPT_AT_EACH_END)}…${text.slice(-KEPT_AT_EACH_END)}` : text;
  return short.replaceAll("\r", RETURN_SIGN);
}

/** Where a span of the likeness lies in the text. The "…" of a fold stands for all that it hides. */
export function exactSpan(text: string, { start, end }: Span): Span {
  const hidden = isFolded(text) ? text.length - 2 * KEPT_AT_EACH_END - 1 : 0;
  const place = (index: number): number => (index > KEPT_AT_EACH_END ? index + hidden : index);
  return { start: place(start), end: place(end) };
}

/** Where a place of the text lies in the likeness. */
export function likenessPlace(text: string, index: number): number {
  if (!isFolded(text) || index <= KEPT_AT_EACH_END) return index;
  return Math.max(2 * KEPT_AT_EACH_END + 1 - (text.length - index), KEPT_AT_EACH_END + 1);
}

export interface Typing {
  text: string;
  caret: number;
}

export function replaceInLikeness(text: string, span: Span, inserted: string): Typing {
  const { start, end } = exactSpan(text, span);
  return { text: text.slice(0, start) + inserted + text.slice(end), caret: start + inserted.length };
}

/** The text after its likeness became `typed`, with the caret at `caret`. */
export function afterTyping(text: string, typed: string, caret: number, isUndo: boolean): Typing {
  const before = likenessOf(text);
  let kept = 0;
  const mostKept = Math.min(before.length, typed.length - caret);
  while (kept < mostKept && before.at(-1 - kept) === typed.at(-1 - kept)) kept++;
  let start = 0;
  while (start < Math.min(before.length, typed.length) - kept && before[start] === typed[start]) start++;
  const inserted = typed.slice(start, typed.length - kept);
  // The browser's own undo brings back the likeness of what was deleted.
  const exact = isUndo ? inserted.replaceAll(RETURN_SIGN, "\r") : inserted;
  return replaceInLikeness(text, { start, end: before.length - kept }, exact);
}
