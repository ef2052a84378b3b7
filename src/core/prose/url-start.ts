// Where a URL with a scheme starts. The search is for its colon, which is rare, and the scheme is read backwards.
import { DOT, isAlpha, isDigit, SLASH, SPACE } from "../text/ascii.js";
import { matchesAt } from "../text/span.js";

/** Schemes without slashes, each with what must follow it, so that `data:1` and `tel:home` stay words. */
const SLASHLESS: Readonly<Record<string, string>> = {
  "mailto|xmpp|sips?": "[^\\s@:]{0,99}(?:@|%40)|[?{$]|<\\w+>",
  data: "(?:(?:text|image|audio|video|font|model|application)/[\\w.+-]{1,99})?(?:;[\\w=.+ -]{1,99}){0,9},(?<!:,(?!\\w))",
  "jdbc|r2dbc": "[a-z][\\w-]{0,30}:[^\\s:]",
  "tel|sms": "\\+?\\(?\\d[\\d().-]{2}",
  geo: "-?[\\d.]{1,20},-?\\d",
  urn: "[a-z\\d][a-z\\d-]{1,31}:\\w",
  magnet: "\\?\\w",
  "javascript|vbscript": "[\\w.$]{1,99}[(=]|\\(|void",
  "blob|view-source|jar": "(?:https?|file):[/\\\\]",
  about: "blank\\b",
  // One slash, or backslashes, where two slashes were meant. Java writes `file:/tmp/a`.
  "https?|file": "[/\\\\]{1,4}\\w",
};

const MAX_SCHEME_LENGTH = 64;
// `ESC[32m`, a spelled `\n`, `\x22` or `\u003e`, and `%3D` all end in what could start a scheme.
const ESCAPE_BEFORE =
  /(?<=\[[\d;]{0,30})(?<=(?:\x1b|\\e|033|[xu]0*1b)\[[\d;]*)\d*[mK]|(?<=\\)(?:[nrt]|x[\da-f]{2}|u[\da-f]{4})|(?<=%)[\da-f]{2}/iy;
// A sentence or a dash runs into the scheme: `Done.https://example.test`.
const WEB_SCHEME_AFTER_WORD = /(?<=[.-])https?$/i;

let slashlessColon: RegExp | undefined;

function buildSlashlessColon(): RegExp {
  const shapes = Object.entries(SLASHLESS).map(
    ([schemes, rest]) => `(?<=(?:\\b|\\[[\\d;]*m|\\\\[nrt])(?:${schemes}):)(?=${rest})`,
  );
  return new RegExp(`:(?:${shapes.join("|")})`, "iy");
}

function followsScheme(text: string, colon: number): boolean {
  const next = text.charCodeAt(colon + 1);
  if (next === SLASH && text.charCodeAt(colon + 2) === SLASH) return true;
  // Most colons stand in a time or end a word.
  if (next === SPACE || !isAlpha(text.charCodeAt(colon - 1)) || !isAlpha(text.charCodeAt(colon - 3))) return false;
  slashlessColon ??= buildSlashlessColon();
  return matchesAt(slashlessColon, text, colon);
}

function isSchemeUnit(unit: number): boolean {
  return isAlpha(unit) || isDigit(unit) || unit === 0x2b || unit === 0x2d || unit === DOT;
}

// Kafka's listeners have names where a scheme would stand: `SASL_SSL://broker:9093`, `sasl_ssl://:9093`.
const LISTENER_NAME = /(?<![A-Za-z\d])(?:[A-Z][A-Z\d_]*|[a-z][a-z\d_]*_(?:ssl|plaintext|host|internal|external))$/;

function schemeStart(text: string, from: number, colon: number): number {
  const limit = Math.max(from, colon - MAX_SCHEME_LENGTH);
  let start = colon;
  while (start > limit && isSchemeUnit(text.charCodeAt(start - 1))) start--;
  const before = text[start - 1];
  if (before === "_" && text.startsWith("//", colon + 1)) {
    const name = text.slice(limit, colon).search(LISTENER_NAME);
    if (name >= 0 && limit + name < start) return limit + name;
  }
  if (before === "[" || before === ";" || before === "\\" || before === "%") {
    ESCAPE_BEFORE.lastIndex = start;
    if (ESCAPE_BEFORE.test(text) && ESCAPE_BEFORE.lastIndex < colon) start = ESCAPE_BEFORE.lastIndex;
  }
  while (start < colon && !isAlpha(text.charCodeAt(start))) start++;
  return colon - start > 5 ? start + Math.max(text.slice(start, colon).search(WEB_SCHEME_AFTER_WORD), 0) : start;
}

/** Where the next URL with a scheme starts, or the text's length. */
export function nextUrlStart(text: string, from: number): number {
  for (let colon = text.indexOf(":", from); colon >= 0; colon = text.indexOf(":", colon + 1)) {
    if (!followsScheme(text, colon)) continue;
    const start = schemeStart(text, from, colon);
    // One letter is a Windows drive: `C://Users`.
    if (colon - start > 1) return start;
  }
  return text.length;
}

export function startsWithUrl(text: string): boolean {
  return isAlpha(text.charCodeAt(0)) && nextUrlStart(text.slice(0, 1200), 0) === 0;
}
