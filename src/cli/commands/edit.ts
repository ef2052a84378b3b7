import { type Command, InvalidArgumentError } from "commander";
import { type Editor, edit, type Part, tryParse, UrlError } from "../../index.js";
import { BadLine, type Job } from "../bulk/job.js";
import { unparsable } from "../bulk/refusals.js";
import { runJob } from "../bulk/run.js";
import { UsageError } from "../failure.js";
import { Glob } from "../glob.js";
import { addExamples, addInputOptions, baseOption, type InputOptions } from "../options.js";
import { replaceRawBytes } from "../raw-bytes.js";
import { removeParamsShortcut } from "../shortcuts/remove-params.js";

interface EditOptions extends InputOptions {
  base?: string;
  form?: boolean;
}

export interface Step {
  apply(editor: Editor): Editor;
  /** Set when the step does nothing but remove parameters. */
  removes?: Glob;
}

export function removalStep(pattern: string): Step {
  const glob = new Glob(pattern);
  const target = glob.literal ?? ((name: string): boolean => glob.matches(name));
  return { apply: (editor) => editor.removeParam(target), removes: glob };
}

function splitPair(text: string): [string, string] {
  const equals = text.indexOf("=");
  if (equals < 0) throw new InvalidArgumentError('It needs a "=" between its two halves.');
  return [text.slice(0, equals), text.slice(equals + 1)];
}

function parseIndex(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError("An index counts from 0, or from the end when negative.");
  return Number(text);
}

function pairStep(apply: (editor: Editor, left: string, right: string) => Editor): (text: string) => Step {
  return (text) => {
    const [left, right] = splitPair(text);
    return { apply: (editor) => apply(editor, left, right) };
  };
}

const EDITS: readonly [flags: string, help: string, toStep: (text: string) => Step][] = [
  [
    "--set-param <name=value>",
    "set a parameter, and drop its repeats",
    pairStep((editor, name, value) => editor.setParam(name, value)),
  ],
  [
    "--append-param <name=value>",
    "add a parameter at the end",
    pairStep((editor, name, value) => editor.appendParam(name, value)),
  ],
  ["--remove-param <name>", "remove parameters; * stands for any text", removalStep],
  ["--rename-param <old=new>", "rename parameters", pairStep((editor, from, to) => editor.renameParam(from, to))],
  ["--sort-params", "sort parameters by name", () => ({ apply: (editor) => editor.sortParams() })],
  ["--append-segment <value>", "add a path segment", (value) => ({ apply: (editor) => editor.appendSegment(value) })],
  [
    "--set-segment <index=value>",
    "replace a path segment; 0 is first, -1 last",
    pairStep((editor, index, value) => editor.setSegment(parseIndex(index), value)),
  ],
  [
    "--remove-segment <index>",
    "remove a path segment",
    (index) => ({ apply: (editor) => editor.removeSegment(parseIndex(index)) }),
  ],
  [
    "--set <part=value>",
    "set scheme, username, password, hostname, port or fragment",
    pairStep((editor, part, value) => editor.set(part as Part, value)),
  ],
];

/** A value that no URL could take is wrong usage, and not a fault of every line. */
function rehearse(step: Step): Step {
  try {
    step.apply(edit("https://example.test/a"));
  } catch (error) {
    if (!(error instanceof UrlError)) throw error;
    const dependsOnUrl = error.code === "no-such-index" || error.code === "edit-changes-meaning";
    if (!dependsOnUrl) throw new InvalidArgumentError(error.message);
  }
  return step;
}

function startEditing(text: string, { base, form }: EditOptions): Editor {
  const isRelative = base !== undefined && !tryParse(text);
  // Resolving would turn a byte that isn't UTF-8 into U+FFFD. Its escape means the same byte.
  const absolute = isRelative
    ? tryParse(
        replaceRawBytes(text, (hex) => `%${hex}`),
        base,
      )
    : text;
  try {
    if (absolute !== null) return edit(absolute, { form });
  } catch (error) {
    if (!(error instanceof UrlError)) throw error;
  }
  throw unparsable(text, base);
}

function countBreaks(text: string): number {
  return text.match(/[\t\n\r]/g)?.length ?? 0;
}

/** To the standard, the next cell or line is more of the last value. Removing that value must not take them along. */
function keepingBreaks(text: string, edited: string): string {
  if (countBreaks(edited) >= countBreaks(text)) return edited;
  throw new BadLine("The edit would also remove a tab or a line break, and what follows it. Is --column missing?");
}

export function editJob(steps: readonly Step[], options: EditOptions): Job {
  const globs = steps.flatMap(({ removes }) => removes ?? []);
  return {
    takes: "urls",
    gives: "in-place",
    shortcut: globs.length === steps.length ? removeParamsShortcut(globs, options.base === undefined) : undefined,
    run(text) {
      const editor = startEditing(text, options);
      try {
        return keepingBreaks(text, String(steps.reduce((edited, step) => step.apply(edited), editor)));
      } catch (error) {
        // Its span lies in the edit's value, and not in the line.
        throw error instanceof UrlError ? new BadLine(`${error.message} [${error.code}]`) : error;
      }
    },
  };
}

export function addEdit(program: Command): void {
  const steps: Step[] = [];
  const command = program
    .command("edit")
    .summary("change parts of each URL, and no other byte")
    .description("Change parts of each URL or request target, and no other byte. Names and values are plain text.")
    .argument("[url...]", "without any, lines are read")
    .addOption(baseOption())
    .option("--form", 'write a space in the query as "+" instead of %20')
    .optionsGroup("Edits (repeatable, applied in the order given):")
    .action((urls: string[], options: EditOptions) => {
      if (steps.length === 0) throw new UsageError("Give at least one edit, such as --remove-param 'utm_*'.");
      return runJob(editJob(steps, options), urls, options);
    });
  for (const [flags, help, toStep] of EDITS) command.option(flags, help, (text) => steps.push(rehearse(toStep(text))));
  addExamples(addInputOptions(command), [
    "urlens edit --set-param 'q=a&b' 'https://example.test/?sig=a%2fb~c&q=1'",
    "urlens edit --remove-param 'utm_*' --sort-params --file urls.txt",
    "urlens edit --set scheme=https --column url --file links.csv",
  ]);
}
