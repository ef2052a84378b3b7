export interface ByteDecoder {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/** Four Big5 codes stand for a letter and an accent. Chromium gives each as two other units, which no real text holds. */
function mendBig5(text: string): string {
  return text.replace(/[\x93\xb3][\udf04\udf0c]/g, (found) =>
    String.fromCharCode(found[0] === "\x93" ? 0xca : 0xea, found.charCodeAt(1) - 0xdc00),
  );
}

/** Browsers carry the Encoding Standard's tables, so a bundle for them needs none. */
export function createDecoder(label: string, fatal: boolean): ByteDecoder {
  const decoder = new TextDecoder(label, { fatal, ignoreBOM: true });
  return { encoding: decoder.encoding, decode: (bytes, options) => mendBig5(decoder.decode(bytes, options)) };
}
