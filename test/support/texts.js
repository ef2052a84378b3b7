import fc from "fast-check";

export const joined = (pieces, maxLength = 12) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((chosen) => chosen.join(""));

/** Well-formed values, rich in what breaks URLs. */
export const plainText = fc.oneof(
  joined([..."/\\?#&=+%@:;. \t\n\0'\"[]|~*aC1é😀", "..", "%2e", "%41", "فارسی", "\u200C", "\uFEFF", "\uFFFD"], 5),
  fc.string({ unit: "binary" }),
);
