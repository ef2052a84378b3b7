import { lazyPattern } from "./lazy-pattern.js";

const DIGIT = lazyPattern("\\p{Nd}", "u");

/** The ASCII digit for a digit of any script. Any other character stays as it is. */
export function toAsciiDigit(character: string): string {
  const code = character.codePointAt(0) as number;
  // Every script's digits stand in runs of ten, from zero up.
  let place = 0;
  while (DIGIT().test(String.fromCodePoint(code - place))) place++;
  return place === 0 ? character : `${(place - 1) % 10}`;
}
