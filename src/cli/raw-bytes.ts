// A byte that isn't UTF-8 travels through text as the lone surrogate U+DC00 + byte, which no UTF-8 decodes to.
import { isUtf8 } from "node:buffer";

const CARRIER = 0xdc00;
const CARRIED = /[\udc80-\udcff]/gu;
const WELL_FORMED_RUN =
  /((?:[\0-\x7f]|[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}){1,4096})|./gs;

/** Decodes UTF-8 so that `toBytes` gives the same bytes back, whatever they are. */
export function toText(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString("latin1")
    .replace(WELL_FORMED_RUN, (found: string, run: string | undefined) =>
      run ? Buffer.from(run, "latin1").toString() : String.fromCharCode(CARRIER + found.charCodeAt(0)),
    );
}

/** `toText` for bytes that are held one to a character. */
export function latin1ToText(latin1: string): string {
  return /[\x80-\xff]/.test(latin1) ? toText(Buffer.from(latin1, "latin1")) : latin1;
}

export function toBytes(text: string): Buffer {
  if (text.isWellFormed()) return Buffer.from(text);
  const bytes = Buffer.allocUnsafe(Buffer.byteLength(text));
  let length = 0;
  let from = 0;
  for (const { index } of text.matchAll(CARRIED)) {
    length += bytes.write(text.slice(from, index), length);
    bytes[length++] = text.charCodeAt(index) - CARRIER;
    from = index + 1;
  }
  return bytes.subarray(0, length + bytes.write(text.slice(from), length));
}

/** The place of the first byte that isn't UTF-8, or -1. */
export function findRawByte(text: string): number {
  return text.isWellFormed() ? -1 : text.search(CARRIED);
}

/** Replaces each byte that isn't UTF-8. `replace` is given its two hex digits. */
export function replaceRawBytes(text: string, replace: (hex: string) => string): string {
  return text.replace(CARRIED, (unit) => replace((unit.charCodeAt(0) - CARRIER).toString(16).toUpperCase()));
}
