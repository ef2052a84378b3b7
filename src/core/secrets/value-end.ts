// Where the value of a secret `name=` ends. That depends on the kind of string in which it stands.
import { findPasswordEnd, findQuotedEnd, startsOption } from "../syntax/connection-options.js";
import type { Span } from "../text/span.js";
import type { Search } from "./secret.js";
import { StringEnds } from "./string-end.js";

/**
 * | Style | As in |
 * |---|---|
 * | `query` | `?token=abc&page=2#top` |
 * | `driver-query` | `postgres://db/main?password=a#b&ssl=true`, where "#" is text |
 * | `path` | `/a;jsessionid=abc?page=2` |
 * | `semicolons` | `Server=db;Password={a;b};Encrypt=true` |
 * | `commas` | `cache:6379,password=abc,ssl=true` and `(host=db,password=abc)` |
 * | `properties` | `authMechanismProperties=AWS_SESSION_TOKEN:abc,SERVICE_NAME:x&ssl=true` |
 * | `words` | `host=db password='a b' user=app` |
 * | `first` | `Password=abc…`, where only what follows can tell |
 */
export type Style = "query" | "driver-query" | "path" | "semicolons" | "commas" | "properties" | "words" | "first";

export function isQuery(style: Style): boolean {
  return style === "query" || style === "driver-query";
}

const SEPARATORS: Readonly<Record<Style, string>> = {
  query: "&#",
  "driver-query": "&",
  path: ";?#",
  semicolons: ";",
  commas: ",;",
  properties: ",&",
  words: ";&",
  first: ";&,",
};

