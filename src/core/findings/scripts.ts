// The scripts that UTS 39 recommends for identifiers, and the rarer ones known for look-alikes. Any other counts as one more.
const SCRIPTS =
  "Latin Cyrillic Greek Arabic Hebrew Han Hiragana Katakana Hangul Bopomofo Armenian Georgian Devanagari Bengali Gurmukhi " +
  "Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Thai Lao Tibetan Myanmar Khmer Ethiopic Thaana Cherokee Coptic " +
  "Lisu Canadian_Aboriginal Tifinagh Nko Syriac Mongolian Vai Yi";

// What the Highly Restrictive level allows in one label.
const COMBINATIONS: readonly (readonly string[])[] = [
  ["Latin", "Han", "Hiragana", "Katakana"],
  ["Latin", "Han", "Bopomofo"],
  ["Latin", "Han", "Hangul"],
];

let patterns: [name: string, pattern: RegExp][] | undefined;

function scriptsOf(character: string): string[] {
  if (character <= "\x7f") return /[a-z]/i.test(character) ? ["Latin"] : [];
  if (/[\p{scx=Common}\p{scx=Inherited}]/u.test(character)) return [];
  patterns ??= SCRIPTS.split(" ").map((name) => [name, new RegExp(`\\p{scx=${name}}`, "u")]);
  const names = patterns.filter(([, pattern]) => pattern.test(character)).map(([name]) => name);
  return names.length > 0 ? names : ["Other"];
}

/** Two scripts that may not share this label, by https://www.unicode.org/reports/tr39/#Restriction_Level_Detection */
export function findMixedScripts(label: string): [string, string] | null {
  if (!/[^\0-\x7f]/.test(label)) return null;
  const sets = [...new Set(label)].map(scriptsOf).filter((scripts) => scripts.length > 0);
  const covers = (allowed: readonly string[]): boolean =>
    sets.every((scripts) => scripts.some((name) => allowed.includes(name)));
  const [first] = sets;
  if (!first || first.some((name) => covers([name])) || COMBINATIONS.some(covers)) return null;
  const names = [...new Set(sets.map((scripts) => scripts[0] as string))];
  const [name] = names as [string];
  const clashes = (other: string): boolean =>
    !COMBINATIONS.some((allowed) => allowed.includes(name) && allowed.includes(other));
  return [name, names.slice(1).find(clashes) ?? (names.at(-1) as string)];
}
