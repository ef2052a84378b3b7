import { escapedByteAt, escapedCodePointAt, escapedLength } from "../codec/escapes.js";
import { codePointLabel } from "../text/ascii.js";
import type { Span } from "../text/span.js";
import { tryParse } from "../url/parse.js";
import { invisibleName } from "./character-names.js";
import type { Collector } from "./collector.js";
import type { Subject } from "./subject.js";

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Z}\u2800]/u;
// Arabic to Sinhala, Myanmar, Khmer, Mongolian and the Arabic presentation forms spell with joiners.
const JOINING_LETTER = /[\u0600-\u0dff\u1000-\u109f\u1780-\u18af\ufb50-\ufdff\ufe70-\ufefc]/;
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f/u;

/** Whether a character cannot be seen, and is no part of the spelling of the text around it. */
export function isInvisible(character: string, previous: string, next: string): boolean {
  if (character === " " || !INVISIBLE.test(character)) return false;
  // Persian also puts its half-space between a Latin word or a number and a suffix, as in "PDF", then "ها".
  const isBeforeSuffix = /[\u0621-\u06cc]/.test(next) && /[^/?#&=]/.test(previous);
  if (character === "\u200c") return !JOINING_LETTER.test(previous) && !isBeforeSuffix;
  if (character === "\u200d") return !JOINING_LETTER.test(previous) && !EMOJI.test(previous);
  if (/\p{Variation_Selector}/u.test(character)) return !/[\p{Emoji}\p{Ideographic}\u1800-\u18af]/u.test(previous);
  // The flags of England, Scotland and Wales are a black flag and tags.
  if (/[\u{e0020}-\u{e007f}]/u.test(character)) return !/[\u{1f3f4}\u{e0020}-\u{e007e}]/u.test(previous);
  return character !== "\u3000" || !/[\u3001-\u9fff\uff01-\uff9f]/.test(previous);
}

/** The character at `index`, raw or escaped. */
export function characterAt(text: string, index: number): string {
  const escaped = escapedByteAt(text, index) < 0 ? -1 : escapedCodePointAt(text, index);
  return escaped < 0 ? text.charAt(index) : String.fromCodePoint(escaped);
}

interface Run extends Span {
  codePoint: number;
}

/** The runs of invisible characters, raw or escaped. Escaped spaces and controls are left alone: someone meant them. */
function* findRuns({ input, body, charset }: Subject): Generator<Run> {
  let previous = "";
  let run: Run | null = null;
  for (let start = body.start, end = start; start < body.end; start = end) {
    const escaped =
      charset === undefined && escapedByteAt(input, start) >= 0x80 ? escapedCodePointAt(input, start) : -1;
    const codePoint = escaped >= 0 ? escaped : (input.codePointAt(start) as number);
    const character = String.fromCodePoint(codePoint);
    end = start + (escaped >= 0 ? escapedLength(escaped) : character.length);
    const isCandidate = (codePoint < 0x20 || codePoint > 0x7e) && !(escaped >= 0 && /[\p{Z}\p{Cc}]/u.test(character));
    if (isCandidate && isInvisible(character, previous, characterAt(input, end))) {
      run ??= { start, end, codePoint };
      run.end = end;
    } else if (run) {
      yield run;
      run = null;
    }
    previous = character;
  }
  if (run) yield run;
}

// The lead bytes of the invisible characters.
const SUSPECT_ESCAPE = /%(?:C2|CD|D8|E[1-3F]|F[03])/i;

export function checkInvisible(subject: Subject, findings: Collector): void {
  const { input, body, url } = subject;
  if (subject.isPlain && !(input.includes("%") && SUSPECT_ESCAPE.test(input))) return;
  for (const { index } of input.isWellFormed() ? [] : input.matchAll(/\p{Surrogate}/gu)) {
    findings.add("warning", "lone-surrogate", { start: index, end: index + 1 });
  }
  const firstDraft = findings.drafts.length;
  let cleaned = "";
  let copied = 0;
  for (const run of findRuns(subject)) {
    const character = String.fromCodePoint(run.codePoint);
    const id = /\p{Bidi_Control}/u.test(character) ? "invisible-character.direction" : "invisible-character";
    const isInnerSpace =
      /\p{Zs}/u.test(character) && run.start > (subject.parts.host?.end ?? body.end) && run.end < body.end;
    const args = { codePoint: codePointLabel(run.codePoint), name: invisibleName(run.codePoint) };
    findings.add("warning", id, run, { args, replacement: isInnerSpace ? "%20" : "" });
    if (url) continue;
    cleaned += input.slice(copied, run.start);
    copied = run.end;
  }
  const first = findings.drafts[firstDraft];
  if (first && !url && !findings.rootCause && tryParse(cleaned + input.slice(copied), subject.base)) {
    first.severity = "error";
    findings.rootCause = first;
  }
}
