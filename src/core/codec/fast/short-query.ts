// A shortcut for the usual query, which is short and all ASCII. It reads bytes, several times as fast as `charCodeAt`.
import { EQUALS, hexValue, SPACE } from "../../text/ascii.js";
import { textOf } from "../../text/units.js";
import { writeUtf8 } from "../../text/utf8.js";
import { decodeForm } from "../utf8-decode.js";

// These are not imported, since V8 builds only a module's own constants into its loops.
const PERCENT = 0x25;
const AMPERSAND = 0x26;
const PLUS = 0x2b;

const SIZE = 8192;
const MAX_DECODED_LENGTH = 256;

const bytes = /* @__PURE__ */ new Uint8Array(SIZE);
const units = /* @__PURE__ */ new Uint16Array(SIZE);

/** Where the name or value that was read last ends. */
let end = 0;

/**
 * Decodes characters of up to three bytes. A value with an emoji, as in `%F0%9F%98%80`, or bad bytes goes the long way.
 */
function decodePart(query: string, start: number, stop: number): string {
  let length = 0;
  let unit = 0;
  let bytesDue = 0;
  let index = start;
  let isUnusual = false;
  for (let byte = bytes[index] as number; byte !== AMPERSAND && byte !== stop; byte = bytes[++index] as number) {
    if (byte === PLUS) byte = SPACE;
    else if (byte === PERCENT) {
      byte = (hexValue(bytes[index + 1] as number) << 4) | hexValue(bytes[index + 2] as number);
      if (byte < 0) byte = PERCENT;
      else index += 2;
    }
    if (bytesDue) {
      unit = (unit << 6) | (byte & 63);
      bytesDue--;
      // The first two of three bytes show whether they spell too small a number, or half of a surrogate pair.
      isUnusual ||= byte >> 6 !== 2 || (bytesDue > 0 && (unit < 32 || unit >> 5 === 27));
      if (!bytesDue) units[length++] = unit;
    } else if (byte < 0x80) units[length++] = byte;
    else {
      unit = byte & 31;
      bytesDue = byte < 0xe0 ? 1 : 2;
      isUnusual ||= byte < 0xc2 || byte > 0xef;
    }
  }
  end = index;
  return isUnusual || bytesDue || length > MAX_DECODED_LENGTH
    ? decodeForm(query.slice(start, index))
    : textOf(units, length);
}

/** Reads a name or a value, up to the next "&" or the byte `stop`. */
function readPart(query: string, start: number, stop: number): string {
  let index = start;
  let byte = bytes[index] as number;
  // "%", "&" and "+" all come before the letters and digits.
  while (byte > PLUS && byte !== stop) byte = bytes[++index] as number;
  end = index;
  return byte === AMPERSAND || byte === stop ? query.slice(start, index) : decodePart(query, start, stop);
}

/** The decoded names and values in turn, or nothing to decline. */
export function readShortQuery(query: string): string[] | undefined {
  if (query.length >= SIZE || writeUtf8(query, bytes) > query.length) return;
  bytes[query.length] = AMPERSAND;
  const list: string[] = [];
  for (end = 0; end < query.length; end++) {
    if (bytes[end] === AMPERSAND) continue;
    list.push(readPart(query, end, EQUALS), bytes[end] === EQUALS ? readPart(query, end + 1, AMPERSAND) : "");
  }
  return list;
}
