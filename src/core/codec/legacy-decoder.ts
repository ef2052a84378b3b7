export interface ByteDecoder {
  readonly encoding: string;
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/** Browsers carry the Encoding Standard's tables, so a bundle for them needs none. */
export function createDecoder(label: string, fatal: boolean): ByteDecoder {
  return new TextDecoder(label, { fatal, ignoreBOM: true });
}
