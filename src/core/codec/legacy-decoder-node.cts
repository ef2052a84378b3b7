import type { ByteDecoder } from "./legacy-decoder.js";

/**
 * Node's own TextDecoder follows ICU, which departs from the Encoding Standard, and differently in each release.
 * This file is CommonJS so that the tables load only when a charset is asked for.
 */
export function createDecoder(label: string, fatal: boolean): ByteDecoder {
  const exact: { TextDecoder: typeof TextDecoder } = require("@exodus/bytes/encoding.js");
  return new exact.TextDecoder(label, { fatal, ignoreBOM: true });
}
