import { encode } from "../codec/encode.js";
import { type Span, type TextEdit, textAt } from "../text/span.js";
import { isSlashAt } from "../url/layout.js";
import { withoutTabsAndNewlines } from "../url/stripping.js";
import type { TypedUrl } from "./typed-url.js";
import { moveItem, protectEnd, resolveIndex, spells } from "./values.js";

/** The empty segment of `https://example.test` or of `/a/..` has no slash of its own. */
function lacksSlash({ text, layout }: TypedUrl, span: Span): boolean {
  return span.start === span.end && !isSlashAt(text, span.start - 1, layout.special);
}

function endsUrl(typed: TypedUrl, span: Span): boolean {
  return !/[^\0-\x20]/.test(typed.text.slice(span.end));
}

function write(typed: TypedUrl, span: Span, text: string): TextEdit {
  return { ...span, text: lacksSlash(typed, span) ? `/${text}` : text };
}

export function setSegment(typed: TypedUrl, index: number, value: string): string {
  const position = resolveIndex(index, typed.segments.length);
  const span = typed.segments[position] as Span;
  if (spells(textAt(typed.text, span), value)) return typed.text;
  return typed.apply([write(typed, span, encode(value, "segment"))], {
    path: typed.url.segments.with(position, value),
  });
}

export function appendSegment(typed: TypedUrl, value: string): string {
  const last = typed.segments.at(-1);
  if (last && last.start === last.end) return setSegment(typed, -1, value);
  const { queryStart } = typed.layout;
  const edit = typed.replace(queryStart, queryStart, `/${encode(value, "segment")}`);
  return typed.apply([edit], { path: [...typed.url.segments, value] });
}

export function removeSegment(typed: TypedUrl, index: number): string {
  const { segments, text } = typed;
  const position = resolveIndex(index, segments.length);
  if (segments.length === 1) return setSegment(typed, 0, "");
  const span = segments[position] as Span;
  const path = typed.url.segments.toSpliced(position, 1);
  const next = segments[position + 1];
  if (next) return typed.apply([{ start: span.start, end: next.start, text: "" }], { path });
  const previous = segments[position - 1] as Span;
  const kept = textAt(text, previous);
  return typed.apply([{ start: previous.start, end: span.end, text: endsUrl(typed, span) ? protectEnd(kept) : kept }], {
    path,
  });
}

export function moveSegment(typed: TypedUrl, from: number, to: number): string {
  const moved = moveItem(typed.segments, from, to);
  const edits = typed.segments.flatMap((span, index) => {
    if (moved[index] === span) return [];
    const text = textAt(typed.text, moved[index] as Span);
    const isLast = index === moved.length - 1 && endsUrl(typed, span);
    return write(typed, span, isLast ? protectEnd(withoutTabsAndNewlines(text)) : text);
  });
  return typed.apply(edits, { path: moveItem(typed.url.segments, from, to) });
}
