import { stacksDisagree } from "../stacks/disagreement.js";
import { isSignature } from "../syntax/signatures.js";
import { type Span, textAt } from "../text/span.js";
import type { Collector } from "./collector.js";
import { mendMatches, spanOfMatches } from "./matches.js";
import type { Subject } from "./subject.js";
import { FREE_TEXT_NAME, forEachValue } from "./values.js";

/** Several stacks refuse or cut a query long before it has this many names. */
const MAX_NAMES = 10_000;

interface Name {
  first: Span;
  second: Span | null;
  count: number;
  hasValue: boolean;
}

function countNames(subject: Subject): Name[] {
  const seen = new Map<string, Name>();
  subject.forEachPair((pair) => {
    const written = subject.input.slice(pair.start, pair.nameEnd);
    const decoded = subject.decode(written, true);
    // Different bytes that aren't text all read as U+FFFD.
    const name = decoded.includes("\uFFFD") ? written.toUpperCase() : decoded;
    const earlier = seen.get(name);
    if (earlier) {
      earlier.count++;
      earlier.second ??= { start: pair.start, end: pair.nameEnd };
    } else if (seen.size < MAX_NAMES) {
      seen.set(name, { first: pair, second: null, count: 1, hasValue: pair.nameEnd < pair.end - 1 });
    }
  });
  return [...seen.values()];
}

/** Stacks do differ on `?raw` and `?q=`, but only in how they say "nothing", which no one would act on. */
function checkStacks(subject: Subject, findings: Collector, search: Span): void {
  const { url } = subject;
  const names = countNames(subject);
  const repeated = names.filter(({ second }) => second !== null);
  for (const { second, count } of repeated) findings.add("note", "repeated-key", second as Span, { args: { count } });
  if (!url || !stacksDisagree(url.search.slice(1))) return;
  const withValues = names.filter(({ hasValue }) => hasValue).map(({ first }) => subject.text(first));
  const differOnValues = withValues.length > 0 && stacksDisagree(withValues.join("&"));
  if (!differOnValues && repeated.length === 0) return;
  const draft = findings.keep("note", "stacks-disagree", search);
  if (!differOnValues) draft.causedBy = "repeated-key";
}

// `?id=42?ref=mail`, or `??id=42`
const QUESTION_BEFORE_NAME = /\?(?=[a-z_][\w.[\]-]{0,60}=)/gi;
// What stands before the "?" of a nested URL: a path, a scheme, a host or a file.
const NESTED_START = /[/:]|%2f|%3a|\.[a-z]{2,5}$/i;

function checkQuestionMarks(subject: Subject, findings: Collector, search: Span): void {
  if (subject.input[search.start + 1] === "?" && subject.input[search.start + 2] !== "?") {
    const second = { start: search.start + 1, end: search.start + 2 };
    if (/^\w+=/.test(subject.input.slice(second.end, second.end + 64)))
      findings.add("warning", "second-question-mark", second, { replacement: "" });
  }
  forEachValue(subject, /\?/, ({ place, written, start, end, name }) => {
    if (place !== "value" || (subject.touchesSecret({ start, end }) && /pass|pwd/i.test(name))) return;
    const before = written.slice(0, written.indexOf("?"));
    if (NESTED_START.test(before)) {
      // A URL with a query that was put in unescaped loses all but its first parameter to the outer URL.
      const losesParameters = end < search.end - 1 && /^(?:https?:\/\/|\/)[^?]*\?[^?=]*=/i.test(written);
      if (losesParameters) findings.add("note", "unescaped-nested-url", { start, end });
    } else if (!(FREE_TEXT_NAME.test(name) && /[+ ]|%20/.test(written.slice(before.length)))) {
      const found = mendMatches(written, start, QUESTION_BEFORE_NAME, () => "&");
      if (found) findings.add("warning", "second-question-mark", found, { replacement: found.replacement });
    }
  });
}

