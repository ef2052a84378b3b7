// To add a rule:
// 1. Add its wording to messages.ts, and the translations to src/web/i18n/.
// 2. Call `findings.add` from its family's file, or list a new file here. Start with a cheap test, since every URL
//    passes through it. A fix is the `replacement` for the finding's span, with its `applicability`.
// 3. If it accounts for another finding, say so in causes.ts. If it can fire on an ordinary URL, narrow report/quiet.ts.
// 4. Give scripts/derive-findings.js an example and run it. Test what the rule should and shouldn't report.
import { Tally } from "../text/tally.js";
import { markCauses } from "./causes.js";
import { Collector, type Draft } from "./collector.js";
import { checkConnectionPorts, checkFormPluses } from "./connections.js";
import { checkDataUrl } from "./data-urls.js";
import { checkDoubleUtf8 } from "./double-utf8.js";
import { checkDoubledUrl } from "./doubled-url.js";
import { checkEntities } from "./entities.js";
import { checkEscapes } from "./escapes.js";
import { dropHarmfulFixes, dropPartialFixes } from "./fix-guards.js";
import { checkHost } from "./hosts.js";
import { checkControls, checkScript } from "./injection.js";
import { checkInvisible } from "./invisible.js";
import { checkMissingValues } from "./missing-values.js";
import { checkParameters } from "./parameters.js";
import { checkPlusSigns } from "./plus.js";
import { checkPunctuation } from "./punctuation.js";
import { groupRepeats, mergeRepeats } from "./repeats.js";
import { addValidationErrors } from "./standard.js";
import { checkStructure } from "./structure.js";
import { Subject } from "./subject.js";
import { checkTraversal } from "./traversal.js";

/** These judge the parts of a URL, which means nothing once it is known to be split wrongly. */
const PART_RULES: readonly ((subject: Subject, findings: Collector) => void)[] = [
  checkHost,
  checkDoubledUrl,
  checkScript,
  checkDataUrl,
  checkTraversal,
  checkControls,
  checkEscapes,
  checkDoubleUtf8,
  checkEntities,
  checkPlusSigns,
  checkMissingValues,
  checkParameters,
  checkPunctuation,
];

function judge(subject: Subject): Collector {
  const findings = new Collector(subject);
  checkStructure(subject, findings);
  checkInvisible(subject, findings);
  const { rootCause } = findings;
  // These two leave the parts where they were meant, and must not hide a look-alike host or a secret.
  if (!rootCause || rootCause.code === "host-list" || rootCause.id === "json-escapes.unicode") {
    for (const rule of PART_RULES) rule(subject, findings);
  }
  addValidationErrors(subject, findings);
  checkConnectionPorts(subject, findings);
  if (findings.drafts.length > 0) dropHarmfulFixes(findings);
  return findings;
}

/** To the standard, all that follows `jdbc:` is one opaque path. The driver reads a URL there. */
function judgeBehindPrefix(subject: Subject, inner: Subject): Collector {
  const offset = subject.input.length - inner.input.length;
  const findings = new Collector(subject);
  const { drafts, rootCause } = judge(inner);
  // The driver is the only reader, so what only the standard minds is no fault.
  const acceptsList = rootCause?.code === "host-list" && subject.rules.allowsHostList;
  for (const draft of drafts) {
    if (draft.severity === "error" ? acceptsList : acceptsList && draft === rootCause) continue;
    draft.span = { start: draft.span.start + offset, end: draft.span.end + offset };
    // An error would say that the whole doesn't parse.
    if (draft.severity === "error") {
      if (rootCause && draft !== rootCause) draft.causedBy = rootCause.code;
      draft.severity = "warning";
    }
    findings.drafts.push(draft);
  }
  if (!acceptsList) findings.rootCause = rootCause;
  return findings;
}

/** Every finding, each with its own place and fix. */
export function runRules(subject: Subject): Collector {
  const inner = subject.behindPrefix();
  const findings = inner ? judgeBehindPrefix(subject, inner) : judge(subject);
  checkFormPluses(subject, findings);
  return findings;
}

// A report keeps 100 findings of a code. Up to this length, a fix still mends all of their places.
const MAX_RECOUNTED_LENGTH = 65_536;

function findEveryPlace({ input, base, charset, secrets }: Subject): Map<string, Draft[]> {
  const findings = runRules(new Subject(input, base, charset, new Tally(MAX_RECOUNTED_LENGTH), secrets));
  return groupRepeats(findings.drafts.sort(byPlace));
}

const RANK = { error: 0, warning: 1, note: 2 } as const;

function byPlace(a: Draft, b: Draft): number {
  return a.span.start - b.span.start;
}

function mergeRepeatedFindings({ drafts, subject }: Collector): void {
  const { omitted } = subject.recorder.tally;
  let everyPlace: Map<string, Draft[]> | undefined;
  for (const [key, all] of groupRepeats(drafts.sort(byPlace))) {
    const group = all.filter(({ causedBy }) => causedBy === undefined);
    const [first, last] = [group[0], group.at(-1)];
    if (!first || !last) continue;
    const isCut =
      first.code in omitted && first.replacement !== undefined && subject.input.length <= MAX_RECOUNTED_LENGTH;
    if (isCut) everyPlace ??= findEveryPlace(subject);
    const kept = all.slice(all.indexOf(first), isCut ? undefined : all.indexOf(last) + 1);
    const places = isCut ? [...kept, ...(everyPlace?.get(key)?.slice(all.length) ?? [])] : kept;
    mergeRepeats(subject.input, group, places);
  }
}

/** The findings for a person: causes before what they explain, then the gravest first, then from left to right. */
export function arrange(findings: Collector): Draft[] {
  const { drafts } = findings;
  if (drafts.length > 1) {
    markCauses(findings);
    mergeRepeatedFindings(findings);
    drafts.sort(
      (a, b) =>
        Number("causedBy" in a) - Number("causedBy" in b) || RANK[a.severity] - RANK[b.severity] || byPlace(a, b),
    );
  }
  dropPartialFixes(findings);
  return drafts;
}
