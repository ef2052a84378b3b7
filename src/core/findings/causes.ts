import { overlaps } from "../text/span.js";
import type { Collector, Draft } from "./collector.js";

const IPV4_SPELLINGS = ["IPv4-empty-part", "IPv4-too-few-parts", "IPv4-non-decimal-part", "IPv4-out-of-range-part"];
const SLASH_ERRORS = ["invalid-reverse-solidus", "special-scheme-missing-following-solidus"];

/** For each code, the codes that it accounts for where their spans overlap. */
const EXPLAINS: ReadonlyMap<string, readonly string[]> = new Map([
  ["stray-percent", ["invalid-URL-unit", "stacks-disagree"]],
  ["invalid-bytes", ["stacks-disagree"]],
  ["html-entity", ["stacks-disagree", "repeated-key", "params-in-fragment", "invalid-URL-unit"]],
  ["invisible-character", ["invalid-URL-unit", "domain-to-ASCII", "domain-percent-encoded", "disguised-ipv4"]],
  ["disguised-ipv4", [...IPV4_SPELLINGS, "domain-percent-encoded", "domain-to-ASCII"]],
  ["IPv4-empty-part", ["domain-to-ASCII"]],
  ["userinfo-as-host", ["invalid-credentials"]],
  ["multiple-at-signs", ["invalid-credentials"]],
  ["backslash-host", SLASH_ERRORS],
  ["lone-surrogate", ["domain-to-ASCII"]],
]);

function explains(cause: Draft, effect: Draft): boolean {
  // Only the root cause accounts for a failure.
  if (effect.severity === "error") return false;
  if (cause.severity === "error" && effect.id === "domain-to-ASCII.strict") return true;
  return EXPLAINS.get(cause.code)?.includes(effect.code) === true && overlaps(cause.span, effect.span);
}

/** Marks what only follows from another finding, so that one cause is shown once. Nothing is dropped. */
export function markCauses({ drafts, rootCause }: Collector, followsFromRoot: (draft: Draft) => boolean): void {
  const invalidUnits = new Set<unknown>();
  for (const draft of drafts) {
    const cause =
      rootCause && draft !== rootCause && followsFromRoot(draft)
        ? rootCause
        : drafts.find((other) => explains(other, draft));
    if (cause) draft.causedBy = cause.code;
    else if (draft.code === "invalid-URL-unit" && draft.id !== "invalid-URL-unit.percent") {
      // A query full of brackets is one habit, not twenty mistakes.
      const kind = String(draft.args?.character).replace("]", "[").replace("}", "{");
      if (invalidUnits.has(kind)) draft.causedBy = draft.code;
      invalidUnits.add(kind);
    }
  }
}
