// Prose, in which UTS 58 says where a URL ends.
import { findAddressEnd, nextDomain } from "../../prose/bare.js";
import { findUrlEnd } from "../../prose/url-end.js";
import { nextUrlStart } from "../../prose/url-start.js";
import { findSecretsInText } from "../../secrets/secrets.js";
import { blankOut, findPlaceholders } from "../../syntax/placeholders.js";
import { NEXT_URL_IN_LIST } from "../../syntax/scheme.js";
import { skip } from "../../text/span.js";
import type { Passage, Quoting } from "../passage.js";
import { hasEscapedAmpersand, IN_MARKUP, isNearTag } from "./embedded-markup.js";
import { ANSI_C_QUOTED } from "./quotings.js";
import { CARET_QUOTED } from "./windows.js";

/** What a format adds to prose, as a log adds request targets. */
export interface Extension {
  /** Where its next place starts, or the text's length. */
  nextStart(text: string, from: number): number;
  /** Reports what stands at that place, and gives its end. */
  read(passage: Passage, start: number): number;
}

const NOTHING_MORE: Extension = { nextStart: (text) => text.length, read: (_, start) => start };

const BLANK = /[\s\0-\x1f]/;
const LIST = /* @__PURE__ */ new RegExp(`^[^?#]*${NEXT_URL_IN_LIST}`, "i");
// These hold spaces: `data:text/plain,a b`, `jdbc:sqlserver://db;password=a b`.
const HOLDS_SPACES = /^(?:data:|javascript:|jdbc:[^\s=]*;[\w ]+=)/i;

