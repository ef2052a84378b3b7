// A shortcut for the command. It accepts a line such as `https://example.test/a/b.html`: a strict DNS name and a path of
// words, with no escape, query or fragment.
import { DOT } from "../../text/ascii.js";
import { buildAutomaton, runAutomaton } from "./byte-automaton.js";
import { overLines, type Shortcut } from "./byte-lines.js";
import { MARK, marks, scanOrigin } from "./byte-scanner.js";
import { INPUT, isLineEnd, pastLineEnd } from "./workspace.js";

export interface Doubts {
  /** A line that holds one of these, in either case, is declined. */
  words: readonly string[];
  /** A host with one of these in its last two labels is in doubt. So is one with an inner label as short as `com`. */
  siteWords: readonly string[];
  /** Judges a host that is in doubt. */
  acceptsHost(host: string): boolean;
}

const [COMMA, HYPHEN, UNDERSCORE, TILDE] = [0x2c, 0x2d, 0x5f, 0x7e];
export const MAX_LABEL_LENGTH = 63;
const MAX_SHORT_LABEL = 4;
const MAX_LENGTH = 2000;

function readAscii(start: number, end: number): string {
  return Reflect.apply(String.fromCharCode, null, INPUT.subarray(start, end));
}

export function plainLineShortcut({ words, siteWords, acceptsHost }: Doubts): Shortcut {
  const inLine = buildAutomaton(/[\w~,./-]/, [...words, "/.", "/-", "..", "--", ".-", "-.", "-/"]);
  const inSite = buildAutomaton(/[a-z\d.-]/, siteWords);

  function isPlainHost(start: number, end: number): boolean {
    let siteStart = start;
    let labelStart = start;
    let hasShortLabel = false;
    for (let index = start; index < end; index++) {
      const byte = INPUT[index];
      if (byte === UNDERSCORE || byte === TILDE || byte === COMMA) return false;
      if (byte !== DOT) continue;
      hasShortLabel ||= siteStart > start && labelStart - 1 - siteStart <= MAX_SHORT_LABEL;
      siteStart = labelStart;
      labelStart = index + 1;
    }
    if (labelStart === start) return false;
    return (!hasShortLabel && runAutomaton(inSite, siteStart) === end) || acceptsHost(readAscii(start, end));
  }

  return overLines((start) => {
    const pathStart = scanOrigin(start);
    const hostStart = marks[MARK.hostStart] as number;
    if (pathStart < 0 || pathStart - hostStart > MAX_LABEL_LENGTH) return -1;
    const end = runAutomaton(inLine, hostStart - 1);
    const last = INPUT[end - 1];
    if (!isLineEnd(end) || last === DOT || last === COMMA || last === HYPHEN || end - start > MAX_LENGTH) return -1;
    return isPlainHost(hostStart, pathStart) ? pastLineEnd(end) : -1;
  });
}
