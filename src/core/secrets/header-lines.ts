// Headers in a line of any text: in a raw message, in the output of `curl -v`, and as programs log them.
import { skip } from "../text/span.js";
import { findInHeader, grammarOf, HEADER_KEYWORDS, skipScheme, skipUsualScheme } from "./header-values.js";
import { readStrings } from "./members.js";
import { AFTER_HEADER_NAME, isWorkingDirectory, judgeInText, judgeName, looksGenerated } from "./names.js";
import { secretAt } from "./not-secret.js";
import { addShifted, type Secret, type SecretSearch } from "./secret.js";
import { anyKeyword } from "./services.js";
import { StringEnds } from "./string-end.js";

// What follows a name in `A: b`, `A=b`, Go's `A:[b]`, `'A' => 'b'`, `("A", "b")` and `{"name":"A","value":"b"}`.
const SEPARATOR = /(?<=[a-z])(?:(?:", ?"value)?\\?["']\]? ?(?::|=>?|,)|[:=])[ \t]*(\[?)(?:b?(\\?["'`]))?/gi;
const MAY_HOLD_HEADER = /* @__PURE__ */ new RegExp(`:${AFTER_HEADER_NAME}|${anyKeyword(HEADER_KEYWORDS)}`, "i");
const MAX_NAME_LENGTH = 80;
// The start of a line, also of one in a string's escapes, and the arrows of `curl -v` and of wire logs.
const LINE_START = /(?:^|[\r\n]|\\[rn]|(?:^|\s)[<>]{1,2} )$/;
const REST_OF_LINE = /(?:[^\r\n\\]+|\\(?![rn]))*/y;

const LIST_END = /\](?=\s|[,;\]}]*$)|$/;

