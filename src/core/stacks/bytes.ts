// PHP, Ruby and Go strings are bytes. A byte that isn't part of UTF-8 travels through the models as the lone
// surrogate U+DC00 plus its value, so such strings stay comparable and can be Map keys.
import { escapeByte, percentDecode } from "../codec/escapes.js";
import { decodeForm } from "./form.js";
import type { Data } from "./model.js";

export function decodeKeepingBytes(raw: string): string {
  return decodeForm(raw, (escapes) =>
    String.fromCharCode(...Array.from(percentDecode(escapes), (byte) => 0xdc00 + byte)),
  );
}

export function escapeLowByte(unit: string): string {
  return escapeByte(unit.charCodeAt(0) & 0xff);
}

export function toBytes(text: string): Uint8Array {
  return percentDecode(text.replace(/[%\p{Surrogate}]/gu, escapeLowByte));
}

export function holdsBytes(data: Data): boolean {
  if (typeof data === "string") return !data.isWellFormed();
  for (const part of data ?? []) if (holdsBytes(part)) return true;
  return false;
}
