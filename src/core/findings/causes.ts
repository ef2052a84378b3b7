import { contains, overlaps } from "../text/span.js";
import type { Collector, Draft } from "./collector.js";

const IPV4_SPELLINGS =
  "IPv4-empty-part IPv4-too-few-parts IPv4-non-decimal-part IPv4-out-of-range-part IPv4-non-ASCII-input";
const SLASH_ERRORS = "invalid-reverse-solidus special-scheme-missing-following-solidus";
const ODD_HOST = "domain-to-ASCII domain-percent-encoded other-host";

/** For each code, the codes that it accounts for where their spans overlap. */
const EXPLAINS: Readonly<Record<string, string>> = {
  "doubled-scheme": "second-question-mark invalid-URL-unit params-in-fragment repeated-key",
  "stray-percent": "invalid-URL-unit stacks-disagree",
  "invalid-bytes": "stacks-disagree",
  "html-entity": `stacks-disagree repeated-key params-in-fragment invalid-URL-unit ${ODD_HOST}`,
  "invisible-character": `invalid-URL-unit disguised-ipv4 ${ODD_HOST}`,
  "disguised-ipv4": `${IPV4_SPELLINGS} ${ODD_HOST}`,
  "IPv4-empty-part": "domain-to-ASCII",
  "userinfo-as-host": "invalid-credentials",
  "multiple-at-signs": "invalid-credentials other-host stray-percent",
  "password-delimiter": "stray-percent",
  "backslash-host": SLASH_ERRORS,
  "lone-surrogate": "domain-to-ASCII other-host",
  "look-alike-host": "mixed-scripts",
  "other-host": "domain-to-ASCII",
  "double-encoding": "path-traversal encoded-control",
  "double-utf8": "invisible-character invalid-URL-unit",
  "path-traversal": "invalid-bytes stray-percent stacks-disagree",
  "encoded-control": "stacks-disagree",
  "script-url": "double-encoding invalid-URL-unit encoded-control stacks-disagree",
  "plus-as-space": "invalid-URL-unit",
  "missing-value": "invalid-URL-unit",
  "trailing-punctuation": "invalid-URL-unit stacks-disagree",
  "broken-data-url": "invalid-URL-unit",
};

const EXPLAINED: ReadonlyMap<string, readonly string[]> = /* @__PURE__ */ new Map(
  /* @__PURE__ */ Object.entries(EXPLAINS).map(([cause, effects]) => [cause, effects.split(" ")]),
);

function explains(cause: Draft, effect: Draft): boolean {
  // Only the root cause accounts for a failure.
  if (effect.severity === "error") return false;
  if (cause.severity === "error" && effect.id === "domain-to-ASCII.strict") return true;
  // A slash is escaped next to the dots, and the rest of a script follows its scheme.
  if (cause.code === "path-traversal" && effect.code === "encoded-slash") return true;
  if (cause.code === "script-url" && cause.id !== "script-url.value") return effect.code === "invalid-URL-unit";
  // The fix for these spans all their places, and says nothing of what stands between.
  if (effect.code === "invalid-URL-unit" && /^(?:html-entity|stray-percent|plus-as-space)$/.test(cause.code))
    return mendsUnit(cause, effect);
  return overlaps(cause.span, effect.span) && EXPLAINED.get(cause.code)?.includes(effect.code) === true;
}

function mendsUnit(cause: Draft, { id, span, args }: Draft): boolean {
  if (!overlaps(cause.span, span)) return false;
  if (cause.code === "stray-percent") return id === "invalid-URL-unit.percent";
  if (id === "invalid-URL-unit.secret") return true;
  return cause.code === "html-entity" ? id === "invalid-URL-unit.hash" : args?.character === '" "';
}

function followsFromRoot(rootCause: Draft, draft: Draft): boolean {
  if (draft === rootCause || draft.code === "invisible-character") return false;
  if (draft.severity === "error") return true;
  // A bad port in a connection string was found where its author meant it.
  if (draft.code === "port-out-of-range") return overlaps(rootCause.span, draft.span) && rootCause.code !== "host-list";
  if (overlaps(rootCause.span, draft.span) || contains(draft.span, rootCause.span)) return true;
  return rootCause.code === "password-delimiter" || rootCause.id === "wrapped-url.label";
}

/** Marks what only follows from another finding, so that one cause is shown once. Nothing is dropped. */
export function markCauses({ drafts, rootCause }: Collector): void {
  const causes = drafts.filter(({ code, severity }) => severity === "error" || EXPLAINED.has(code));
  for (const draft of drafts) {
    const cause =
      rootCause && followsFromRoot(rootCause, draft) ? rootCause : causes.find((other) => explains(other, draft));
    if (cause) draft.causedBy = cause.code;
  }
}
