// Judges a URL that stands in a document, where much that would be wrong in a list is meant.
import type { FoundKind } from "../document/types.js";
import type { Severity } from "../findings/collector.js";
import { isAcceptedByItsDriver } from "../findings/drivers.js";
import { DOES_NOTHING } from "../findings/injection.js";
import { redact } from "../secrets/redact.js";
import { fillPlaceholders, findPlaceholders, isNoAddress } from "../syntax/placeholders.js";
import { findProtocolEnd, startsWithSchemeAndSlashes } from "../syntax/scheme.js";
import { rulesFor } from "../syntax/schemes.js";
import { applyEdits, contains, overlaps, type Span } from "../text/span.js";
import { type CheckedFinding, type CheckOptions, checkUrl } from "./check.js";
import { checkLinkText } from "./link-text.js";
import { isSurelyQuiet } from "./quiet.js";

const ORIGIN = "https://example.test";

function isEmptyScript(url: string): boolean {
  return url.startsWith("javascript:") && DOES_NOTHING.test(url.slice("javascript:".length));
}

export interface StandingUrl {
  url: string;
  kind?: FoundKind | undefined;
  /** The text of the link whose target it is. */
  linkText?: string | undefined;
}

// `https//example.com/a`, `www.example.de` and `example.com/a`, which a browser looks for on the page's own site.
const LOST_SCHEME = /^(?:https?\/\/|www\.[\w-]+\.[a-z]{2,3}(?:\/|$)|(?:[a-z\d-]+\.)+(?:com|org|net|io)\/)/;

function hasLostScheme({ url, kind }: StandingUrl): boolean {
  return kind === "relative" && LOST_SCHEME.test(url);
}

/** What goes before the URL to make it absolute. A target such as `//xmlrpc.php` names no host. */
function prefixFor({ url, kind }: StandingUrl): string {
  if (kind === "target" && url.startsWith("/")) return ORIGIN;
  if (kind === "bare" && !startsWithSchemeAndSlashes(url)) return "https://";
  if (findProtocolEnd(url) > 0 || hasLostScheme({ url, kind })) return "";
  return url.startsWith("//") ? "https:" : url.startsWith("/") ? ORIGIN : `${ORIGIN}/`;
}

function isAboutPlaceholder(
  { originalSpan, severity, code }: CheckedFinding,
  placeholders: readonly Span[],
  pathStart: number,
): boolean {
  const judgesValue =
    severity === "error" || code === "secret-parameter" || code === "broken-data-url" || originalSpan.start < pathStart;
  return placeholders.some((placeholder) => (judgesValue ? overlaps : contains)(placeholder, originalSpan));
}

/** Only an error fails a run by default, so it is kept for what no reader can use. */
function severityIn(text: string, { severity, code }: CheckedFinding): Severity {
  if (severity !== "error") return severity;
  // S3's tools take `s3://arn:aws:s3:…`, Kafka `PLAINTEXT://:9092` and Docker `tcp://:2375`. None of them parses a URL.
  const { family } = rulesFor(text);
  if (family === "storage" || (family === "unknown" && startsWithSchemeAndSlashes(text))) return "note";
  if (!isAcceptedByItsDriver(text)) return "error";
  return code === "password-delimiter" ? "warning" : "note";
}

function lintTarget(found: StandingUrl, options: CheckOptions | undefined): CheckedFinding[] {
  const { url } = found;
  const prefix = prefixFor(found);
  const isQuiet = !options?.secretNames?.length && isSurelyQuiet(prefix + url);
  if (isQuiet || isNoAddress(url) || isEmptyScript(url) || url === ".") return [];
  const text = prefix + fillPlaceholders(url);
  const checked = checkUrl(text, { ...options, base: undefined, nested: true });
  if (checked.length === 0) return checked;
  const placeholders = findPlaceholders(url);
  const pathStart = text.search(/(?<!:|:\/)[/?#]|$/) - prefix.length;
  const masked = (shown: string): string =>
    options?.redact === false ? shown : redact(shown, { names: options?.secretNames });
  const inUrl = (index: number): number => Math.max(index - prefix.length, 0);

  return checked.flatMap((original) => {
    const finding = {
      ...original,
      originalSpan: { start: inUrl(original.originalSpan.start), end: inUrl(original.originalSpan.end) },
    };
    const { originalSpan, isNested } = finding;
    if (isAboutPlaceholder(finding, placeholders, pathStart)) return [];
    // As a relative link it parses.
    finding.severity = finding.severity === "error" && hasLostScheme(found) ? "warning" : severityIn(text, finding);
    if (text === url || isNested) return finding;
    const { fix: _fix, replacement: _replacement, originalReplacement, ...rest } = finding;
    const canFix =
      originalReplacement !== undefined &&
      original.originalSpan.start >= prefix.length &&
      !placeholders.some((span) => overlaps(span, originalSpan));
    const fixed = canFix && {
      originalReplacement,
      fix: masked(applyEdits(url, [{ ...originalSpan, text: originalReplacement }])),
    };
    return { ...rest, input: masked(url), ...fixed };
  });
}

/** The findings of a URL in a document, nested URLs included. Placeholders and relative links are no fault. */
export function lintUrl(found: StandingUrl, options?: CheckOptions): CheckedFinding[] {
  const { url, linkText } = found;
  const findings = lintTarget(found, options);
  return linkText ? [...checkLinkText(url, linkText, options), ...findings] : findings;
}
