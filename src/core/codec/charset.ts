import { createDecoder } from "#legacy-decoder";
import { escapedByteAt, percentDecode } from "./escapes.js";
import type { ByteDecoder } from "./legacy-decoder.js";
import { codecError } from "./messages.js";

/** The Encoding Standard's name for a label, such as `shift_jis` for `SJIS`. Undefined for UTF-8. */
export function legacyCharset(label: string | undefined): string | undefined {
  if (label === undefined || label === "utf-8") return undefined;
  try {
    const { encoding } = createDecoder(label, false);
    return encoding === "utf-8" ? undefined : encoding;
  } catch (error) {
    throw error instanceof RangeError ? codecError("unknown-charset", 0, 0) : error;
  }
}

/** Feeds a run to a fresh decoder byte by byte, to find the character that it fails on. */
function locateFault(run: string, offset: number, decoder: ByteDecoder): Error {
  let start = 0;
  let end = 0;
  try {
    for (const byte of percentDecode(run)) {
      end += escapedByteAt(run, end) < 0 ? 1 : 3;
      if (decoder.decode(Uint8Array.of(byte), { stream: true })) start = end;
    }
  } catch {
    // `start` and `end` now hold the place.
  }
  return codecError("invalid-bytes", offset + start, offset + end, { charset: decoder.encoding });
}

/** Unescaped ASCII counts as bytes, since it can be a character's second byte. Other raw text is already decoded. */
export function decodeLegacy(text: string, charset: string, strict: boolean): string {
  const decoder = createDecoder(charset, strict);
  return text.replace(/[\0-\x7f]+/g, (run: string, offset: number) => {
    try {
      return decoder.decode(percentDecode(run));
    } catch {
      throw locateFault(run, offset, createDecoder(charset, true));
    }
  });
}
