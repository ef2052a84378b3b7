// Puts the rules' drafts into words, for the plain report and for the masked one.
import type { Draft } from "../findings/collector.js";
import { findingMessages } from "../findings/messages.js";
import { MASK, mask } from "../secrets/redact.js";
import { say } from "../text/message.js";
import { applyEdits, overlaps, type Span, textAt } from "../text/span.js";
import type { Budget } from "./limits.js";
import type { MaskedText } from "./masked-text.js";
import type { Finding } from "./types.js";

/** What a rule says of its finding beyond the public fields. */
export interface Traits {
  hasSafeFix: boolean;
  mayBeMeantInCode: boolean;
}

const NO_TRAITS: Traits = { hasSafeFix: false, mayBeMeantInCode: false };
// Kept beside the findings, since every field of a report is public.
const TRAITS = /* @__PURE__ */ new WeakMap<Finding, Traits>();

/** Takes a finding of a plain report. A masked finding is a copy, and has none. */
export function traitsOf(finding: Finding | undefined): Traits {
  return (finding && TRAITS.get(finding)) ?? NO_TRAITS;
}

export function toFindings(drafts: readonly Draft[], input: string, budget: Budget): Finding[] {
  return drafts.map(
    ({ id, code, severity, span, args, replacement, causedBy, applicability, mayBeMeantInCode = false }) => {
      const said = say(findingMessages, id, args);
      const finding: Finding = { code, severity, span, messageId: id, args: said.args, message: said.message };
      if (replacement !== undefined) {
        finding.replacement = replacement;
        if (budget.admitsFix(input.length + replacement.length))
          finding.fix = input.slice(0, span.start) + replacement + input.slice(span.end);
      }
      if (causedBy !== undefined) finding.causedBy = causedBy;
      const hasSafeFix = replacement !== undefined && applicability?.isSafe === true;
      if (hasSafeFix || mayBeMeantInCode) TRAITS.set(finding, { hasSafeFix, mayBeMeantInCode });
      return finding;
    },
  );
}

/** The shortest stretch of `input` that must be replaced to get `fix`. */
function changedSpan(input: string, fix: string, within: Span): Span {
  const growth = fix.length - input.length;
  let { start, end } = within;
  while (end > start && end + growth > start && input[end - 1] === fix[end - 1 + growth]) end--;
  while (start < end && start < end + growth && input[start] === fix[start]) start++;
  return { start, end };
}

/** What `maskFindings` needs to know of the input. */
export interface Masking {
  input: string;
  masked: MaskedText;
  findSecrets(text: string): Span[];
}

/** The text for the finding's span in the masked input. A change that cannot be shown leaves that text as it is. */
function maskReplacement({ span, fix }: Finding, { input, masked, findSecrets }: Masking): string {
  const unchanged = masked.slice(span);
  if (fix === undefined || unchanged === MASK) return unchanged;
  const changed = masked.widen(changedSpan(input, fix, span));
  const written = { start: changed.start, end: changed.end + fix.length - input.length };
  // A change across a secret may respell it, so the secrets of the fixed URL are found afresh.
  const secrets = (masked.touches(changed) ? findSecrets(fix) : [])
    .filter((secret) => overlaps(secret, written))
    .map(({ start, end }) => ({ start: Math.max(start - written.start, 0), end: end - written.start }));
  if (secrets.length < masked.countIn(changed)) return unchanged;
  const [outer, inner] = [masked.cover(span), masked.span(changed)];
  const text = mask(textAt(fix, written), secrets);
  return masked.text.slice(outer.start, inner.start) + text + masked.text.slice(inner.end, outer.end);
}

function maskFinding(finding: Finding, masking: Masking): Finding {
  const { masked } = masking;
  const result = { ...finding, span: masked.cover(finding.span) };
  const touchesSecret = masked.touches(finding.span);
  if (finding.replacement !== undefined) {
    result.replacement = touchesSecret ? maskReplacement(finding, masking) : finding.replacement;
    if (finding.fix !== undefined) result.fix = applyEdits(masked.text, [{ ...result.span, text: result.replacement }]);
  }
  // Only the character is masked, so the sentence stays whole. The delimiter in a password is kept: it is the diagnosis.
  if (!touchesSecret || !("character" in finding.args) || finding.code === "password-delimiter") return result;
  return { ...result, ...say(findingMessages, finding.messageId as Draft["id"], { ...finding.args, character: MASK }) };
}

export function maskFindings(findings: readonly Finding[], masking: Masking): Finding[] {
  return findings.map((finding) => maskFinding(finding, masking));
}
