// What is wrong with one of many URLs: only the findings, each once, with no secret in their words.

import { legacyCharset } from "../codec/charset.js";
import { arrange, runRules } from "../findings/rules.js";
import { Subject } from "../findings/subject.js";
import { findSecrets } from "../secrets/secrets.js";
import { partsOf } from "../syntax/parts.js";
import type { Span } from "../text/span.js";
import { Tally } from "../text/tally.js";
import { nextStep } from "./destination.js";
import { type Traits, toFindings, traitsOf } from "./findings.js";
import { inspectBoth } from "./inspect.js";
import { Budget } from "./limits.js";
import { nestedFindings } from "./nested.js";
import { isSurelyQuiet } from "./quiet.js";
import { Rows } from "./rows.js";
import type { Finding, InspectOptions, Report } from "./types.js";
import { holdsUrl, valueRows } from "./values.js";
import { wrapperOf } from "./wrappers.js";

/** A finding of the masked URL, with what ties it to the URL as it was given. */
export interface CheckedFinding extends Finding, Traits {
  /** The masked URL that `span` and `fix` speak of. For a nested finding, it is the nested URL. */
  input: string;
  /** The place in the URL as it was given. */
  originalSpan: Span;
  /** The new text for `originalSpan`. It is not masked, so it is never shown. */
  originalReplacement?: string | undefined;
  isNested: boolean;
}

export interface CheckOptions extends InspectOptions {
  /** Also check the URLs in its values. Behind a known wrapper they always are, since one of them is what opens. */
  nested?: boolean | undefined;
  /** When false, notes may be left out. */
  notes?: boolean | undefined;
}

const SURELY_WITHIN_LIMITS = 65_536;

type Judged = Pick<Report, "input" | "findings">;

function pairUp(plain: Judged, shown: Judged): CheckedFinding[] {
  const paired: CheckedFinding[] = [];
  for (const [index, original] of plain.findings.entries()) {
    const { span, replacement, causedBy } = original;
    const { hasSafeFix, mayBeMeantInCode } = traitsOf(original);
    const finding = shown.findings[index];
    if (!finding || causedBy !== undefined) continue;
    const ties = {
      input: shown.input,
      originalSpan: span,
      originalReplacement: replacement,
      isNested: false,
      hasSafeFix,
      mayBeMeantInCode,
    };
    paired.push(Object.assign(ties, finding));
  }
  return paired;
}

function isQuiet(input: string, options: CheckOptions | undefined): boolean {
  return !options?.secretNames?.length && isSurelyQuiet(input);
}

/** The URLs in its values that are to be checked too. */
function urlsInside(subject: Subject, options: CheckOptions | undefined): string[] {
  const { url, input } = subject;
  if (!(options?.nested && /[?#%]/.test(input)) && !(url && wrapperOf(url.hostname, url.pathname))) return [];
  const step = url && nextStep(url);
  const rows = new Rows(subject, partsOf(input));
  const values = valueRows({ segments: rows.segments(), params: rows.params(/[/:\\%]/), route: rows.route() });
  const urls = values.filter(holdsUrl).map(({ value }) => value);
  return step && !urls.includes(step.link) ? [...urls, step.link] : urls;
}

/** Null unless the rules alone can answer, which spares building a report: nothing is masked, resolved or amiss inside. */
function checkWithoutReport(input: string, options: CheckOptions | undefined): CheckedFinding[] | null {
  if (options?.base != null || input.length > SURELY_WITHIN_LIMITS) return null;
  if (findSecrets(input, { names: options?.secretNames }).length > 0) return null;
  const subject = new Subject(input, undefined, legacyCharset(options?.charset), new Tally(), []);
  if (!urlsInside(subject, options).every((url) => isQuiet(url, options))) return null;
  subject.wantsNotes = options?.notes ?? true;
  const drafts = arrange(runRules(subject)).filter(
    ({ causedBy, severity }) => causedBy === undefined && (subject.wantsNotes || severity !== "note"),
  );
  if (drafts.length === 0) return [];
  const judged = { input, findings: toFindings(drafts, input, new Budget()) };
  return pairUp(judged, judged);
}

/** The general path of `checkUrl`. */
export function checkByReport(input: string, options?: CheckOptions): CheckedFinding[] {
  const { plain, shown } = inspectBoth(input, options);
  const own = pairUp(plain, shown);
  if (!options?.nested && !plain.hops[0]?.wrapper) return own;
  const places = nestedFindings(plain);
  let next = 0;
  // A value that is masked whole has no nested report, so the masked list may skip some of the plain one.
  const nested = nestedFindings(shown).map(({ finding, report }): CheckedFinding => {
    while (next < places.length && places[next]?.finding.code !== finding.code) next++;
    const place = places[next++];
    const originalSpan = place?.span ?? { start: 0, end: input.length };
    // The outer URL still works.
    const severity = finding.severity === "error" ? "warning" : finding.severity;
    return { ...finding, ...traitsOf(place?.finding), severity, input: report.input, originalSpan, isNested: true };
  });
  return [...own, ...nested];
}

/** The findings for the screen. Secrets are masked unless `redact` is false. */
export function checkUrl(input: string, options?: CheckOptions): CheckedFinding[] {
  return isQuiet(input, options) ? [] : (checkWithoutReport(input, options) ?? checkByReport(input, options));
}
