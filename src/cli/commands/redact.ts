import type { Command } from "commander";
import { redact, redactText } from "../../index.js";
import { MASK, redactDocument } from "../../internal.js";
import { withImpliedScan } from "../bulk/file-arguments.js";
import type { Job } from "../bulk/job.js";
import { runJob } from "../bulk/run.js";
import { plural } from "../draw/layout.js";
import {
  addExamples,
  addFolderOptions,
  addInputOptions,
  addScanOption,
  addWriteOptions,
  baseOption,
  type InputOptions,
  type ShowOptions,
  secretNameOption,
  syntaxOption,
} from "../options.js";
import { flushStreams, printMessage } from "../output/streams.js";

const MOST_NAMED = 10;
// Nobody looks for a secret in these, so they are named last.
const MEDIA_FILE = /\.(?:png|jpe?g|gif|webp|avif|ico|woff2?|[ot]tf|eot|mp[34]|webm)$/i;

function listUnread(unread: readonly string[]): string {
  const ordered = unread.toSorted((a, b) => Number(MEDIA_FILE.test(a)) - Number(MEDIA_FILE.test(b)));
  const rest = ordered.length > MOST_NAMED ? ` and ${ordered.length - MOST_NAMED} more` : "";
  return unread.length === 0 ? "" : ` Not read: ${ordered.slice(0, MOST_NAMED).join(", ")}${rest}.`;
}

async function redactAll(texts: string[], options: InputOptions & ShowOptions): Promise<void> {
  const settings = { names: options.secretName };
  const unread: string[] = [];
  const showsDiff = options.diff === true && !options.write;
  let count = 0;
  const run: Job["run"] = (text, { isArgument, format, file }) => {
    if (!format) {
      const masked = (isArgument ? redact : redactText)(text, settings);
      if (masked !== text) count += Math.max(masked.split(MASK).length - text.split(MASK).length, 1);
      return masked;
    }
    const redaction = redactDocument(text, format, settings, showsDiff);
    count += redaction.count;
    const { binaryBodies } = redaction;
    if (binaryBodies > 0) unread.push(`${binaryBodies} binary ${binaryBodies === 1 ? "body" : "bodies"} in ${file}`);
    return redaction.text;
  };
  const job: Job = { takes: "text", gives: "in-place", run, leavesUnread: (name) => unread.push(name) };
  await runJob(job, texts, options.syntax && texts.length === 0 ? { ...options, scan: true } : options);
  flushStreams();
  printMessage(`${showsDiff ? "Found" : "Masked"} ${plural(count, "secret")}.${listUnread(unread)}`);
}

export function addRedact(program: Command): void {
  const command = program
    .command("redact")
    .summary("mask passwords, tokens and keys in any text")
    .description(
      "Mask the secrets of URLs, connection strings, headers and curl commands, in any text or HAR file. Every other byte stays.",
    )
    .argument("[url...]", "URLs, or files; without any, lines are read")
    .addOption(secretNameOption())
    .addOption(syntaxOption())
    // Every line command takes a base. Masking needs none, and leaves relative URLs relative.
    .addOption(baseOption().hideHelp())
    .action((texts: string[], options: InputOptions) =>
      redactAll(texts, withImpliedScan(texts, options, !options.write && !options.diff)),
    );
  addExamples(addFolderOptions(addScanOption(addInputOptions(addWriteOptions(command)))), [
    "urlens redact 'postgres://app:ab#cd@db.example.test/main'",
    "urlens redact --secret-name invite --file access.log",
    "urlens redact capture.har",
    "urlens redact --column url --file links.csv",
  ]);
}
