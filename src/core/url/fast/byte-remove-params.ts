import { EQUALS, NUMBER_SIGN, QUESTION_MARK, SLASH } from "../../text/ascii.js";
import { overLines, type Shortcut } from "./byte-lines.js";
import { ANY_PATH, ANY_VALUE, PLAIN_NAME, scanOrigin, skipClass } from "./byte-scanner.js";
import { copy, findLineEnd, INPUT, isLineEnd, OUTPUT, output, pastLineEnd } from "./workspace.js";

const AMPERSAND = 0x26;

interface NamePattern {
  matchesBytes(bytes: Uint8Array, start: number, end: number): boolean;
}

function matchesAny(patterns: readonly NamePattern[], start: number, end: number): boolean {
  for (const pattern of patterns) if (pattern.matchesBytes(INPUT, start, end)) return true;
  return false;
}

/** Removes parameters whose names need no decoding, from a line that is visible ASCII up to its fragment. */
export function removeParamsShortcut(patterns: readonly NamePattern[], takesTargets: boolean): Shortcut {
  return overLines((start) => {
    const pathStart = takesTargets && INPUT[start] === SLASH ? start : scanOrigin(start);
    if (pathStart < 0) return -1;
    let index = skipClass(pathStart, ANY_PATH);
    // No line grows, so the output has room for the whole batch.
    const queryPlace = copy(start, index, output.length);
    let place = queryPlace;
    for (let delimiter = QUESTION_MARK; INPUT[index] === delimiter; delimiter = AMPERSAND) {
      const nameStart = index + 1;
      const nameEnd = skipClass(nameStart, PLAIN_NAME);
      index = INPUT[nameEnd] === EQUALS ? skipClass(nameEnd, ANY_VALUE) : nameEnd;
      if (index > nameStart && matchesAny(patterns, nameStart, nameEnd)) continue;
      OUTPUT[place] = place === queryPlace ? QUESTION_MARK : AMPERSAND;
      place = copy(nameStart, index, place + 1);
    }
    if (INPUT[index] !== NUMBER_SIGN && !isLineEnd(index)) return -1;
    const next = pastLineEnd(findLineEnd(index));
    output.length = copy(index, next, place);
    return next;
  });
}