/** Whether a value that starts with a URL is that URL alone. Its last character is then no punctuation of a sentence. */
export function isOneUrl(value: string): boolean {
  if (value.endsWith("://") && value.indexOf(":") === value.length - 3) return false;
  // AsciiDoc's `https://example.test[Text]`
  if (/^https?:\/\/[\w.-]+\[/.test(value)) return false;
  if (!BLANK.test(value)) return !LIST.test(value);
  if (/[\r\n]/.test(value)) return false;
  if (HOLDS_SPACES.test(value)) return true;
  // `https://example.test/{n + 1}`
  const braces = value.includes("{") ? findPlaceholders(value).filter(({ end }) => value[end - 1] === "}") : [];
  return !BLANK.test(blankOut(value, braces, "x")) && !LIST.test(value);
}

// All up to the closing quote or bracket, if that comes before a blank. A backslash may be an escape, so it declines.
const UP_TO_CLOSER: Readonly<Record<string, RegExp>> = {
  '"': /[^"\s\0-\x1f\\]*"(?![\w@])/y,
  "'": /[^'"\s\0-\x1f\\]*'(?![\w@])/y,
  "<": /[^<>\s\0-\x1f]*>/y,
};
// Nearly every quoted URL in a log: one pass shows that it is whole, and no list.
const PLAIN_IN_DOUBLE_QUOTES = /https?:\/\/[\w%+~@.:/=&#-]+(?:\?[\w%+~@.:/=&?#,()-]*)?"(?![\w@])/y;
const SENTENCE_END = ".,;:!?،؛؟।。，";

/** `pattern` matches a URL and its closing quote, as in `'https://example.test/?f=(a=1)'`. Gives 0 if it doesn't. */
function findQuotedEnd(pattern: RegExp | undefined, text: string, start: number, isProse: boolean): number {
  if (!pattern) return 0;
  pattern.lastIndex = start;
  const end = pattern.test(text) ? pattern.lastIndex - 1 : 0;
  // A writer may put the sentence's full stop inside the quotes. A program does not.
  return isProse && SENTENCE_END.includes(text.charAt(end - 1)) ? 0 : end;
}

function findEnd(text: string, start: number, isProse: boolean): number {
  const end = findQuotedEnd(UP_TO_CLOSER[text.charAt(start - 1)], text, start, isProse);
  return end > 0 && isOneUrl(text.slice(start, end)) ? end : findUrlEnd(text, start);
}

// Credentials, which end at an "@" of the line, or Oracle's login.
const MAY_HOLD_LOGIN = /\/\/[^/]*[:@]|:oracle:/i;
const UP_TO_AT_SIGN = /[^@\r\n]*/y;
const REST_OF_LINE = /[^\r\n]*/y;

/** A secret may hold any punctuation, so the end of a URL is looked for in its line with the secrets blanked out. */
class UrlEnds {
  readonly #text: string;
  readonly #isProse: boolean;
  #lineStart = 0;
  #lineEnd = 0;
  /** The next "@" or line break. */
  #nextMark = -1;
  /** Empty if the line holds no secret. */
  #blanked = "";

  constructor(text: string, isProse: boolean) {
    this.#text = text;
    this.#isProse = isProse;
  }

  #readLine(index: number): void {
    const text = this.#text;
    let start = index;
    while (start > this.#lineEnd && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
    [this.#lineStart, this.#lineEnd] = [start, skip(REST_OF_LINE, text, index)];
    const line = text.slice(start, this.#lineEnd);
    const secrets = findSecretsInText(line);
    this.#blanked = secrets.length > 0 ? blankOut(line, secrets, "x") : "";
  }

  #hasAtSignBehind(start: number): boolean {
    if (this.#nextMark < start) this.#nextMark = skip(UP_TO_AT_SIGN, this.#text, start);
    return this.#text[this.#nextMark] === "@";
  }

  find(start: number): number {
    const text = this.#text;
    const plainEnd = text[start - 1] === '"' ? findQuotedEnd(PLAIN_IN_DOUBLE_QUOTES, text, start, this.#isProse) : 0;
    if (plainEnd > 0) return plainEnd;
    const end = findEnd(text, start, this.#isProse);
    if (end === text.length || text[end] === "\n" || text[end] === "\r") return end;
    const hasValue = text.slice(start, end + 2).includes("=");
    const head = text.slice(start, Math.max(end + 2, start + 20));
    if (!hasValue && !(MAY_HOLD_LOGIN.test(head) && this.#hasAtSignBehind(start))) return end;
    if (start >= this.#lineEnd) this.#readLine(start);
    const index = start - this.#lineStart;
    // A URL that stands in a secret has lost its scheme there.
    if (!this.#blanked.startsWith(text.slice(start, text.indexOf(":", start) + 1), index)) return end;
    return Math.max(end, this.#lineStart + findEnd(this.#blanked, index, this.#isProse));
  }
}

/** Reports a URL with a scheme. Where it stands among tags, its `&amp;` is an "&". */
function reportInProse(passage: Passage, start: number, end: number): void {
  const { text } = passage;
  if (hasEscapedAmpersand(text.slice(start, end)) && isNearTag(text, start, end)) {
    const value = passage.part(start, end, IN_MARKUP);
    value.report(0, value.text.length, "url", text[start - 1] === text[end] && /["']/.test(text.charAt(end)));
  } else passage.report(start, end, "url", false);
}

/** The quotes of a copied command, which no prose has: each opener with its content and the escapes in that. */
const COMMAND_QUOTES: readonly [opener: string, content: RegExp, Quoting][] = [
  ['^"', /(?:[^\s"^]|\^[^\s"]){1,65536}(?=\^")|/y, CARET_QUOTED],
  ["$'", /(?:[^\s'\\]|\\\S){1,65536}(?=')|/y, ANSI_C_QUOTED],
];

/** Reports a URL that stands in such quotes, and gives its end. Gives 0 for any other. */
function readInCommandQuotes(passage: Passage, start: number): number {
  if (passage.text[start - 2] !== "^" && passage.text[start - 2] !== "$") return 0;
  const [, content, quoting] = COMMAND_QUOTES.find(([opener]) => passage.text.endsWith(opener, start)) ?? [];
  const end = content ? skip(content, passage.text, start) : start;
  if (end === start) return 0;
  const value = passage.part(start, end, { ...quoting, role: "code" });
  value.report(0, value.text.length, "url", true);
  return end;
}

export function readProse(passage: Passage, extension: Extension = NOTHING_MORE): void {
  const { text, visitor } = passage;
  let url = nextUrlStart(text, 0);
  let other = extension.nextStart(text, 0);
  let domain = visitor.bare ? nextDomain(text, 0) : null;
  let ends: UrlEnds | undefined;
  for (;;) {
    let end: number;
    if (domain && domain.start < url && domain.start < other && domain.end <= url) {
      end = findAddressEnd(text, domain);
      passage.report(domain.start, end, "bare", false);
    } else if (url < other) {
      ends ??= new UrlEnds(text, extension === NOTHING_MORE);
      end = readInCommandQuotes(passage, url);
      if (end === 0) {
        end = ends.find(url);
        if (end > url) reportInProse(passage, url, end);
        else end = text.indexOf(":", url) + 1;
      }
    } else if (other < text.length) end = extension.read(passage, other);
    else return;
    if (url < end) url = nextUrlStart(text, end);
    if (other < end) other = extension.nextStart(text, end);
    if (domain && domain.start < end) domain = nextDomain(text, end);
  }
}