const MAX_QUOTED_LENGTH = 4096;
const AFTER_QUOTED = /$|[\s;,&]|[)\]}>./"']{1,3}(?:$|[\s,(/])/y;
// After "&" or "#" in a web URL: another parameter, a flag, an anchor or a route. Anything else is more of the password.
const WEB_PIECE =
  /^(?:&(?:[a-z_](?:[a-z_\d.-]*[a-z\d])?|[\w.-]*(?:\[|%5B)[\w%[\]]*|[A-Z]|(?:%[\dA-F]{2}|[^\0-\x7f])+)=|[&#](?:\/?[a-z][a-z_/-]*\d{0,2}|\/)?(?:$|(?<!#[\w/-]+)&\w+=|[#?]\w+=|[).,]*(?:\s|$)))/;
const NEXT_FORM_FIELD = /^&[a-z_]+=[\w%+.-]*(?:&[a-z_]+=|\s|$)/;
const NEXT_MONGODB_PROPERTY = /^,[A-Z]+_[A-Z_]+:/;

function startsNextPiece(ahead: string, style: Style): boolean {
  if (style === "query") return WEB_PIECE.test(ahead);
  return NEXT_FORM_FIELD.test(ahead) || (style === "properties" && NEXT_MONGODB_PROPERTY.test(ahead));
}

// What follows the ")" that closes one of MySQL's hosts.
const AFTER_GROUP =
  /^\)(?:,?(?:address=)?\((?:[a-z]{3}[a-zA-Z]*|[A-Z_]{4,})=|\]?(?:\/[\w-]*)?(?:\?[a-z]{3}[a-zA-Z]*=|[.,;)]*(?:\s|$)))/;
// The rest of a value with spaces, and the option after it: `Password=my pass;Server=db`, `?password=my pass&x=1`.
const WORDS_THEN_SEMICOLON = /^(?: +[^\s;=]*[^\s;=,:]){1,8}?(?=;(?:\S|$))|^ [^\s;=]+(?=; \w)|^[\n\r\t]\S*?(?=;)/;
const WORDS_THEN_AMPERSAND = /^(?: [^\s&=?/]+){1,3}(?=&\w+=)/;
const PIECES_THEN_PADDING = /^(?: {1,3}(?:[A-Za-z\d/]|%2[Ff])+){1,16}(?:=|%3[Dd]){1,2}(?=[ &#"']|$)/;

export class ValueEnds {
  readonly #text: string;
  readonly #isUrl: boolean;
  readonly #strings: StringEnds;

  constructor(search: Search) {
    this.#text = search.text;
    this.#isUrl = search.isUrl;
    this.#strings = new StringEnds(search);
  }

  /** The secret in the value at `start`. Quotes around it are left out, and braces, which only drivers know, are not. */
  find(start: number, style: Style, isPassword: boolean, cellDelimiter: string): Span {
    const text = this.#text;
    const isInUrl = isQuery(style) || style === "path";
    const closing = !isInUrl && /["']/.test(text[start] ?? "") ? this.#findClosingQuote(start, style) : -1;
    if (closing >= 0) return { start: start + 1, end: closing };
    const hasBraces = text[start] === "{" && (style === "path" || !isInUrl);
    const from = Math.max(hasBraces ? findQuotedEnd(text.slice(0, start + MAX_QUOTED_LENGTH), start) : -1, start);
    const limit = this.#strings.wordEnd(from);
    const end = isPassword ? this.#findInPassword(from, limit, style) : this.#findSeparator(from, limit, style);
    const cellEnd = isInUrl && cellDelimiter ? text.slice(start, end).indexOf(cellDelimiter) : -1;
    if (cellEnd >= 0) return { start, end: start + cellEnd };
    const linkEnd = isInUrl && !isPassword ? this.#strings.findLinkEnd(start, end) : -1;
    if (linkEnd >= 0) return { start, end: this.#strings.withoutTrailing(start, linkEnd) };
    if (end < limit) return { start, end };
    const afterSpaces = limit > start ? this.#findAfterSpaces(limit, style, isPassword) : -1;
    if (afterSpaces >= 0) return { start, end: afterSpaces };
    const last = this.#strings.withoutTrailing(start, limit);
    return { start, end: text[last - 1] === ";" && !isInUrl ? last - 1 : last };
  }

  #findClosingQuote(opening: number, style: Style): number {
    const text = this.#text;
    const quote = text[opening];
    const limit = Math.min(opening + MAX_QUOTED_LENGTH, text.length);
    let escaped = -1;
    for (let index = opening + 1; index < limit; index++) {
      // libpq escapes with a backslash, and ADO.NET doubles the quote.
      const isEscape = text[index] === "\\" && style !== "semicolons" && style !== "commas";
      if (isEscape || (text[index] === quote && text[index + 1] === quote)) {
        if (isEscape && text[index + 1] === quote && this.#isBoundary(index + 2)) escaped = index + 1;
        index++;
      } else if (text[index] === quote) {
        if (this.#isBoundary(index + 1)) return index;
        // The next value's opening quote.
        if (/[a-z]{2}=$/i.test(text.slice(index - 3, index))) break;
      }
    }
    return escaped;
  }

  #isBoundary(index: number): boolean {
    const text = this.#text;
    AFTER_QUOTED.lastIndex = index;
    if (!AFTER_QUOTED.test(text)) return false;
    return !/[;,&]/.test(text[index] ?? "") || !/\S/.test(text[index + 1] ?? "") || startsOption(text, index + 1);
  }

  #findSeparator(from: number, limit: number, style: Style): number {
    const separators = SEPARATORS[style];
    let index = from;
    while (index < limit && !separators.includes(this.#text[index] as string)) index++;
    return index;
  }

  #findInPassword(from: number, limit: number, style: Style): number {
    const text = this.#text;
    if (style === "path") return this.#findSeparator(from, limit, style);
    // In `password=ab;Cdef user=app`, "Cdef user" is no option's name.
    if (style === "words") return findPasswordEnd(text.slice(0, limit), from, limit, SEPARATORS[style]);
    if (style === "semicolons" || style === "driver-query")
      return findPasswordEnd(text, from, limit, SEPARATORS[style]);
    for (let index = from; index < limit; index++) {
      const character = text[index] as string;
      const isSeparator = SEPARATORS[style].includes(character);
      if (!isSeparator && character !== ")") continue;
      const ahead = text.slice(index, index + 100);
      if (!isSeparator) {
        if (style === "commas" && index < limit - 1 && AFTER_GROUP.test(ahead)) return index;
      } else if (startsOption(text, index + 1) || startsNextPiece(ahead, style)) return index;
    }
    return limit;
  }

  /** A log may show a query decoded, so that each "+" of a base64 token is a space: `?sig=aGk3 Zm9vYmFy==&page=2`. */
  #findAfterLostPlus(wordEnd: number): number {
    const ahead = this.#text.slice(wordEnd, wordEnd + MAX_QUOTED_LENGTH);
    const padded = PIECES_THEN_PADDING.exec(ahead)?.[0] ?? "";
    // `user=` and `userId=` are the empty fields of a log.
    const isToken = padded.endsWith("==") || /[A-Z]{2}|[A-Z]\d|\d[A-Z]/.test(padded);
    const rest = isToken ? padded : WORDS_THEN_AMPERSAND.exec(ahead)?.[0];
    return rest ? wordEnd + rest.length : -1;
  }

  #findAfterSpaces(wordEnd: number, style: Style, isPassword: boolean): number {
    if (this.#isUrl || /[,;]/.test(this.#text[wordEnd - 1] as string)) return -1;
    if (!isPassword) return isQuery(style) ? this.#findAfterLostPlus(wordEnd) : -1;
    const ahead = this.#text.slice(wordEnd, wordEnd + 200);
    const hasSemicolons = style === "semicolons" || style === "first";
    const words = hasSemicolons ? WORDS_THEN_SEMICOLON.exec(ahead) : isQuery(style) && WORDS_THEN_AMPERSAND.exec(ahead);
    // The string's last word, if it can't be a word of the sentence: `…;Password=my Secret99`.
    if (!words)
      return style === "semicolons" && /^ (?=\w*[a-z])[A-Z]\w*\d\S*$/.test(ahead) ? wordEnd + ahead.length : -1;
    const end = wordEnd + words[0].length;
    return end === this.#text.length - 1 || this.#text[end] === "&" || startsOption(this.#text, end + 1) ? end : -1;
  }
}
