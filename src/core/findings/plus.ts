// A "+" in a query is nearly always a space. These are the values in which it isn't.
import { decodeLenient } from "../codec/utf8-decode.js";
import { valueEscaping } from "../syntax/connection-options.js";
import { isDigest } from "../syntax/signatures.js";
import { lazyPattern } from "../text/lazy-pattern.js";
import type { Span } from "../text/span.js";
import type { Collector, Details } from "./collector.js";
import { type Mended, mendMatches, spanOfMatches } from "./matches.js";
import type { FindingId } from "./messages.js";
import type { Subject } from "./subject.js";
import { FREE_TEXT_NAME, forEachValue, type Value } from "./values.js";

type Pair = readonly [name: string, value: string | null];

const EMAIL_ADDRESS = lazyPattern(
  "^[\\p{L}\\p{N}_.'-]+(?:\\+[\\p{L}\\p{N}_.=-]*){1,3}@[\\p{L}\\p{N}-]+\\.[\\p{L}\\p{N}.-]+$",
  "u",
);
const PHONE_NUMBER = lazyPattern("^(?:tel:|sms:|whatsapp:)?\\+[1-9۱-۹१-९](?:[ +().-]{0,2}\\p{Nd}){6,14}$", "u");
// The lookbehind tells "08:00+05:30" from a date, a space and a time.
const ZONE_PLUS =
  /(?<=(?:\d\d(?::|%3a)\d\d|T\d{2,6})(?:\.\d{1,9})?)\+(?=(?:0\d|1[0-4])(?:(?::|%3a)?[034][05])?(?![\d:-]|%3a))|(?<=\b(?:GMT|UTC))\+(?=\d)|^\+(?=(?:0\d|1[0-4])(?::|%3a)?[034][05]$)/gi;
const WORD = /^(?:[A-Z]?[a-z]+){0,3}(?:[A-Z]+)?\d*$/;

function isBase64(text: string): boolean {
  if (text.length < 8 || !/^[A-Za-z\d+/]+={0,2}$/.test(text)) return false;
  if (text.endsWith("=")) return /[A-Za-z]/.test(text) && (text.length % 4 === 0 || text.endsWith("=="));
  return text.length >= 12 && isNoise(text);
}

/** Words are short and keep to one case. Random text has long runs that keep switching. */
function isNoise(text: string): boolean {
  const runs = text.slice(0, 512).split(/[+/]/);
  const noise = runs.filter(
    (run) => run.length >= 7 && /[a-z]/.test(run) && /[A-Z]/.test(run) && (run.length > 24 || !WORD.test(run)),
  );
  return noise.join("").length * 2 > Math.min(text.length, 512);
}

/** Two bare times in order, as in `09:00+12:00`, are more likely opening hours than a time and its zone. */
function isTimeRange(written: string): boolean {
  const [, from, to] = /(?:^|[a-zA-Z]\+)(\d\d)(?::|%3[aA])\d\d\+(\d\d)(?::|%3[aA])/.exec(written) ?? [];
  return Number(from) < Number(to);
}

function classify(name: string, written: string): [FindingId, RegExp] | null {
  if (written.search(ZONE_PLUS) >= 0 && !isTimeRange(written)) return ["plus-as-space.time-zone", ZONE_PLUS];
  // Whoever wrote %2B knew the difference, so a bare "+" beside it is a space.
  if (/%2b/i.test(written)) return null;
  const text = decodeLenient(written.toWellFormed());
  if (PHONE_NUMBER().test(text)) return ["plus-as-space.phone", /(?<=^|:|%3a)\+/gi];
  if (isBase64(text)) return ["plus-as-space.base64", /\+/g];
  const isEmail =
    !FREE_TEXT_NAME.test(name) && text.length < 2000 && text.split(/[,;]/).some((item) => EMAIL_ADDRESS().test(item));
  return isEmail ? ["plus-as-space.email", /(?<![,;]|%2c|%3b)\+/gi] : null;
}

/** Never safe, since which "+" is a plus is a guess. */
function escapePlus({ replacement }: Mended): Details {
  return { replacement, applicability: { changesEscapes: true } };
}

const SPACES = / |%20/g;

/** A signature that was decoded by form rules and then written out again has spaces where its pluses were. */
function checkLostPlus(subject: Subject, findings: Collector, value: Value): void {
  const { written, start, name } = value;
  if (written.length < 16 || /%2b/i.test(written) || FREE_TEXT_NAME.test(name)) return;
  const spaced = subject.decode(written, false);
  const text = spaced.replaceAll(" ", "+");
  if (text.length < 16 || !isBase64(text) || /^(?:Basic|Bearer|Token) /i.test(spaced)) return;
  const isWhole = text.length % 4 === 0;
  const isSure = isDigest(name, text)
    ? isWhole || isNoise(text)
    : isNoise(text) && isWhole && (text.endsWith("=") || subject.touchesSecret(value));
  const found = isSure && mendMatches(written, start, SPACES, () => "%2B");
  if (found) findings.add("warning", "plus-as-space.lost", found, escapePlus(found));
}

// `/files/annual+report.pdf`. In `/c++/`, `/v1.2+build` and `/image/svg+xml`, nobody means a space.
const WORDS_IN_FILE_NAME = lazyPattern(
  "^[^+]*[\\p{L}\\p{M}\\d]\\+[\\p{L}\\d%(].*\\.(?:pdf|docx?|xlsx?|pptx?|txt|csv|zip|png|jpe?g|gif|webp|mp[34])$",
  "iu",
);

function classifyInPath(hostname: string, written: string, isLast: boolean): FindingId | null {
  if (/(?:^|\.)s3[.-](?:[\w.-]+\.)?amazonaws\.com$/.test(hostname.slice(-100))) return "plus-in-path.s3";
  return isLast && written.length < 1000 && WORDS_IN_FILE_NAME().test(written) ? "plus-in-path" : null;
}

function checkPlusInPath({ parts, url }: Subject, findings: Collector, { written, start, end }: Value): void {
  const id = classifyInPath(url?.hostname ?? "", written, end === parts.pathname?.end);
  if (id) findings.add("note", id, spanOfMatches(written, start, /\+/g) as Span);
}

/** Whether a "+" in these parts of a web address, as written, may draw a finding. */
export function hasDoubtfulPlus(hostname: string, path: string, pairs: readonly Pair[]): boolean {
  if (path.includes("+") && classifyInPath(hostname, path.slice(path.lastIndexOf("/") + 1), true)) return true;
  return pairs.some(([name, value]) => value?.includes("+") && classify(name, value));
}

export function checkPlusSigns(subject: Subject, findings: Collector): void {
  const { rules } = subject;
  if (!rules.plusIsSpace) return;
  forEachValue(subject, /[+ ]|%20/, (value) => {
    const { place, written, start, name } = value;
    if (place === "value" && valueEscaping(rules, name) !== "form") return;
    if (place === "value" && written.search(SPACES) >= 0) checkLostPlus(subject, findings, value);
    if (!written.includes("+")) return;
    if (place === "segment" && rules.family === "web") checkPlusInPath(subject, findings, value);
    const kind = place === "value" ? classify(name, written) : null;
    const found = kind && mendMatches(written, start, kind[1], () => "%2B");
    if (kind && found) findings.add("warning", kind[0], found, escapePlus(found));
  });
}
