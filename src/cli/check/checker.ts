import { applyFixes, type InspectOptions, type Severity } from "../../index.js";
import {
  type CheckedFinding,
  checkUrl,
  findObjection,
  fixRepeatedly,
  judgeByRole,
  lintUrl,
  quietShortcut,
  SEVERITIES,
  type Shortcut,
  standingOf,
} from "../../internal.js";
import { BadLine } from "../bulk/job.js";
import { type DocumentContext, locate, type Place } from "../bulk/place.js";
import { notUtf8 } from "../bulk/refusals.js";
import type { ConfigOptions } from "../config/find-config.js";
import { plural } from "../draw/layout.js";
import { markFailed } from "../failure.js";
import type { InputOptions, ReadingOptions, ShowOptions } from "../options.js";
import { findRawByte } from "../raw-bytes.js";
import type { Baseline } from "./baseline.js";
import { fingerprintOf } from "./fingerprint.js";
import { LatestFindings } from "./latest.js";
import type { Entry } from "./reporters.js";
import type { Scope } from "./scope.js";

export interface CheckerOptions extends InputOptions, ReadingOptions, ShowOptions, ConfigOptions {
  failOn?: string[];
  ignore?: string[];
  notes?: boolean;
  fix?: string[];
}

/** The reader carries a byte that isn't UTF-8 as a lone surrogate. The file holds no surrogate, so name the byte. */
function nameRawBytes(finding: CheckedFinding, text: string): CheckedFinding {
  if (finding.code !== "lone-surrogate" || findRawByte(text) < 0) return finding;
  return { ...finding, code: "invalid-bytes", message: notUtf8(text).message };
}