const TOKEN = /(?:[^\s"'`,;<>()[\]{}\\$%][^\s"'`,;<>()[\]{}\\]*(?<![.:]))?/y;
// Digest's `a="b", c=d`, and the `Credential=a, SignedHeaders=b;c` of AWS.
const PARAMETER = String.raw`[\w-]+=(?:"[^"]{0,4096}"|[^\s"',=\\\]})][^\s"',\\\]})]*)`;
const PARAMETERS = /* @__PURE__ */ new RegExp(`(?:${PARAMETER}(?:, ?${PARAMETER}){0,40})?`, "y");
const WORD_OF_PROSE = /^(?:tokens?|auth\w*|scheme|header|credentials|is|and|or|with|for|in)$/i;
// YAML's block scalars, anchors, tags, null and collections.
const YAML_SYNTAX = /^(?:[|>][-+]?$|~$|[&*!][a-z_-]+$|[[{])/;

function readName(text: string, end: number): string {
  let start = end;
  while (end - start < MAX_NAME_LENGTH && /[\w-]/.test(text.charAt(start - 1))) start--;
  // The "n" of `\r\nCookie` belongs to the line break.
  return text.slice(text[start - 1] === "\\" ? start + 1 : start, end);
}

/** Where the credentials at `start` end, or `start` if nothing there speaks for a secret. */
function findCredentialsEnd(text: string, start: number): number {
  const ahead = text.slice(start, start + 200);
  const isUsual = skipUsualScheme(ahead) > 0;
  for (const from of new Set([skipScheme(ahead), 0])) {
    const token = ahead.slice(from, skip(TOKEN, ahead, from));
    const isCode = /[([]/.test(ahead.charAt(from + token.length)) || /^[a-z]+\d*\.[a-z]/i.test(token);
    if (isUsual && (token === "" || WORD_OF_PROSE.test(token))) break;
    if (isUsual) return Math.max(skip(TOKEN, text, start + from), skip(PARAMETERS, text, start + from));
    if (!isCode && (looksGenerated(token) || (from === 0 && /\d/.test(token)))) return skip(TOKEN, text, start + from);
  }
  return start;
}

const FIRST_COOKIE = /^[\w.!#$%&*+^|~[\]:@-]+=/;
// A value holds a space only if another cookie follows.
const COOKIES_BEFORE_LAST = /(?:(?:[^;\r\n\\]|\\(?![rn])){0,4096}; ?(?=[^\s;=]+[=;])){0,200}/y;
const LAST_COOKIE = /(?:[^\s;\\]+|\\(?![rn"]))*/y;

function findCookiesEnd(strings: StringEnds, start: number): number {
  const { text } = strings.search;
  if (!FIRST_COOKIE.test(text.slice(start, start + 200))) return start;
  const last = skip(COOKIES_BEFORE_LAST, text, start);
  return strings.withoutTrailing(last, Math.min(skip(LAST_COOKIE, text, last), strings.wordEnd(last)));
}

/** Whether all of a string or a line is the header's value. `Authorization: ask an owner` is a sentence. */
function isWholeValue(name: string, value: string, names: RegExp | null, isString: boolean): boolean {
  const grammar = grammarOf(name);
  if (grammar && grammar !== "credentials")
    return FIRST_COOKIE.test(value) || (!/\s/.test(value) && looksGenerated(value.slice(0, 200)));
  const scheme = grammar ? skipScheme(value) : skipUsualScheme(value);
  const credentials = value.slice(scheme);
  if (isString && skipUsualScheme(value) > 0 && /\d/.test(credentials.slice(0, 200))) return true;
  if (scheme > 0 && /^[\w-]+=[^=]/.test(credentials)) return true;
  if (/\s/.test(credentials) || YAML_SYNTAX.test(credentials)) return false;
  if (scheme > 0) return skipUsualScheme(value) > 0 || !/^[A-Za-z][a-z]*\W?$/.test(credentials);
  const verdict = judgeName(name, names);
  return verdict !== null && judgeInText(verdict, value) !== null;
}

/** The secret in a value whose key and bounds a format's grammar gives. A block of lines is judged by its first. */
export function findUnderKey(key: string, value: string, names: RegExp | null): Secret[] {
  const verdict = key.length > MAX_NAME_LENGTH ? null : judgeName(key, names);
  const first = /\S.*/.exec(value)?.[0].trimEnd() ?? "";
  if (grammarOf(key)) return isWholeValue(key, first, names, false) ? findInHeader(key, value, names) : [];
  if (!verdict || isWorkingDirectory(verdict, first) || /^(?:on|off|~)$/.test(first)) return [];
  return judgeInText(verdict, first) ? findInHeader(key, value, names) : [];
}

/** Where the value ends among other words. It is `start` if there is none. */
function findValueEnd(strings: StringEnds, name: string, start: number): number {
  const { text, names } = strings.search;
  const grammar = grammarOf(name);
  if (grammar && grammar !== "credentials") return findCookiesEnd(strings, start);
  const verdict = grammar ? null : judgeName(name, names);
  const ahead = text.slice(start, start + 200);
  if (verdict && !judgeInText(verdict, ahead.slice(0, findCredentialsEnd(ahead, 0)))) return start;
  return findCredentialsEnd(text, start);
}

// `curl -v` reports each cookie that it stores, and escapes nothing in the value.
const STORED_COOKIE = /(\b(?:Added|Replaced) cookie [^\s=]*=")(.*?)(?:" for domain |"?$)/gm;

function addStoredCookies({ text, isQuoted, secrets }: SecretSearch): void {
  for (const { 1: lead = "", 2: value = "", index } of text.matchAll(STORED_COOKIE)) {
    const start = index + lead.length;
    if (!isQuoted(index)) secrets.push(...secretAt(text, start, start + value.length));
  }
}

export function addHeaders(search: SecretSearch): void {
  const { text, isWhole, names, isQuoted, secrets } = search;
  if (!names && !MAY_HOLD_HEADER.test(text)) return;
  if (text.includes(" cookie ")) addStoredCookies(search);
  const strings = new StringEnds(search);
  let lineEnd = 0;
  SEPARATOR.lastIndex = 0;
  for (let found = SEPARATOR.exec(text); found; found = SEPARATOR.exec(text)) {
    const { index, 0: separator, 1: bracket, 2: quote } = found;
    const valueStart = SEPARATOR.lastIndex;
    const name = readName(text, index);
    const before = text.slice(Math.max(index - name.length - 4, 0), index - name.length);
    const startsLine = LINE_START.test(before);
    // `token: next` is as often prose or code, unless it is written or placed like a header.
    const isLikeHeader = /^[a-z]\w*-/i.test(name) || (startsLine && (isWhole || before !== ""));
    // A parameter is an assignment. So is any other secret name before a "=", and in quotes it is a member.
    const isHeader = grammarOf(name)
      ? !(text[index] === "=" && /[?&#]$/.test(before))
      : text[index] === ":" && isLikeHeader && judgeName(name, names) !== null;
    if (!isHeader || isQuoted(valueStart - (quote ? 2 : 1))) continue;

    // A list under a plural holds names as often as secrets: `secrets: [db1]`.
    if (bracket && !quote && name.endsWith("s")) continue;

    if (startsLine && lineEnd < valueStart) lineEnd = skip(REST_OF_LINE, text, valueStart);
    const line = { start: valueStart, end: startsLine ? lineEnd : valueStart };
    // `["authorization", "cookie"]` is a list of names.
    const isPair = separator.includes(",") && !separator.includes("value");
    for (const { start, end } of quote ? readStrings(text, valueStart, quote, bracket === "[") : [line]) {
      let value = text.slice(start, end).trimEnd();
      // The bracket that closes a list is no part of its content.
      if (bracket && !quote) value = value.slice(0, value.search(LIST_END));
      if (isPair || value === "" || !isWholeValue(name, value, names, quote !== undefined))
        value = text.slice(start, Math.min(findValueEnd(strings, name, start), quote ? end : text.length));
      addShifted(secrets, findInHeader(name, value, names), start);
      SEPARATOR.lastIndex = start + value.length;
    }
  }
}
