export const SPACE = 0x20;
export const QUOTE = 0x22;
export const NUMBER_SIGN = 0x23;
export const PERCENT = 0x25;
export const DOT = 0x2e;
export const SLASH = 0x2f;
export const ZERO = 0x30;
export const COLON = 0x3a;
export const EQUALS = 0x3d;
export const QUESTION_MARK = 0x3f;
export const BACKSLASH = 0x5c;

export const NON_ASCII: RegExp = /[^\0-\x7f]/;

export function isDigit(unit: number): boolean {
  return unit >= 0x30 && unit <= 0x39;
}

export function isAlpha(unit: number): boolean {
  return (unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a;
}

// One more than each hex digit's value, and otherwise 0. A table spares the processor guessing at digit or letter.
const HEX_VALUES = /* @__PURE__ */ new Uint8Array(128).map((_, unit) => parseInt(String.fromCharCode(unit), 16) + 1);

/** The value of a hex digit, or -1. */
export function hexValue(unit: number): number {
  return unit < 128 ? (HEX_VALUES[unit] as number) - 1 : -1;
}

/** Names a character without printing it, as in `U+200B`. */
export function codePointLabel(codePoint: number): string {
  return "U+" + codePoint.toString(16).toUpperCase().padStart(4, "0");
}

/** Shows a character in a message: visible ASCII in quotes, anything else by its number. */
export function characterLabel(codePoint: number): string {
  return codePoint >= 0x20 && codePoint < 0x7f ? `"${String.fromCharCode(codePoint)}"` : codePointLabel(codePoint);
}
