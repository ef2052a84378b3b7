import type { Shortcut } from "../bulk/job.js";
import type { Glob } from "../glob.js";
import { createMarks, MARK, scanOrigin } from "./scan.js";

const [SPACE, NUMBER_SIGN, PERCENT, AMPERSAND, PLUS] = [0x20, 0x23, 0x25, 0x26, 0x2b];
const [SLASH, EQUALS, QUESTION_MARK, DELETE] = [0x2f, 0x3d, 0x3f, 0x7f];

function matchesAny(globs: readonly Glob[], bytes: Uint8Array, start: number, end: number): boolean {
  for (const glob of globs) if (glob.matchesBytes(bytes, start, end)) return true;
  return false;
}

/** Removes parameters from a line of visible ASCII whose names need no decoding. */
export function removeParamsShortcut(globs: readonly Glob[], takesTargets: boolean): Shortcut {
  const marks = createMarks();
  return (bytes, start, end, next, out) => {
    const isTarget = takesTargets && bytes[start] === SLASH;
    if (!isTarget && !scanOrigin(bytes, start, end, marks)) return false;
    out.reserve(next - start);
    // What is written counts only once `out.length` is moved, so declining midway leaves nothing.
    const output = out.bytes;
    let length = out.length;
    let index = start;
    for (const pathStart = isTarget ? start : (marks[MARK.pathStart] as number); index < pathStart; index++) {
      output[length++] = bytes[index] as number;
    }
    for (; index < end; index++) {
      const byte = bytes[index] as number;
      if (byte === QUESTION_MARK || byte === NUMBER_SIGN) break;
      if (byte <= SPACE || byte >= DELETE) return false;
      output[length++] = byte;
    }
    const queryAt = length;
    while (index < end && bytes[index] !== NUMBER_SIGN) {
      const pairAt = length;
      const nameStart = ++index;
      let nameEnd = -1;
      output[length++] = pairAt === queryAt ? QUESTION_MARK : AMPERSAND;
      for (; index < end; index++) {
        const byte = bytes[index] as number;
        if (byte === AMPERSAND || byte === NUMBER_SIGN) break;
        if (byte <= SPACE || byte >= DELETE || (nameEnd < 0 && (byte === PERCENT || byte === PLUS))) return false;
        if (nameEnd < 0 && byte === EQUALS) nameEnd = index;
        output[length++] = byte;
      }
      if (index > nameStart && matchesAny(globs, bytes, nameStart, nameEnd < 0 ? index : nameEnd)) length = pairAt;
    }
    while (index < next) output[length++] = bytes[index++] as number;
    out.length = length;
    return true;
  };
}