/** Where a fragment's own parameters start: after the `?` of a route, or at once in `#a=1&b=2`. Otherwise -1. */
export function findFragmentQuery(fragment: string): number {
  const question = fragment.indexOf("?");
  if (/^#[\w.%[\]-]+=/.test(fragment)) return 1;
  return question >= 0 && (/^#!?\//.test(fragment) || fragment.includes("=", question)) ? question + 1 : -1;
}

/** `#/list?page=2` and `#page=2` are for the page's script. `#top?utm_source=a` was meant for the server. */
function checkFragment({ input, parts }: Subject, findings: Collector, hash: Span): void {
  const fragment = textAt(input, hash);
  const lastPair = parts.search ? input.slice(Math.max(hash.start - 200, parts.search.start), hash.start) : "";
  if (/=[^&]*$/.test(lastPair) && /^#[^/!=?&;]*&[\w.[\]-]+=/.test(fragment)) {
    // In `?colour=#fff&size=2` the "#" is surely data. In `?a=1#top&b=2`, it may be an anchor that was added to.
    const mark = { start: hash.start, end: hash.start + 1 };
    if (lastPair.endsWith("=")) findings.add("warning", "params-in-fragment.value", mark, { replacement: "%23" });
    else findings.add("note", "params-in-fragment", { start: hash.start + fragment.indexOf("&") + 1, end: hash.end });
    return;
  }
  const anchor = /^#[\w.:%-]*\?(?=[\w.[\]-]+=)|^#!?\/[^?]*\?(?=utm_)/.exec(fragment)?.[0];
  if (anchor && anchor !== "#?")
    findings.add("note", "params-in-fragment", { start: hash.start + anchor.length, end: hash.end });
}

// The token of a status badge only shows the badge, and is made to stand in a README.
const BADGE = /^https:\/\/(?:img\.shields\.io\/[^?#]*|[^?#]*\/badge(?:\.svg)?)\?(?:[^#]*&)?token=$/;

// A presigned URL made with temporary credentials holds their token beside its signature.
const SIGNERS_TOKEN = /^(?:x-\w+-)?security-token$/i;

function checkSecrets({ input, secrets, rules }: Subject, findings: Collector): void {
  const id = rules.family === "web" ? "secret-parameter" : "secret-parameter.other";
  const nameOf = ({ start }: Span): string =>
    /[?&]([\w-]+)=$/.exec(input.slice(Math.max(start - 40, 0), start))?.[1] ?? "";
  const signature = secrets.find((secret) => isSignature(nameOf(secret), textAt(input, secret)));
  for (const secret of secrets) {
    if (secret.kind === "path") findings.add("warning", "secret-parameter.token", secret);
    if (secret.kind !== "parameter" || (secret.start < 500 && BADGE.test(input.slice(0, secret.start)))) continue;
    if (secret === signature) findings.add("warning", "secret-parameter.signature", secret);
    else if (!signature || !SIGNERS_TOKEN.test(nameOf(secret))) findings.add("warning", id, secret);
  }
}

export function checkParameters(subject: Subject, findings: Collector): void {
  const { input, parts, rules } = subject;
  const isWeb = rules.family === "web";
  const { search, hash } = parts;
  const hasParameters = rules.hasParams && rules.decodesEscapes && rules.optionSeparator === "&";
  if (search && hasParameters && input.includes("?", search.start + 1)) checkQuestionMarks(subject, findings, search);
  if (search && isWeb && subject.wantsNotes) checkStacks(subject, findings, search);
  if (hash && isWeb && input.includes("=", hash.start)) checkFragment(subject, findings, hash);
  if (subject.secrets.length > 0) checkSecrets(subject, findings);
  if (!isWeb) return;
  forEachValue(subject, /%2f/i, ({ place, written, start }) => {
    if (place === "segment") findings.add("note", "encoded-slash", spanOfMatches(written, start, /%2f/gi) as Span);
  });
}
