// Kept apart from its options, so that a lone URL is answered without loading the option parser.
import { inspect } from "../../index.js";
import type { Job, Place } from "../bulk/job.js";
import { reportBadLine, requireUtf8, unparsable } from "../bulk/refusals.js";
import { runJob } from "../bulk/run.js";
import { drawReport } from "../draw/report.js";
import { jsonLine, openScreen } from "../draw/screen.js";
import { markFailed } from "../failure.js";
import type { InputOptions, ReadingOptions, ShowOptions } from "../options.js";

export type InspectCommandOptions = InputOptions & ReadingOptions & ShowOptions;

function inspectJob({ base, charset, json, showSecrets }: InspectCommandOptions): Job {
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
    if (report.input !== text) lines.push("", screen.paint("dim", "Secrets are masked. --show-secrets shows them."));
    if (mayBeCommand) lines.push("", screen.paint("dim", "If a command was meant, urlens --help lists them."));
    if (!isFirst) lines.unshift("", screen.paint("dim", "─".repeat(screen.width)), "");
    isFirst = false;
    return `${lines.join("\n")}\n`;
  };
  return { takes: "urls", gives: "records", run };
}

export function inspectUrls(urls: readonly string[], options: InspectCommandOptions): Promise<void> {
  return runJob(inspectJob(options), urls, options);
}
