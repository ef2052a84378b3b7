import { type Command, InvalidArgumentError, Option } from "commander";
import { FINDING_CODES } from "../../index.js";
import { SEVERITIES } from "../../internal.js";
import { withImpliedScan } from "../bulk/file-arguments.js";
import type { Job } from "../bulk/job.js";
import { withoutLoss } from "../bulk/loss.js";
import { runJob } from "../bulk/run.js";
import type { Baseline } from "../check/baseline.js";
import { Checker, type CheckerOptions } from "../check/checker.js";
import { Repeats } from "../check/repeats.js";
import { FORMATS, type Format, reporterFor } from "../check/reporters.js";
import { Scope } from "../check/scope.js";
import { paintFor } from "../draw/paint.js";
import { UsageError } from "../failure.js";
import {
  addExamples,
  addInputOptions,
  addScanOptions,
  addWriteOptions,
  baseOption,
  charsetOption,
  SuggestingOption,
  secretNameOption,
  showSecretsOption,
} from "../options.js";
import { flushStreams, printMessage, stderr, stdout } from "../output/streams.js";

interface Options extends CheckerOptions {
  format: Format;
  baseline?: string;
  updateBaseline?: boolean;
}

/** Takes a list of `words` and codes with commas, and adds it to those of the option's earlier uses. */
function listOption(flags: string, description: string, words: readonly string[]): Option {
  const known = [...words, ...FINDING_CODES];
  return new SuggestingOption(flags, description, () => known, { isList: true }).argParser(
    (text, earlier: string[] = []) => [
      ...earlier,
      ...text.split(",").map((name) => {
        const found = known.find((code) => code.toLowerCase() === name.trim().toLowerCase());
        if (!found) throw new InvalidArgumentError(`Each must be one of: ${known.join(", ")}.`);
        return found;
      }),
    ],
  );
}

async function openBaseline({ baseline, updateBaseline = false }: Options): Promise<Baseline | null> {
  if (baseline !== undefined) return (await import("../check/baseline.js")).Baseline.open(baseline, updateBaseline);
  if (updateBaseline) throw new UsageError("--update-baseline needs --baseline, which names the file.");
  return null;
}

async function check(urls: string[], options: Options): Promise<void> {
  const { fix, write, json, format } = options;
  const scope = new Scope(urls, options);
  const baseline = await openBaseline(options);
  const checker = new Checker(options, scope, baseline);
  const repeats = options.scan && !json && format === "text" ? new Repeats() : null;
  // When the output is the fixed text or a diff, what is still wrong goes to standard error.
  const isOutputTaken = fix !== undefined && !write;
  const out = isOutputTaken ? stderr : stdout;
  const reporter = reporterFor(json ? "json" : format, paintFor(isOutputTaken ? 2 : 1));
  const run: Job["run"] = (text, place) => {
    const fixed = fix ? checker.fix(text, place, fix) : text;
    if (write && !place.context) withoutLoss(text, fixed, true);
    for (const entry of checker.check(fixed, place)) if (!repeats?.hides(entry)) out.write(reporter.write(entry));
    return fix ? fixed : "";
  };
  const job: Job = {
    takes: "urls",
    takesCommands: !fix,
    gives: fix ? "in-place" : "records",
    run,
    shortcut: fix || options.secretName?.length ? undefined : checker.shortcut,
    leavesUnread: (file) => scope.leaveUnread(file),
  };
  await runJob(job, urls, { ...options, skips: (input) => scope.skips(input) });
  out.write(reporter.finish());
  flushStreams();
  const counts = options.updateBaseline ? [] : [...(repeats?.summary() ?? []), ...checker.summary()];
  for (const line of [...counts, ...(baseline?.finish((file) => scope.covers(file)) ?? [])]) printMessage(line);
}

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .summary("list what is wrong with each URL, or fix it")
    .description("List findings as file:line:column. A count for each code follows on standard error.")
    .argument("[url...]", "URLs, or files and folders to scan; without any, lines are read")
    .addOption(
      listOption(
        "--fail-on <list>",
        "exit 1 on these codes, or from this severity up: error (the default), warning, note or never",
        [...SEVERITIES, "never"],
      ),
    )
    .addOption(listOption("--ignore <list>", "leave out these codes or severities", SEVERITIES))
    .option("--notes", "with --scan, show notes too")
    .addOption(
      listOption(
        "--fix <codes>",
        'print the input with these codes fixed; "safe" is all that cannot change what was meant',
        ["safe"],
      ),
    )
    .option("--baseline <file>", "leave out the old findings that this file lists")
    .addOption(
      new Option("--update-baseline", "write today's findings to that file").conflicts(["match", "host", "fix"]),
    )
    .addOption(new Option("--json", "print an object for each finding").conflicts("format"))
    .addOption(new Option("--format <name>", "how findings are written").choices(FORMATS).default("text"))
    .addOption(baseOption().conflicts("scan"))
    .addOption(charsetOption())
    .addOption(showSecretsOption())
    .addOption(secretNameOption())
    .action(async (urls: string[], given: Options) => {
      const options = withImpliedScan(urls, given, given.fix !== undefined && !given.write && !given.diff);
      await check(urls, options);
      if (options.scan && !given.scan && urls.some((path) => /\.txt(?:\.gz)?$/i.test(path)))
        printMessage("A text is searched for URLs. To check each line of a list, broken ones too, give --file.");
    });
  addExamples(
    addInputOptions(addWriteOptions(addScanOptions(command))),
    [
      "urlens check 'https://example.test/?off=30%'",
      "urlens check --scan --fail-on warning .",
      "urlens check --scan --fix safe --diff docs/",
      "urlens check --fix html-entity,stray-percent --column url --file links.csv",
    ],
    "The nearest urlens.config.json holds the project's settings. Flags win.",
  );
}
