import { fromUtf8 } from "../text/utf8.js";
import { escapedByteAt, escapedCodePointAt, escapedLength, percentDecode } from "./escapes.js";
import { codecError } from "./messages.js";

// Past this length, joining a string piece by piece costs more than a pass over its bytes.
const LONG_TEXT = 256;

function characterOf(codePoint: number): string {
  if (codePoint < 0) return "\uFFFD";
  return codePoint < 0x10000 ? String.fromCharCode(codePoint) : String.fromCodePoint(codePoint);
}

function decodeEscapes(text: string, first: number, strict: boolean): string {
  let result = "";
  let copied = 0;
  for (let index = first; index >= 0; index = text.indexOf("%", index)) {
    const byte = escapedByteAt(text, index);
    if (byte < 0) {
      if (strict) throw codecError("malformed-escape", index, index + 1);
      index++;
      continue;
    }
    const codePoint = byte < 0x80 ? byte : escapedCodePointAt(text, index);
    const end = index + escapedLength(codePoint);
    if (strict && codePoint < 0) throw codecError("invalid-bytes", index, end, { charset: "UTF-8" });
    result += text.slice(copied, index) + characterOf(codePoint);
    index = copied = end;
  }
  return result + text.slice(copied);
}

/** Decodes well-formed text as the standard does: a stray `%` stays, and bytes that aren't UTF-8 become U+FFFD. */
export function decodeLenient(text: string): string {
  const first = text.indexOf("%");
  if (first < 0) return text;
  return text.length > LONG_TEXT ? fromUtf8(percentDecode(text)) : decodeEscapes(text, first, false);
}

export function decodeStrict(text: string): string {
  const first = text.indexOf("%");
  if (first < 0) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    // The built-in is fast but doesn't say where it failed.
    return decodeEscapes(text, first, true);
  }
}

export function plusToSpace(text: string): string {
  if (text.length > LONG_TEXT) return text.replaceAll("+", " ");
  let result = "";
  let copied = 0;
  for (let index = text.indexOf("+"); index >= 0; index = text.indexOf("+", copied)) {
    result += text.slice(copied, index) + " ";
    copied = index + 1;
  }
  return copied === 0 ? text : result + text.slice(copied);
}
