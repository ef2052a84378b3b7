import { type Command, InvalidArgumentError } from "commander";
import { applyFixes, FINDING_CODES, type Finding, inspect, redact, type Severity } from "../../index.js";
import { type Job, locate, type Place } from "../bulk/job.js";
import { notUtf8 } from "../bulk/refusals.js";
import { runJob } from "../bulk/run.js";
import { plural } from "../draw/layout.js";
import { type Paint, paintFor, SEVERITY_COLOURS } from "../draw/paint.js";
import { markFailed } from "../failure.js";
import {
  addExamples,
  addInputOptions,
  baseOption,
  charsetOption,
  type InputOptions,
  type ReadingOptions,
  type ShowOptions,
  showSecretsOption,
} from "../options.js";
import { reveal, toJson } from "../output/escape.js";
import { flushStreams, printMessage } from "../output/streams.js";
import { findRawByte } from "../raw-bytes.js";

interface CheckOptions extends InputOptions, ReadingOptions, ShowOptions {
  failOn?: string[];
  ignore?: string[];
  fix?: string[];
}

const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

/** Reads a list with commas, and adds it to those of the option's earlier uses. */
function listOf(words: readonly string[]): (text: string, earlier: string[] | undefined) => string[] {
  const known = [...words, ...FINDING_CODES];
  return (text, earlier = []) => [
    ...earlier,
    ...text.split(",").map((name) => {
      const found = known.find((code) => code.toLowerCase() === name.trim().toLowerCase());
      if (!found) throw new InvalidArgumentError(`Each must be one of: ${known.join(", ")}.`);
      return found;
    }),
  ];
}

/** The reader carries a byte that isn't UTF-8 as a lone surrogate. The file holds no surrogate, so name the byte. */
function nameRawBytes(finding: Finding, text: string): Finding {
  if (finding.code !== "lone-surrogate" || findRawByte(text) < 0) return finding;
  const { severity, span } = finding;
  return {
    code: "invalid-bytes",
    severity,
    span,
    messageId: "invalid-bytes",
    args: {},
    message: notUtf8(text).message,
  };
}

class Checker {
  readonly #options: CheckOptions;
  readonly #failing: ReadonlySet<string>;
  readonly #paint: Paint;
  readonly #counts = new Map<string, { severity: Severity; code: string; count: number }>();
  #urls = 0;

  constructor(options: CheckOptions) {
    this.#options = options;
    // A severity also stands for the graver ones.
    const withGraver = (name: string): string[] => [
      name,
      ...SEVERITIES.slice(0, SEVERITIES.indexOf(name as Severity) + 1),
    ];
    this.#failing = new Set((options.failOn ?? ["error"]).flatMap(withGraver));
    this.#paint = paintFor(options.fix ? 2 : 1);
  }

  #isShown({ code, severity, causedBy }: Finding): boolean {
    const { ignore } = this.#options;
    return causedBy === undefined && !ignore?.includes(code) && !ignore?.includes(severity);
  }

  #count({ code, severity }: Finding): void {
    const key = `${severity} ${code}`;
    const entry = this.#counts.get(key) ?? { severity, code, count: 0 };
    entry.count++;
    this.#counts.set(key, entry);
    if (this.#failing.has(severity) || this.#failing.has(code)) markFailed();
  }

  /** One line for each finding of a URL. */
  check(text: string, place: Place): string[] {
    const { base, charset, json, showSecrets } = this.#options;
    this.#urls++;
    const plain = inspect(text, { base, charset });
    if (plain.findings.length === 0) return [];
    // Places come from the URL as it stands in the file, and words from the masked one.
    const shown = showSecrets || redact(text) === text ? plain : inspect(text, { base, charset, redact: true });
    return plain.findings.flatMap(({ span }, index) => {
      const finding = nameRawBytes(shown.findings[index] as Finding, text);
      if (!this.#isShown(finding)) return [];
      this.#count(finding);
      const { severity, code, message, fix } = finding;
      const { file } = place;
      const { line, column } = locate(place, text, span.start);
      if (json) return toJson({ file, line, column, severity, code, message, input: shown.input, fix });
      const label = this.#paint(SEVERITY_COLOURS[severity], severity);
      return `${file}:${line}:${column}: ${label}: ${reveal(message)} ${this.#paint("dim", `[${code}]`)}`;
    });
  }

  summary(): string[] {
    const entries = [...this.#counts.values()].sort(
      (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.count - a.count,
    );
    const total = entries.reduce((sum, { count }) => sum + count, 0);
    const digits = String(total).length;
    return [
      `${total === 0 ? "No findings" : plural(total, "finding")} in ${plural(this.#urls, "URL")}.`,
      ...entries.map(
        ({ severity, code, count }) => `  ${String(count).padStart(digits)}  ${severity.padEnd(7)}  ${code}`,
      ),
    ];
  }
}

function checkJob(checker: Checker): Job {
  const run = (text: string, place: Place): string =>
    checker.check(text, place).reduce((all, line) => `${all}${line}\n`, "");
  return { takes: "urls", gives: "records", run };
}

/** The output is the lines, so what is still wrong with them goes to standard error. */
function fixJob(checker: Checker, codes: readonly string[], { base, charset }: CheckOptions): Job {
  // In a line, what looks like a lone surrogate is a byte that must stay.
  const safeCodes = codes.filter((code) => code !== "lone-surrogate");
  const run = (text: string, place: Place): string => {
    const fixed = applyFixes(text, safeCodes, { base, charset });
    for (const line of checker.check(fixed, place)) printMessage(line);
    return fixed;
  };
  return { takes: "urls", gives: "in-place", run };
}

async function check(urls: string[], options: CheckOptions): Promise<void> {
  const checker = new Checker(options);
  await runJob(options.fix ? fixJob(checker, options.fix, options) : checkJob(checker), urls, options);
  flushStreams();
  for (const line of checker.summary()) printMessage(line);
}

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .summary("list what is wrong with each URL, or fix it")
    .description("List findings as file:line:column. A count for each code follows on standard error.")
    .argument("[url...]", "without any, lines are read")
    .option(
      "--fail-on <list>",
      "exit 1 on these codes, or from this severity up: error (the default), warning, note or never",
      listOf([...SEVERITIES, "never"]),
    )
    .option("--ignore <list>", "leave out these codes or severities", listOf(SEVERITIES))
    .option(
      "--fix <codes>",
      "print the input with these codes fixed, and list what is left on standard error",
      listOf([]),
    )
    .option("--json", "print an object for each finding")
    .addOption(baseOption())
    .addOption(charsetOption())
    .addOption(showSecretsOption())
    .action(check);
  addExamples(addInputOptions(command), [
    "urlens check 'https://example.test/?off=30%'",
    "urlens check --fail-on warning --ignore secret-parameter --file urls.txt",
    "urlens check --fix html-entity,stray-percent --column url --file links.csv",
  ]);
}
