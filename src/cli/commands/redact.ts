import type { Command } from "commander";
import { redact } from "../../index.js";
import type { Job } from "../bulk/job.js";
import { runJob } from "../bulk/run.js";
import { addExamples, addInputOptions, baseOption, type InputOptions } from "../options.js";

/** What cannot even be searched for secrets is withheld. */
function redactOrWithhold(text: string): string {
  try {
    return redact(text);
  } catch {
    return "";
  }
}

const REDACT: Job = { takes: "urls", gives: "in-place", run: (text) => redact(text), salvage: redactOrWithhold };

export function addRedact(program: Command): void {
  const command = program
    .command("redact")
    .summary("mask passwords, tokens and keys")
    .description("Mask passwords and the values of secret-looking parameters. The URL need not parse.")
    .argument("[url...]", "without any, lines are read")
    // Every line command takes a base. Masking needs none, and leaves relative URLs relative.
    .addOption(baseOption().hideHelp())
    .action((urls: string[], options: InputOptions) => runJob(REDACT, urls, options));
  addExamples(addInputOptions(command), [
    "urlens redact 'postgres://app:ab#cd@db.example.test/main'",
    "urlens redact --column url --file links.csv",
  ]);
}
