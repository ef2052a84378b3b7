import type { Finding, Report, Span } from "urlens";
import { inspectBoth, nestedFindings, type ReportPair, SEVERITIES, type Secret } from "#internal";
import type { Mark } from "../ui/in-order.js";

/** One URL, plain and as it is shown. The plain report is never drawn. */
export interface Reading extends ReportPair {
  options: { base: string | undefined; charset: string };
}

export function read(
  url: string,
  base: string,
  charset: string,
  isRevealed: boolean,
  secrets?: readonly Secret[],
): Reading {
  const options = { base: base.trim() === "" ? undefined : base, charset };
  return { ...inspectBoth(url, { ...options, redact: !isRevealed }, secrets), options };
}

export function isOnScreen(finding: Finding): boolean {
  return finding.causedBy === undefined;
}

/** A finding as the page lists it. */
export interface Listed {
  finding: Finding;
  /** The URL that the finding's span counts in: this one, or one nested in it. */
  report: Report;
  /** Its place in this URL. */
  span: Span;
}

/** A URL's own findings and the errors and warnings of the URLs inside it, the gravest first. */
export function listFindings(report: Report): Listed[] {
  const own = report.findings.filter(isOnScreen).map((finding) => ({ finding, report, span: finding.span }));
  const nested = nestedFindings(report).filter(({ finding }) => finding.severity !== "note");
  return SEVERITIES.flatMap((severity) => [...own, ...nested].filter(({ finding }) => finding.severity === severity));
}

/** Notes get no mark, so that the drawing stays quiet on an ordinary URL. */
export function findingMarks(report: Report): Mark[] {
  return listFindings(report)
    .filter(({ finding }) => finding.severity !== "note")
    .map(({ span, finding }) => ({ ...span, kind: finding.severity }));
}
