import { type Command, Option } from "commander";
import { parse, tryParse } from "../../index.js";
import type { Job } from "../bulk/job.js";
import { notUtf8, unparsable } from "../bulk/refusals.js";
import { runJob } from "../bulk/run.js";
import { decodeIn } from "../format/fields.js";
import { type Format, parseFormat } from "../format/parse-format.js";
import { csvWriter, jsonWriter, textWriter } from "../format/records.js";
import {
  addExamples,
  addInputOptions,
  baseOption,
  charsetOption,
  type InputOptions,
  type ReadingOptions,
} from "../options.js";
import { guardTerminal, printMessage, stdout } from "../output/streams.js";
import { replaceRawBytes } from "../raw-bytes.js";
import { getShortcut } from "../shortcuts/get.js";

interface GetOptions extends InputOptions, ReadingOptions {
  json?: boolean;
  csv?: boolean;
  csvHeader?: boolean;
}

export function getJob(format: Format, { base, charset, json, csv }: GetOptions): Job {
  const baseUrl = base === undefined ? undefined : parse(base);
  const write = json ? jsonWriter(format) : csv ? csvWriter : textWriter(format);
  const render = (input: string): string | null => {
    const url = tryParse(input, baseUrl);
    if (!url) return null;
    const subject = { input, url, decoded: charset === undefined ? url : decodeIn(charset, input, base) };
    return write(format.fields.map((field) => field.read(subject)));
  };
  let hasLostBytes = false;
  return {
    takes: "urls",
    gives: "records",
    shortcut: json || csv ? undefined : getShortcut(format),
    run(text) {
      const record = render(text);
      if (record === null) throw unparsable(text, base);
      // Bytes that aren't UTF-8 do no harm in a part that was not asked for: then any stand-in gives the same record.
      if (!text.isWellFormed() && record !== render(replaceRawBytes(text, () => "\ufffc"))) throw notUtf8(text);
      if (!hasLostBytes && record.includes("\ufffd") && !/\ufffd|%EF%BF%BD/i.test(text)) {
        hasLostBytes = true;
        printMessage("Some escaped bytes are not text in this charset, and are printed as U+FFFD. See --charset.");
      }
      return record;
    },
  };
}

async function get(formatText: string, urls: string[], options: GetOptions): Promise<void> {
  const format = parseFormat(formatText);
  if (options.csv) guardTerminal();
  if (options.csvHeader) stdout.write(csvWriter(format.fields.map(({ name }) => name)));
  await runJob(getJob(format, options), urls, options);
}

const FIELDS = `Fields:
  {href} {origin} {protocol} {username} {password} {host} {hostname} {port}
  {pathname} {search} {hash}          as the standard's getters give them
  {scheme} {path} {query} {fragment}  without ":", "?" and "#"
  {domain} {suffix}                   registrable domain and public suffix
  {param:NAME} {params:NAME}          decoded: the first value, or all as JSON
  {segment:0} {segment:-1}            decoded: from the start, or from the end
  {input}                             the URL as it was given
  \\t \\n {{ }}                         a tab, a new line and the braces`;

export function addGet(program: Command): void {
  const command = program
    .command("get")
    .summary("print chosen parts of each URL")
    .description("Print chosen parts of each URL, as text, JSON Lines or CSV.")
    .argument("<format>", "text with fields in braces")
    .argument("[url...]", "without any, lines are read")
    .addOption(new Option("--json", "print an object of the fields for each URL").conflicts(["csv", "csvHeader"]))
    .option("--csv", "print a row of the fields for each URL")
    .addOption(new Option("--csv-header", "like --csv, after a row of the fields' names").implies({ csv: true }))
    .addOption(baseOption())
    .addOption(charsetOption())
    .action(get);
  addExamples(
    addInputOptions(command),
    [
      "urlens get '{hostname}\\t{param:q}' 'https://example.test/find?q=red+shoes'",
      "urlens get '{domain}' --file urls.txt | sort | uniq -c",
      "urlens get '{host}{path}' --csv-header --column url --file links.csv",
    ],
    FIELDS,
  );
}
