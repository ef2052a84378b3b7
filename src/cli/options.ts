// The options that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { decode, parse, UrlError } from "../index.js";

export interface InputOptions {
  file?: string[];
  column?: string;
  delimiter?: string;
  header?: boolean;
  inputEncoding?: string;
}

export interface ReadingOptions {
  base?: string;
  charset?: string;
}

export interface ShowOptions {
  json?: boolean;
  showSecrets?: boolean;
}

/** Lets the library judge an option's value, so that a bad one is wrong usage and not a fault of every line. */
export function judgedBy(judge: (value: string) => unknown): (value: string) => string {
  return (value) => {
    try {
      judge(value);
      return value;
    } catch (error) {
      throw error instanceof UrlError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

const parseCharset = judgedBy((charset) => decode("", "query", { charset }));

export function baseOption(): Option {
  return new Option("-b, --base <url>", "resolve relative URLs against this one").argParser(judgedBy(parse));
}

export function charsetOption(): Option {
  return new Option("--charset <label>", "read escaped bytes in this charset, such as shift_jis").argParser(
    parseCharset,
  );
}

export function showSecretsOption(): Option {
  return new Option("--show-secrets", "don't mask passwords, tokens and keys");
}

function parseColumn(value: string, earlier: string | undefined): string {
  if (earlier !== undefined)
    throw new InvalidArgumentError("One run reads one column. For another, pipe into a second run.");
  if (/^0*$/.test(value.trim())) throw new InvalidArgumentError("Give a header's name, or a number from 1.");
  return value;
}

function parseDelimiter(value: string): string {
  if (value === "tab" || value === "\\t") return "\t";
  if (!/^[\t !#-~]$/.test(value)) throw new InvalidArgumentError('Give one ASCII character, or "tab".');
  return value;
}

export function addInputOptions(command: Command): Command {
  const append = (path: string, paths: string[] = []): string[] => [...paths, path];
  return command
    .optionsGroup("Input (standard input, when there is no argument or file):")
    .option("-f, --file <path>", 'read lines from a file, gzip too; repeatable; "-" is standard input', append)
    .option("-c, --column <name>", "read one column of CSV or TSV, by name or by number from 1", parseColumn)
    .option("--delimiter <char>", "the table's delimiter, when it cannot be told", parseDelimiter)
    .option("--no-header", "the table's first row is data")
    .option("--input-encoding <label>", "the input's encoding, if not UTF-8 or UTF-16", parseCharset);
}

/** Ends a command's help with examples, each a whole shell command. */
export function addExamples(command: Command, examples: readonly string[], notes = ""): Command {
  const lines = examples.map((example) => `  $ ${example}`).join("\n");
  return command.addHelpText("after", `${notes && `\n${notes}\n`}\nExamples:\n${lines}`);
}
