/**
 * A place in a text as it was given, in UTF-16 units. `end` is exclusive.
 * @example
 * const { span } = inspect("https://example.test:70000/").findings[0];
 * span; // => { start: 21, end: 26 }
 */
export interface Span {
  start: number;
  end: number;
}

/** New text for a span. */
export interface TextEdit extends Span {
  text: string;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function textAt(text: string, span: Span): string {
  return text.slice(span.start, span.end);
}

/** Applies edits that are in order and don't overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/**
 * The index of `search` in `text` between `start` and `end`, or `end`. It may scan past `end`, so keep it out of loops.
 */
export function indexOrEnd(text: string, search: string, start: number, end: number = text.length): number {
  const index = text.indexOf(search, start);
  return index < 0 || index > end ? end : index;
}

/** How many of the ascending `numbers` are below `limit`. */
export function countBelow(numbers: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = numbers.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Where a match that begins at `start` ends: `skip(/\d{0,9}/y, "a12b", 1)` is 3. The pattern must be sticky, and must
 * match the empty text too. It is faster than a loop over the characters.
 */
export function skip(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  pattern.test(text);
  return pattern.lastIndex;
}

/** Whether a sticky pattern matches at `index`, or a global one from there on. */
export function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}
