import type { Span } from "../text/span.js";
import type { Subject } from "./subject.js";

/** A piece of a URL that its reader decodes by itself. */
export interface Value extends Span {
  place: "username" | "password" | "opaque-path" | "segment" | "name" | "value" | "fragment";
  written: string;
  /** For a parameter's value, its name as written. */
  name: string;
}

/** Parameters that hold what a person wrote, in which anything may stand. */
export const FREE_TEXT_NAME: RegExp =
  /^(?:q|s|query|search|term|text|keywords?|title|subject|body|message|msg|comment|note|description|details|content)$/i;

/** Visits each value that matches `suspect`, which is tried on the whole input first and so must have no anchor. */
export function forEachValue(subject: Subject, suspect: RegExp, visit: (value: Value) => void): void {
  const { input, parts, layout, recorder } = subject;
  if (!suspect.test(input)) return;
  const offer = (place: Value["place"], start: number, end: number, nameStart = start - 1): void => {
    const written = input.slice(start, end);
    if (suspect.test(written)) visit({ place, start, end, written, name: input.slice(nameStart, start - 1) });
  };
  if (parts.username) offer("username", parts.username.start, parts.username.end);
  if (parts.password) offer("password", parts.password.start, parts.password.end);
  if (layout?.shape === "opaque" && parts.pathname) offer("opaque-path", parts.pathname.start, parts.pathname.end);
  for (const { start, end } of recorder.segments) offer("segment", start, end);
  subject.forEachPair(({ start, nameEnd, end }) => {
    if (!suspect.test(input.slice(start, end))) return;
    offer("name", start, nameEnd);
    if (nameEnd < end) offer("value", nameEnd + 1, end, start);
  });
  if (parts.hash) offer("fragment", parts.hash.start + 1, parts.hash.end);
}

export function isInQuery({ place }: Value): boolean {
  return place === "name" || place === "value";
}
