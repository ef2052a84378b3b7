import { nextUrlStart } from "../prose/url-start.js";
import { inputError, UrlError } from "../text/error.js";
import { say } from "../text/message.js";
import { detectFormat, type Format } from "./detect.js";
import { findMessages } from "./messages.js";
import { Occurrence } from "./occurrence.js";
import { Passage, type Visitor } from "./passage.js";
import type { FindOptions, Found } from "./types.js";

const MAX_URLS = 2_000_000;

/** How one document is read. It is chosen once, and holds for every part and every draft of that document. */
export interface Reading {
  format: Format;
  bare: boolean;
}

/** `head` is the document, or its start. */
export function readingOf(head: string, options: FindOptions | undefined): Reading {
  if (typeof head !== "string") throw inputError(head);
  return { format: detectFormat(head, options), bare: options?.bare ?? false };
}

export function readDocument(text: string, { read, role }: Format, visitor: Visitor): void {
  read(new Passage(text, visitor, { role }));
}

// An escape may hide a URL's colon, or stand before its slashes.
const ESCAPED_URL = /\\(?::|u003a|x3a)|:(?:\\+\/|\/?\\)|&#/i;

function mayHoldUrl(text: string): boolean {
  if (nextUrlStart(text, 0) < text.length) return true;
  return (text.includes("\\") || text.includes("&#")) && ESCAPED_URL.test(text);
}

/** Calls `visit` with each URL in order, and keeps none of them. */
export function visitUrls(text: string, { format, bare }: Reading, visit: (occurrence: Occurrence) => void): void {
  readDocument(text, format, {
    bare,
    skips: (part) => !bare && !mayHoldUrl(part),
    url: (passage, span, kind, isDelimited) => visit(new Occurrence(passage, span, kind, isDelimited)),
  });
}

/** `visitUrls` for a caller that keeps something for each URL, and so would run out of memory without a limit. */
export function visitNumberedUrls(
  text: string,
  reading: Reading,
  visit: (occurrence: Occurrence, ordinal: number) => void,
): void {
  let count = 0;
  visitUrls(text, reading, (occurrence) => {
    if (count === MAX_URLS) throw new UrlError(say(findMessages, "too-many-urls"), occurrence.span);
    visit(occurrence, count++);
  });
}

/**
 * The URLs in a document, in order and never overlapping. A URL with a scheme is found even if it doesn't parse.
 * @example
 * findUrls("See (https://h/a_(b))."); // => [{ url: "https://h/a_(b)", span: { start: 5, end: 20 } }]
 */
export function findUrls(text: string, options?: FindOptions): Found[] {
  const all: Found[] = [];
  visitNumberedUrls(text, readingOf(text, options), ({ url, span }) => all.push({ url, span }));
  return all;
}
