import { COLON, DOT, isAlpha, isDigit } from "../text/ascii.js";

/** A pattern for a scheme in lower case, without its colon: https://url.spec.whatwg.org/#url-scheme-string */
export const SCHEME = "[a-z][a-z\\d+.-]*";

/** The same for a search in any text. One letter is a drive. CommonMark's limit of 32 keeps the search linear. */
export const SCHEME_IN_TEXT = "[a-z][a-z\\d+.-]{1,31}";

/** What people write as a scheme, though the standard may refuse it: `oracle+cx_oracle`. */
export const LOOSE_SCHEME = "[\\w+.-]{1,64}";

/** `https://a.example/,https://b.example/` is a list, and so is Kafka's `…,SASL_SSL://b:9093`. It starts at the comma. */
export const NEXT_URL_IN_LIST = "[,;|][a-z][\\w+.-]{1,31}://";

/** A pattern for the special schemes. */
export const SPECIAL_SCHEME = "(?:https?|wss?|ftp|file)";

/** The index after the scheme's colon, or 0 when the text has no scheme. */
export function findProtocolEnd(text: string): number {
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (isAlpha(unit)) continue;
    if (index === 0) break;
    if (unit === COLON) return index + 1;
    if (!isDigit(unit) && unit !== 0x2b && unit !== 0x2d && unit !== DOT) break;
  }
  return 0;
}

/** The scheme that ends at `colon`, in lower case. */
export function schemeBefore(text: string, colon: number): string {
  let start = colon;
  while (start > Math.max(colon - 30, 0) && /[a-z\d+]/i.test(text[start - 1] as string)) start--;
  return text.slice(start, colon).toLowerCase();
}

/** https://url.spec.whatwg.org/#special-scheme. These take a protocol: the lower-case scheme with its colon. */
export function defaultPort(protocol: string): number {
  switch (protocol) {
    case "https:":
    case "wss:":
      return 443;
    case "http:":
    case "ws:":
      return 80;
    case "ftp:":
      return 21;
    default:
      return -1;
  }
}

export function isSpecial(protocol: string): boolean {
  return defaultPort(protocol) >= 0 || protocol === "file:";
}

const SCHEME_AND_SLASHES = /* @__PURE__ */ new RegExp(`^${SCHEME}://`, "i");

export function startsWithSchemeAndSlashes(text: string): boolean {
  return SCHEME_AND_SLASHES.test(text);
}
