import { escapedByteAt, escapedCodePointAt, escapedLength } from "../codec/escapes.js";
import { decodeLenient } from "../codec/utf8-decode.js";
import { codePointLabel } from "../text/ascii.js";
import { TextBuilder } from "../text/builder.js";
import { isInvisible } from "../text/invisible.js";
import { lazyPattern } from "../text/lazy-pattern.js";
import type { Span } from "../text/span.js";
import { tryParse } from "../url/parse.js";
import { invisibleName } from "./character-names.js";
import type { Collector } from "./collector.js";
import type { Subject } from "./subject.js";

const SPACE_OR_CONTROL = lazyPattern("[\\p{Z}\\p{Cc}]", "u");
const DIRECTION_MARK = lazyPattern("\\p{Bidi_Control}", "u");
const SPACE = lazyPattern("\\p{Zs}", "u");

/** The character at `index`, raw or escaped. */
export function characterAt(text: string, index: number): string {
  const escaped = escapedByteAt(text, index) < 0 ? -1 : escapedCodePointAt(text, index);
  return escaped < 0 ? text.charAt(index) : String.fromCodePoint(escaped);
}

interface Run extends Span {
  codePoint: number;
}

// What may be invisible: all but printable ASCII and ordinary letters, and the escapes with such a lead byte.
const SUSPECT_ESCAPE = /%(?:C2|CD|D8%9C|E[1-3F]|F[03])/i;
const SUSPECT = lazyPattern(
  "[^ -~\\p{L}\\p{N}\\p{M}]|\\p{Default_Ignorable_Code_Point}|%(?:[cC][2dD]|[dD]8%9[cC]|[eE][1-3fF]|[fF][03])",
  "gu",
);

/** The character that ends at `index`, raw or escaped. */
function characterBefore(text: string, index: number): string {
  // The longest character is four escapes.
  const tail = text.slice(Math.max(index - 12, 0), index).toWellFormed();
  return [...(/%[89ab][\da-f]$/i.test(tail) ? decodeLenient(tail) : tail)].at(-1) ?? "";
}

/** The runs of invisible characters, raw or escaped. Escaped spaces and controls are left alone: someone meant them. */
function* findRuns({ input, body, charset }: Subject): Generator<Run> {
  const suspect = SUSPECT();
  let previous = "";
  let run: Run | null = null;
  for (let start = body.start, end = start; start < body.end; start = end) {
    if (!run) {
      suspect.lastIndex = start;
      start = suspect.exec(input)?.index ?? body.end;
      if (start >= body.end) break;
      if (start > end) previous = characterBefore(input, start);
    }
    const escaped =
      charset === undefined && escapedByteAt(input, start) >= 0x80 ? escapedCodePointAt(input, start) : -1;
    const codePoint = escaped >= 0 ? escaped : (input.codePointAt(start) as number);
    const character = String.fromCodePoint(codePoint);
    end = start + (escaped >= 0 ? escapedLength(escaped) : character.length);
    const isCandidate = (codePoint < 0x20 || codePoint > 0x7e) && !(escaped >= 0 && SPACE_OR_CONTROL().test(character));
    if (isCandidate && isInvisible(character, previous, characterAt(input, end))) {
      run ??= { start, end, codePoint };
      run.end = end;
    } else if (run) {
      yield run;
      run = null;
    }
    // One invisible character is no excuse for the next.
    previous = run ? "" : character;
  }
  if (run) yield run;
}

/** Without the run in `foo:/…/a`, the path would start with two slashes, and `a` would become a host. */
function keepsPathFromHost({ input, url, parts }: Subject, { start, end }: Span): boolean {
  return url?.host === "" && parts.pathname?.start === start - 1 && input[start - 1] === "/" && input[end] === "/";
}

export function checkInvisible(subject: Subject, findings: Collector): void {
  const { input, body, url } = subject;
  if (subject.isPlain && !(input.includes("%") && SUSPECT_ESCAPE.test(input))) return;
  for (const { index } of input.isWellFormed() ? [] : input.matchAll(/[\ud800-\udfff]/gu)) {
    findings.add("warning", "lone-surrogate", { start: index, end: index + 1 });
  }
  const firstDraft = findings.drafts.length;
  const space = subject.rules.decodesEscapes ? "%20" : " ";
  const cleaned = new TextBuilder();
  let copied = 0;
  for (const run of findRuns(subject)) {
    const character = String.fromCodePoint(run.codePoint);
    const id = DIRECTION_MARK().test(character) ? "invisible-character.direction" : "invisible-character";
    const isInnerSpace =
      SPACE().test(character) && run.start > (subject.parts.host?.end ?? body.end) && run.end < body.end;
    const args = { codePoint: codePointLabel(run.codePoint), name: invisibleName(run.codePoint) };
    const replacement = isInnerSpace ? space : keepsPathFromHost(subject, run) ? undefined : "";
    if (subject.touchesSecret(run)) findings.add("warning", "invisible-character.secret", run, { replacement });
    else findings.add("warning", id, run, { args, replacement });
    if (url) continue;
    cleaned.add(input.slice(copied, run.start), "");
    copied = run.end;
  }
  const first = findings.drafts[firstDraft];
  if (first && !url && !findings.rootCause && tryParse(cleaned.toString() + input.slice(copied), subject.base)) {
    first.severity = "error";
    findings.rootCause = first;
  }
}