// A "%" that opens or closes a name may be some program's: `%b`, `%user1%`, `%{host}`. That of `30%` is not.
const MAY_BE_FORMAT = /%(?![\da-f]{2})-?[a-z_{(]|%[a-z][a-z]\w{1,60}%(?![\da-f]{2})/i;

/** Code can mean what looks wrong. And `%D8%B3%D` was cut short, which escaping its last "%" would only hide. */
function isDoubtful(url: string, { code }: CheckedFinding, { context }: Place): boolean {
  if (context && MAY_BE_FORMAT.test(url) && (code === "stray-percent" || code === "invalid-URL-unit")) return true;
  return context?.occurrence.role === "code" || (code === "stray-percent" && /%[89a-f][\da-f]%[\da-f]?$/i.test(url));
}

/** Finds what is wrong with each URL of a run, and keeps count. */
export class Checker {
  readonly #options: CheckerOptions;
  readonly #reading: InspectOptions;
  readonly #failing: ReadonlySet<string>;
  readonly #counts: { severity: Severity; code: string; count: number }[] = [];
  readonly #scope: Scope;
  readonly #baseline: Baseline | null;
  readonly #latest: LatestFindings;
  #skipsQuiet: Shortcut | undefined;
  #urls = 0;

  constructor(options: CheckerOptions, scope: Scope, baseline: Baseline | null) {
    const { base, charset, showSecrets, secretName, config, failOn = config?.failOn ?? ["error"] } = options;
    this.#scope = scope;
    this.#baseline = baseline;
    this.#options = options;
    this.#reading = { base, charset, redact: !showSecrets, secretNames: secretName };
    // A log's notes are hidden, unless a flag names them. A baseline keeps those that are hidden.
    const namesNotes = options.notes || options.fix || failOn.some((name) => !/^(?:error|warning|never)$/.test(name));
    const forRecords = { ...this.#reading, notes: Boolean(baseline || namesNotes) };
    this.#latest = new LatestFindings((found) => lintUrl(found, forRecords));
    // A severity also stands for the graver ones.
    this.#failing = new Set(
      failOn.flatMap((name) => [name, ...SEVERITIES.slice(0, SEVERITIES.indexOf(name as Severity) + 1)]),
    );
  }

  #fails({ code, severity }: CheckedFinding): boolean {
    return this.#failing.has(severity) || this.#failing.has(code);
  }

  #find(url: string, { context }: Place): CheckedFinding[] {
    if (this.#options.config?.ignoresUrl(url)) return [];
    if (!context) return checkUrl(url, this.#reading);
    const { kind, linkText } = context.occurrence;
    const all =
      context.isRecord && !linkText ? this.#latest.of({ url, kind }) : lintUrl({ url, kind, linkText }, this.#reading);
    if (all.length === 0) return all;
    const found = all.filter(({ code }) => !context.ignores(code));
    return found.length === 0 || context.isRecord ? found : this.#judge(found, url, context);
  }

  #judge(found: readonly CheckedFinding[], url: string, context: DocumentContext): CheckedFinding[] {
    const standing = standingOf(context.occurrence, this.#scope.nameInProject(context.path));
    return found.flatMap((finding) => {
      const isMeant = context.isProgram && finding.mayBeMeantInCode;
      const judged: CheckedFinding = isMeant ? { ...finding, severity: "note" } : finding;
      return judgeByRole(judged, url, standing, this.#options.secretName) ?? [];
    });
  }

  /** Flags win: `--ignore` takes the place of the file's list, and a code that `--fail-on` names is never left out by it. */
  #isIgnored({ code, severity }: CheckedFinding, { file, context }: Place): boolean {
    const { ignore, failOn, config } = this.#options;
    const isIn = (names: readonly string[] = []): boolean => names.includes(code) || names.includes(severity);
    if (isIn(ignore)) return true;
    if (!config || failOn?.includes(code)) return false;
    return (!ignore && isIn(config.ignore)) || isIn(config.ignoredIn(context?.path ?? file));
  }

  #isShown(finding: CheckedFinding, place: Place): boolean {
    const { scan, notes } = this.#options;
    if (this.#isIgnored(finding, place)) return false;
    return finding.severity !== "note" || !scan || notes || this.#fails(finding);
  }

  #count(finding: CheckedFinding): void {
    const { code, severity } = finding;
    const entry = this.#counts.find((known) => known.code === code && known.severity === severity);
    if (entry) entry.count++;
    else this.#counts.push({ severity, code, count: 1 });
    if (this.#fails(finding)) markFailed();
  }

  /** Only counts the lines of a list that have nothing to report. */
  readonly shortcut: Shortcut = (lines, { accept, decline }) => {
    this.#skipsQuiet ??= quietShortcut();
    const count = (result: Uint8Array, lineCount: number): void => {
      this.#urls += lineCount;
      accept(result, lineCount);
    };
    return this.#skipsQuiet(lines, { accept: count, decline });
  };

  check(url: string, place: Place): Entry[] {
    this.#urls++;
    const found = this.#find(url, place);
    if (found.length === 0) return [];
    if (this.#options.skipBad && found.some(({ severity }) => severity === "error")) throw new BadLine("");
    let known: string | undefined;
    const fingerprint = (): string => (known ??= fingerprintOf(url, this.#options.secretName));
    return found.flatMap((raw) => {
      const finding = nameRawBytes(raw, url);
      const isShown = this.#isShown(finding, place);
      if (this.#baseline?.accepts(place.file, finding.code, fingerprint(), isShown) || !isShown) return [];
      this.#count(finding);
      const { severity, code, input, fix, isNested, originalSpan: span } = finding;
      const message = isNested ? `In the URL inside this value: ${finding.message}` : finding.message;
      const { line, column } = locate(place, url, span.start);
      return {
        file: place.file,
        line,
        column,
        severity,
        code,
        message,
        input,
        fix,
        url,
        span,
        end: () => locate(place, url, span.end),
        fingerprint,
      };
    });
  }

  /** `wanted` holds codes, and perhaps `safe`. */
  fix(url: string, place: Place, wanted: readonly string[]): string {
    // In a line, what looks like a lone surrogate is a byte that must stay.
    const codes = wanted.filter((code) => code !== "lone-surrogate" && code !== "safe");
    const isWanted = (finding: CheckedFinding): boolean =>
      codes.includes(finding.code) ||
      (wanted.includes("safe") &&
        finding.hasSafeFix &&
        !isDoubtful(url, finding, place) &&
        this.#isShown(finding, place));
    if (this.#options.config?.ignoresUrl(url)) return url;
    const named = place.context || codes.length === 0 ? url : applyFixes(url, codes, this.#reading);
    if (!place.context && !wanted.includes("safe")) return named;
    const fixed = fixRepeatedly(named, (text) =>
      this.#find(text, place)
        .filter(isWanted)
        .map((finding) => ({ span: finding.originalSpan, replacement: finding.originalReplacement })),
    );
    // What stays unfixed is reported as a finding.
    return fixed !== url && place.context && findObjection(place.context.occurrence, fixed.slice(place.added))
      ? url
      : fixed;
  }

  summary(): string[] {
    const entries = [...this.#counts].sort(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.count - a.count,
    );
    const total = entries.reduce((sum, { count }) => sum + count, 0);
    const noun = this.#baseline ? "new finding" : "finding";
    const digits = String(total).length;
    return [
      `${total === 0 ? `No ${noun}s` : plural(total, noun)} in ${plural(this.#urls, "URL")}.`,
      ...entries.map(
        ({ severity, code, count }) => `  ${String(count).padStart(digits)}  ${severity.padEnd(7)}  ${code}`,
      ),
    ];
  }
}
