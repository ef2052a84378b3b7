import { NON_ASCII } from "../text/ascii.js";

// The scripts that UTS 39 recommends for identifiers, and the rarer ones known for look-alikes. Any other counts as one more.
const SCRIPTS: readonly string[] = (
  "Latin Cyrillic Greek Arabic Hebrew Han Hiragana Katakana Hangul Bopomofo Armenian Georgian Devanagari Bengali Gurmukhi " +
  "Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Thai Lao Tibetan Myanmar Khmer Ethiopic Thaana Cherokee Coptic " +
  "Lisu Canadian_Aboriginal Tifinagh Nko Syriac Mongolian Vai Yi"
).split(" ");

// What the Highly Restrictive level allows in one label.
const COMBINATIONS: readonly (readonly string[])[] = [
  ["Latin", "Han", "Hiragana", "Katakana"],
  ["Latin", "Han", "Bopomofo"],
  ["Latin", "Han", "Hangul"],
];

const patterns = new Map<string, RegExp>();

/** Whether these scripts hold every letter. Each pattern is slow to compile, so it is made on first use. */
function covers(scripts: readonly string[], text: string): boolean {
  const key = scripts.join();
  if (!patterns.has(key)) {
    const classes = [...scripts, "Common", "Inherited"].map((name) => `\\p{scx=${name}}`);
    patterns.set(key, new RegExp(`^[${classes.join("")}]*$`, "u"));
  }
  return (patterns.get(key) as RegExp).test(text);
}

/** Two scripts that may not share this label, by https://www.unicode.org/reports/tr39/#Restriction_Level_Detection */
export function findMixedScripts(label: string): [string, string] | null {
  const scriptOf = (text: string): string | undefined => SCRIPTS.find((name) => covers([name], text));
  if (!NON_ASCII.test(label) || scriptOf(label) || COMBINATIONS.some((scripts) => covers(scripts, label))) return null;
  const letters = [...new Set(label)].filter((character) => !covers([], character));
  const [first, ...others] = new Set(letters.map((letter) => scriptOf(letter) ?? "Other"));
  const clashes = (other: string): boolean =>
    !COMBINATIONS.some((scripts) => scripts.includes(first as string) && scripts.includes(other));
  const second = others.find(clashes) ?? others.at(-1);
  return first && second ? [first, second] : null;
}
