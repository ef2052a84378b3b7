import { contains, overlaps } from "../text/span.js";
import { markCauses } from "./causes.js";
import { Collector, type Draft } from "./collector.js";
import { checkEscapes } from "./escapes.js";
import { checkHost } from "./hosts.js";
import { checkInvisible } from "./invisible.js";
import { checkParameters } from "./parameters.js";
import { checkPlusSigns } from "./plus.js";
import { addValidationErrors } from "./standard.js";
import { checkStructure } from "./structure.js";
import type { Subject } from "./subject.js";

/** These judge the parts of a URL, which means nothing once it is known to be split wrongly. */
const PART_RULES: readonly ((subject: Subject, findings: Collector) => void)[] = [
  checkHost,
  checkEscapes,
  checkPlusSigns,
  checkParameters,
];

export function runRules(subject: Subject): Collector {
  const findings = new Collector(subject.recorder.tally);
  checkStructure(subject, findings);
  checkInvisible(subject, findings);
  if (!findings.rootCause || findings.rootCause.code === "host-list") {
    for (const rule of PART_RULES) rule(subject, findings);
  }
  addValidationErrors(subject, findings);
  return findings;
}

const RANK = { error: 0, warning: 1, note: 2 } as const;

/** Causes come before what they explain, then the gravest first, then from left to right. */
export function arrange(findings: Collector): Draft[] {
  const { drafts, rootCause } = findings;
  if (drafts.length < 2) return drafts;
  markCauses(findings, (draft) => {
    if (!rootCause || draft.code === "invisible-character") return false;
    if (draft.severity === "error" || overlaps(rootCause.span, draft.span) || contains(draft.span, rootCause.span))
      return true;
    return rootCause.code === "password-delimiter";
  });
  return drafts.sort(
    (a, b) =>
      Number("causedBy" in a) - Number("causedBy" in b) ||
      RANK[a.severity] - RANK[b.severity] ||
      a.span.start - b.span.start,
  );
}
