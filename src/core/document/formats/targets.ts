// Request targets: the `/a?b` of `"GET /a?b HTTP/1.1"`. They are read as the server got them, and never resolved.

import { findPathEnd, findUrlEnd } from "../../prose/url-end.js";
import { startsWithUrl } from "../../prose/url-start.js";
import { COLON, EQUALS, QUOTE, SPACE } from "../../text/ascii.js";
import { matchesAt, skip } from "../../text/span.js";
import type { Passage, Quoting } from "../passage.js";
import type { Extension } from "./text.js";

const METHOD =
  "(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|TRACE|PROPFIND|PROPPATCH|MKCOL|COPY|MOVE|LOCK|UNLOCK|REPORT|SEARCH|PURGE|QUERY)";
const MAX_TARGET_WITH_SPACES = 8192;

const TARGET: Quoting = { cannotHold: /[\0-\x20"\\]/g, refuses: /^$/, role: "target" };

// Rails quotes the target, and Gin pads the method.
const AFTER_METHOD = new RegExp(
  `(?<="[A-Z_-]{3,20} |\\b${METHOD} {1,8}"?|(?:^|\\s)(?:path|ur[il]|request_uri)="?)`,
  "y",
);
// A proxy is sent the whole URL.
const AFTER_PROXIED_SCHEME = /(?<="[A-Z]{3,20} https?:)\/\/[^\s/]/y;
const WORD = /[^\0-\x20"]*/y;
// A client can send a raw space or quote, and the server logs it.
const UP_TO_VERSION = new RegExp(
  `(?:(?! /|" |"[A-Z_-]{3,20} )[^\\r\\n]){0,${MAX_TARGET_WITH_SPACES}}?(?= HTTP/\\d[.\\d]*")`,
  "y",
);

function readTarget(passage: Passage, start: number): number {
  const { text } = passage;
  let end = skip(WORD, text, start);
  let isDelimited = true;
  if (!text.startsWith(" HTTP/", end) && text[start - 1] !== '"') {
    UP_TO_VERSION.lastIndex = end;
    isDelimited = text[start - 1] === " " && UP_TO_VERSION.test(text);
    if (isDelimited) end = UP_TO_VERSION.lastIndex;
    else end = text[start] === "/" ? findPathEnd(text, start, start) : findUrlEnd(text, start);
    if (end === start) return start + 1;
  }
  // In `path=/var/log`, only a query would show that it is no file.
  const isNamedPath = text.endsWith("path=", text[start - 1] === '"' ? start - 1 : start);
  if (
    isNamedPath &&
    !text.slice(start, end).includes("?") &&
    !/method=/.test(text.slice(Math.max(start - 30, 0), start))
  ) {
    return start + 1;
  }
  passage.part(start, end, TARGET).report(0, end - start, text[start] === "/" ? "target" : "url", isDelimited);
  return end;
}

/** The search is for the target's first slash, and looks back from there. */
function nextTargetStart(text: string, from: number): number {
  for (let slash = text.indexOf("/", from + 1); slash >= 0; slash = text.indexOf("/", slash + 1)) {
    const before = text.charCodeAt(slash - 1);
    if ((before === SPACE || before === QUOTE || before === EQUALS) && matchesAt(AFTER_METHOD, text, slash))
      return slash;
    if (before !== COLON || !matchesAt(AFTER_PROXIED_SCHEME, text, slash)) continue;
    const start = text.lastIndexOf(" ", slash) + 1;
    if (start > from) return start;
  }
  return text.length;
}

export const REQUEST_TARGETS: Extension = { nextStart: nextTargetStart, read: readTarget };

/** Reports the target of a value that is a whole request line, and says whether it was one. */
export function readRequestLine(value: Passage): boolean {
  const { text } = value;
  const start = /^[A-Z_-]{3,20} (?=\S)/.exec(text)?.[0].length;
  const end = start ? text.lastIndexOf(" HTTP/") : -1;
  if (!start || end <= start || !/^ HTTP\/[\d.]+$/.test(text.slice(end))) return false;
  const target = value.part(start, end, TARGET);
  if (text[start] !== "/" && !startsWithUrl(target.text)) return false;
  target.report(0, end - start, text[start] === "/" ? "target" : "url", true);
  return true;
}
