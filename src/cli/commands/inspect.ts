import type { Command } from "commander";
import { inspect } from "../../index.js";
import type { Job, Place } from "../bulk/job.js";
import { reportBadLine, requireUtf8, unparsable } from "../bulk/refusals.js";
import { runJob } from "../bulk/run.js";
import { drawReport } from "../draw/report.js";
import { jsonLine, openScreen } from "../draw/screen.js";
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

type Options = InputOptions & ReadingOptions & ShowOptions;

function inspectJob({ base, charset, json, showSecrets }: Options): Job {
  const screen = openScreen();
  let isFirst = true;
  const run = (text: string, place: Place): string => {
    requireUtf8(text);
    const report = inspect(text, { base, charset, redact: !json && !showSecrets });
    if (report.href === null) {
      // The report of an argument says it all. In a long output, a bad line must be easy to find.
      if (place.isArgument) markFailed();
      else reportBadLine(place, text, unparsable(text, base));
    }
    if (json) return `${jsonLine(report)}\n`;
    const lines = drawReport(report, screen);
    const mayBeCommand = isFirst && place.isArgument && report.href === null && /^[a-z-]+$/.test(text);
    if (mayBeCommand) lines.push("", screen.paint("dim", "If a command was meant, urlens --help lists them."));
    if (!isFirst) lines.unshift("", screen.paint("dim", "─".repeat(screen.width)), "");
    isFirst = false;
    return `${lines.join("\n")}\n`;
  };
  return { takes: "urls", gives: "records", run };
}

export function addInspect(program: Command): void {
  const command = program
    .command("inspect", { isDefault: true })
    .summary("show its parts and what is wrong with it (the default)")
    .description('Show what a URL really is, and what is wrong with it. The word "inspect" can be left out.')
    .argument("[url...]")
    .option("--json", "print each whole report as JSON, secrets included")
    .addOption(baseOption())
    .addOption(charsetOption())
    .addOption(showSecretsOption())
    .action((urls: string[], options: Options) => runJob(inspectJob(options), urls, options));
  addExamples(addInputOptions(command), [
    "urlens 'HTTPS://München.de:443/a/../b?tag=a&tag=b#x'",
    "urlens --base https://example.test/a/b/ '../c?x=1'",
    "urlens --charset shift_jis 'https://example.test/?q=%93%8C%8B%9E'",
    "urlens inspect --json --file urls.txt",
  ]);
}
