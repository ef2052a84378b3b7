// What looks like a link in a document, but would be damaged by an edit.
import { decodeLenient } from "../codec/utf8-decode.js";
import { findPlaceholders } from "../syntax/placeholders.js";
import { rulesFor } from "../syntax/schemes.js";
import { lazyPattern } from "../text/lazy-pattern.js";
import type { Found, FoundKind } from "./types.js";

// `xmlns:x="…"`, `xsi:schemaLocation="a b"`, `<!DOCTYPE … "…">`, `"$schema": "…"`
const BEFORE_IDENTIFIER =
  /(?:(?:xmlns(?::[\w.-]+)?|[Nn]amespace|schemaLocation)\s*=\s*\\?["'][^"'<>]*|<!DOCTYPE[^<>]*|"(?:\$schema|\$id|@context)"\s*:\s*")$/;
// Code holds these too, as in `createElementNS("http://www.w3.org/2000/svg", …)`.
const W3C_NAMESPACE = /^http:\/\/www\.w3\.org\/(?:\d{4}|XML|ns)\//;
const REACH = 300;

/** A name that programs compare letter by letter. */
function isIdentifier(text: string, { url, span }: Found): boolean {
  return W3C_NAMESPACE.test(url) || BEFORE_IDENTIFIER.test(text.slice(Math.max(span.start - REACH, 0), span.start));
}

// `"https://api." + domain`, `"…?id="$ID`, `'…' . $id`, and nginx's `http://unix:/run/a.sock:/uri`
const GOES_ON = /^[.:?,]?["'`](?:\$[\w{(]|\s*\+\s*[\w("']| \. \$)/;
const NGINX_SOCKET = /^https?:\/\/unix:/;

/** Only a piece of what a program will read. It may also follow a path, as in `src/https:/example.test`. */
function isPiece(text: string, { url, span }: Found): boolean {
  return (
    GOES_ON.test(text.slice(span.end, span.end + 20)) ||
    NGINX_SOCKET.test(url) ||
    (text[span.start - 1] === "/" && !url.includes("://"))
  );
}

/** A template fills in this link, perhaps with a query of its own: `{{ url }}`, `<?php echo $u ?>`, `@Model.Url`. */
function isFilledIn(url: string): boolean {
  if (!/^(?:[$#]?\{|[<$%@])/.test(url)) return false;
  const tags = findPlaceholders(url);
  const hasOwnQuery = tags.some(({ end }, index) => url.slice(end, tags[index + 1]?.start).includes("?"));
  return (
    url[0] === "@" ||
    /^<[?%][^<]*>$/.test(url) ||
    (tags[0]?.start === 0 && tags.at(-1)?.end === url.length && !hasOwnQuery)
  );
}

export function staysAsWritten(text: string, found: Found & { kind?: FoundKind }): boolean {
  // `README.md` and `setup.py` are domains too.
  const mayBeFileName = found.kind === "bare" && !/[/?]|^www\./i.test(found.url);
  return mayBeFileName || isIdentifier(text, found) || isPiece(text, found) || isFilledIn(found.url);
}

// Tags that come in pairs: `{% if a %}…{% endif %}`, `{{#a}}…{{/a}}`, `<% if a %>`.
const TEMPLATE_LOGIC = /\{%|<%(?!=)|\{\{-? ?(?:[#/]|(?:if|else|end|range|with)\b)/g;

// By UTS 58 all of these are still the URL's, since no space follows. Often the sentence, the row or the command goes on.
const PROSE_MARK = lazyPattern("(?![\\0-\\x7f])\\p{P}|\\u200c|\\.\\.\\.|'s\\b|\\[\\^|&&", "gu");
const DELIMITER = /[,|]|(?<!&#?\w{1,8});/g;
const NEXT_URL = /[,;|]https?:\/\//gi;
// These are seldom a URL's own: the end of a clause, a pipe, the next command, and a link's `[text]`.
const LIKELY_END = lazyPattern(
  "(?![\\0-\\x7f])[\\p{Term}—…]|\\||(?<!&#?\\w{1,8});(?![\\w.-]{1,99}=)|(?<![=/\\]])\\[[^[\\]=]*\\]?$",
  "u",
);
const CLOSED = /^(?:\(\)|<>|(["'`])(?:\1|\\))$/;

/** Whether the document itself shows where the URL ends. */
function isEnclosed(text: string, { url, span: { start, end } }: Found): boolean {
  // Slack writes `<https://example.test/|text>`.
  if (text[start - 1] === "<" && url.includes("|")) return false;
  return (
    CLOSED.test(text.charAt(start - 1) + text.charAt(end)) || text.endsWith("](", start) || text.endsWith("]: ", start)
  );
}

/** Whether the edit removes, moves or respells what may only follow the URL, or writes behind it. */
function disturbsRest(opener: string, url: string, edited: string): boolean {
  const decoded = (written: string): string => decodeLenient(written.toWellFormed());
  // A mark that is only percent-encoded is still there.
  if (losesAny(PROSE_MARK(), url, edited) && losesAny(PROSE_MARK(), decoded(url), decoded(edited))) return true;
  // Its lists of hosts and options have the same delimiters.
  if (rulesFor(url).family === "connection") return false;
  const last = url.slice(Math.max(url.lastIndexOf("&"), url.indexOf("?"), 0));
  const changesFrom = (part: string, index: number): boolean => index >= 0 && !edited.endsWith(part.slice(index));
  return (
    // A row's next cell, and the end of `_emphasis_` or `++text++`.
    (/[,;|]/.test(opener) && changesFrom(url, url.indexOf(opener))) ||
    (/[_~+]/.test(opener) && url.endsWith(opener) && !edited.endsWith(opener)) ||
    changesFrom(last, last.search(LIKELY_END())) ||
    (changesFrom(last, last.search(DELIMITER)) && losesAny(DELIMITER, url, edited))
  );
}

// A program fills these by their order: `%s`, `%.2f`, `%02d`, `{}`, `{:x}`.
const POSITIONAL =
  /%(?:0\d[dx]|(?![\da-fA-F]{2})[-+]?\d{0,3}(?:\.\d{1,3})?l{0,2}[sdifruvqx@])|\{(?:[:!][^{}]{1,20})?\}/g;

/** Whether the edit removes a match of the pattern, or puts the parameters that hold one in another order. */
function removesOrMoves(pattern: RegExp, url: string, edited: string): boolean {
  if (url.search(pattern) < 0) return false;
  const holders = (text: string): string[] => text.split(/[?&#]/).filter((piece) => piece.search(pattern) >= 0);
  const before = holders(url);
  const known = new Set(before);
  return (
    losesAny(pattern, url, edited) ||
    holders(edited).some((piece, index) => piece !== before[index] && known.has(piece))
  );
}

function breaksFormat(url: string, edited: string): boolean {
  // printf would take a new `%20` for one more placeholder.
  const isPrintf = url.match(POSITIONAL)?.some((found) => found[0] === "%");
  return removesOrMoves(POSITIONAL, url, edited) || (isPrintf === true && losesAny(/%/g, edited, url));
}

/** The editor takes the marks in `/<?= $id ?>`, `#{id}` and `{{ a && b }}` for the URL's, so it may only work before them. */
function splitsTag(url: string, edited: string): boolean {
  if (!/[{<(]/.test(url)) return false;
  const query = url.indexOf("?");
  const tag = findPlaceholders(url).find(
    ({ start, end }) => /[#&]/.test(url.slice(start, end)) || (start <= query && query < end),
  );
  return tag !== undefined && !edited.endsWith(url.slice(Math.max(tag.start - 1, 0)));
}

// A value that is taken whole may go on after a line break or a bell, spelled in some program's escapes.
const SPELLED_CONTROL = /\\(?:[anrt]|e\[|0[0-3][0-7]|(?:x|u00)[01][\da-fA-F])/;

export type Loss = "tag" | "placeholder" | "sentence";

/** What else of the document would be damaged, if the URL became `edited`. */
export function findLoss(text: string, found: Found, edited: string): Loss | null {
  const { url, span } = found;
  // A request line holds just what the server got.
  if (text.startsWith(" HTTP/", span.end)) return null;
  if (removesOrMoves(TEMPLATE_LOGIC, url, edited) || splitsTag(url, edited)) return "tag";
  if (breaksFormat(url, edited)) return "placeholder";
  const control = url.search(SPELLED_CONTROL);
  if (control >= 0 && !edited.endsWith(url.slice(control))) return "sentence";
  // Even in quotes, `?a=1,https://b.test/` is a list of URLs, unless the value is one: `?a=https://a.test/,https://…`.
  if (losesAny(NEXT_URL, url, edited) && !/=https?:/i.test(url)) return "sentence";
  return !isEnclosed(text, found) && disturbsRest(text.charAt(span.start - 1), url, edited) ? "sentence" : null;
}

export function losesAny(pattern: RegExp, text: string, changed: string): boolean {
  return (changed.match(pattern)?.length ?? 0) < (text.match(pattern)?.length ?? 0);
}
