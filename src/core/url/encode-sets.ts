import { escapeByte } from "../codec/escapes.js";
import { characterLabel, PERCENT } from "../text/ascii.js";
import type { Recorder } from "./recorder.js";
import type { Rewriter } from "./rewriter.js";

// https://url.spec.whatwg.org/#percent-encoded-bytes. These sets leave "%" alone: they normalise, and cannot protect data.
export const C0_CONTROL_SET = 1;
export const FRAGMENT_SET = 2;
export const QUERY_SET = 4;
export const SPECIAL_QUERY_SET = 8;
export const PATH_SET = 16;
export const USERINFO_SET = 32;

const MEMBERS: readonly [number, string][] = [
  [FRAGMENT_SET, ' "<>`'],
  [QUERY_SET, ' "#<>'],
  [SPECIAL_QUERY_SET, " \"#<>'"],
  [PATH_SET, ' "#<>?^`{}'],
  [USERINFO_SET, ' "#<>?^`{}/:;=@[\\]|'],
];

/** For each ASCII character, the sets that hold it. */
const SETS_OF = Uint8Array.from({ length: 128 }, (_, unit) =>
  unit < 0x20 || unit === 0x7f
    ? 0xff
    : MEMBERS.reduce((sets, [set, members]) => (members.includes(String.fromCharCode(unit)) ? sets | set : sets), 0),
);
const ESCAPES = Array.from({ length: 128 }, (_, unit) => escapeByte(unit));

/** Percent-encodes the members of `set` in a stretch of the text. */
export function escapeSet(rewriter: Rewriter, start: number, end: number, set: number): void {
  const { text } = rewriter;
  for (let index = start; index < end; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= 0x80) {
      const runStart = index;
      while (index + 1 < end && text.charCodeAt(index + 1) >= 0x80) index++;
      const escapes = encodeURIComponent(text.slice(runStart, index + 1).toWellFormed());
      rewriter.replace(runStart, index + 1, escapes, "added-escapes");
    } else if ((SETS_OF[unit] as number) & set) {
      rewriter.replace(index, index + 1, ESCAPES[unit] as string, "added-escapes");
    }
  }
}

const NOT_URL_UNIT = /%(?![\da-fA-F]{2})|[\0-\x20"#<>[\\\]^`{|}\x7f-\x9f\p{Noncharacter_Code_Point}]/gu;

/** Reports what is not a https://url.spec.whatwg.org/#url-units. In a special URL's path, "\" is a separator instead. */
export function checkUnits(recorder: Recorder, text: string, start: number, end: number, specialPath = false): void {
  const stretch = text.slice(start, end);
  NOT_URL_UNIT.lastIndex = 0;
  for (let found = NOT_URL_UNIT.exec(stretch); found; found = NOT_URL_UNIT.exec(stretch)) {
    const index = start + found.index;
    const codePoint = found[0].codePointAt(0) as number;
    if (codePoint === PERCENT) recorder.notice("invalid-URL-unit.percent", index, index + 1);
    else if (specialPath && found[0] === "\\") recorder.notice("invalid-reverse-solidus", index, index + 1);
    else recorder.notice("invalid-URL-unit", index, index + found[0].length, { character: characterLabel(codePoint) });
  }
}

/** Checks and escapes a component that has no inner structure. */
export function rewriteUnits(rewriter: Rewriter, start: number, end: number, set: number): void {
  if (start >= end) return;
  if (rewriter.recorder) checkUnits(rewriter.recorder, rewriter.text, start, end);
  escapeSet(rewriter, start, end, set);
}
