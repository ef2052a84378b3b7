import { escapedByteAt } from "../codec/escapes.js";
import { decodeLenient } from "../codec/utf8-decode.js";
import type { Span } from "../text/span.js";
import { split } from "../url/layout.js";
import { isSpecial } from "../url/schemes.js";
import { Positions, strip } from "../url/stripping.js";
import { findPassword } from "./password.js";
import { judgeParameter, looksRandom } from "./secret-names.js";

export interface Secret extends Span {
  /** `encoded` is one of the others, found under a layer of escapes. */
  kind: "password" | "username" | "parameter" | "likely-parameter" | "encoded";
}

export const MAX_NESTING = 8;

// In these, "scheme:text@host" is an address, and not "user:password@host" with its scheme left off.
const ADDRESS_SCHEME =
  /^(?:mailto|xmpp|acct|im|pres|urn|tel|sms|callto|skype|facetime|data|javascript|news|mid|cid|tag|geo|magnet|pkg|npm|jsr|github|matrix|did|ethereum|about|[a-z]):$/;

function findFirstAuthority(text: string): { start: number; web: boolean } | null {
  const { protocol, shape, special, protocolEnd, authorityStart } = split(text, "https:");
  if (shape === "authority") return { start: authorityStart, web: special && protocolEnd > 0 };
  // One slash, or none, where two were meant.
  if (protocolEnd > 0 && (special || shape === "path" || /^sips?:$/.test(protocol))) {
    return { start: text[protocolEnd] === "/" ? protocolEnd + 1 : protocolEnd, web: special };
  }
  const schemeComesLater = text.slice(0, text.indexOf("@")).includes("://");
  return schemeComesLater || (protocolEnd > 0 && ADDRESS_SCHEME.test(protocol)) ? null : { start: 0, web: true };
}

function addCredentials(secrets: Secret[], text: string, start: number, web: boolean): number {
  const password = findPassword(text, start, web);
  // Git hosts take a token in place of the username.
  const token = /^[\w-]{20,255}(?=:?@|:x-oauth-basic@)/.exec(text.slice(start, start + 300))?.[0];
  if (token && looksRandom(token)) secrets.push({ kind: "username", start, end: start + token.length });
  if (password) secrets.push({ kind: "password", ...password });
  return password ? password.end : start;
}

/** A text can hold several authorities: behind a prefix such as `jdbc:`, or in a value that was not encoded. */
function addAllCredentials(secrets: Secret[], text: string, isWhole: boolean): void {
  const lastAt = text.lastIndexOf("@");
  const first = isWhole ? findFirstAuthority(text) : null;
  let from = first ? addCredentials(secrets, text, first.start, first.web) : 0;
  for (let colon = text.indexOf("://", from); colon >= 0 && colon < lastAt; colon = text.indexOf("://", from)) {
    const scheme = /[a-z]*$/.exec(text.slice(Math.max(colon - 6, 0), colon).toLowerCase())?.[0];
    from = addCredentials(secrets, text, colon + 3, isSpecial(`${scheme}:`));
  }
}

const PARAMETER_NAME = /(?:^|[?&;#])([^=?&;#/]{1,200})=/g;
const VALUE = /[^&#]*/y;
// Before the query, parameters follow ";", as in `;jsessionid=…` and in JDBC's `;password={…}`.
const MATRIX_VALUE = /\{[^{}]*\}|[^;?#]*/y;

function addParameters(secrets: Secret[], text: string): void {
  const question = text.search(/[?#]/);
  const oauth = /[?&#]state=/.test(text);
  let valueEnd = -1;
  PARAMETER_NAME.lastIndex = 0;
  for (let found = PARAMETER_NAME.exec(text); found; found = PARAMETER_NAME.exec(text)) {
    const start = PARAMETER_NAME.lastIndex;
    // A name inside a value shares that value's end, which keeps this loop linear.
    if (start > valueEnd) {
      const value = text[found.index] === ";" && (question < 0 || start <= question) ? MATRIX_VALUE : VALUE;
      value.lastIndex = start;
      value.test(text);
      valueEnd = value.lastIndex;
    }
    const secrecy = judgeParameter(
      decodeLenient(found[1] as string),
      text.slice(start, Math.min(valueEnd, start + 2048)),
      oauth,
    );
    if (!secrecy || start === valueEnd) continue;
    secrets.push({ kind: secrecy === "certain" ? "parameter" : "likely-parameter", start, end: valueEnd });
    PARAMETER_NAME.lastIndex = valueEnd;
  }
}

/** Decodes ASCII escapes only, and tells where each unit of the result began. */
function peel(text: string): { inner: string; origins: Int32Array } {
  const inner = text.replace(/%[0-7][\da-f]/gi, (found) => String.fromCharCode(escapedByteAt(found, 0)));
  const origins = new Int32Array(inner.length + 1);
  for (let index = 0, origin = 0; index <= inner.length; index++) {
    origins[index] = origin;
    const byte = escapedByteAt(text, origin);
    origin += byte >= 0 && byte < 0x80 ? 3 : 1;
  }
  return { inner, origins };
}

const ENCODED_DELIMITER = /%(?:25){0,16}(?:3D|40)/i;

function addEncoded(secrets: Secret[], text: string, depth: number, isWhole: boolean): void {
  for (const found of text.matchAll(/(?<==)[^&#]+|[^=&#?/@]+/g)) {
    if (!ENCODED_DELIMITER.test(found[0])) continue;
    if (depth === MAX_NESTING) {
      // What is too deep to look into is hidden whole.
      secrets.push({ kind: "encoded", start: found.index, end: found.index + found[0].length });
      continue;
    }
    const { inner, origins } = peel(found[0]);
    const outer = (index: number): number => found.index + (origins[index] as number);
    for (const { start, end } of scan(inner, depth + 1, isWhole && found[0] === text))
      secrets.push({ kind: "encoded", start: outer(start), end: outer(end) });
  }
}

/** `isWhole` says that the text is the input itself, perhaps decoded, and so may be a URL that lacks its scheme. */
function scan(text: string, depth: number, isWhole: boolean): Secret[] {
  const secrets: Secret[] = [];
  if (text.includes("@")) addAllCredentials(secrets, text, isWhole);
  if (text.includes("=")) addParameters(secrets, text);
  if (text.includes("%") && ENCODED_DELIMITER.test(text)) addEncoded(secrets, text, depth, isWhole);
  return secrets;
}

/** The secrets of a text that need not parse, in order and without overlaps. Places are in the input as given. */
export function findSecrets(input: string): Secret[] {
  if (!/[@=%]/.test(input)) return [];
  const text = strip(input);
  const found = scan(text, 0, true).sort((a, b) => a.start - b.start);
  const merged: Secret[] = [];
  for (const secret of found) {
    const last = merged.at(-1);
    if (last && secret.start <= last.end) last.end = Math.max(last.end, secret.end);
    else merged.push(secret);
  }
  if (merged.length === 0 || text.length === input.length) return merged;
  const positions = new Positions(input, text);
  return merged.map(({ kind, start, end }) => ({ kind, ...positions.span(start, end) }));
}
