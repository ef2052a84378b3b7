import { existsSync } from "node:fs";
import { Command, CommanderError, type Option } from "commander";
import { applyConfig } from "./config/find-config.js";
import { screenWidth } from "./draw/screen.js";
import { EXIT_USAGE, NoInput, UsageError } from "./failure.js";
import { readVersion } from "./installed.js";
import { maskArguments } from "./messages.js";
import { addExamples, LEADING_FLAGS } from "./options.js";
import { printLines, stderr, stdout } from "./output/streams.js";

const EXAMPLES = [
  "urlens 'HTTPS://München.de:443/a/../b?tag=a&tag=b#x'",
  "urlens check --scan .",
  "urlens redact --file access.log",
  "urlens get '{hostname}' --file urls.txt",
  "urlens edit --remove-tracking --column url --file links.csv",
  "urlens help edit",
];

const NOTES = `Quote a URL, or the shell takes its "&". urlens never opens a URL.
Exit status: 0 success, 1 bad input or a failed check, 2 wrong usage.`;

type Add = (program: Command) => void;

/** The commands under their headings in the help. Each loads its own code. */
const GROUPS: Readonly<Record<string, Record<string, () => Promise<Add>>>> = {
  "Understand a URL:": {
    inspect: async () => (await import("./commands/inspect.js")).addInspect,
    compare: async () => (await import("./commands/compare.js")).addCompare,
    stacks: async () => (await import("./commands/stacks.js")).addStacks,
    web: async () => (await import("./commands/web.js")).addWeb,
  },
  "Work through lists, tables, logs and documents:": {
    find: async () => (await import("./commands/find.js")).addFind,
    check: async () => (await import("./commands/check.js")).addCheck,
    get: async () => (await import("./commands/get.js")).addGet,
    edit: async () => (await import("./commands/edit.js")).addEdit,
    normalize: async () => (await import("./commands/normalize.js")).addNormalize,
    redact: async () => (await import("./commands/redact.js")).addRedact,
  },
  "Encode values:": {
    encode: async () => (await import("./commands/encode.js")).addEncode,
    decode: async () => (await import("./commands/decode.js")).addDecode,
    roundtrip: async () => (await import("./commands/roundtrip.js")).addRoundTrip,
  },
};

/** A call that starts with a command's name gets that command alone, which halves the time to load. */
async function addCommands(program: Command, first = ""): Promise<void> {
  const named = Object.values(GROUPS).find((group) => Object.hasOwn(group, first))?.[first];
  if (named) return (await named())(program);
  for (const [heading, group] of Object.entries(GROUPS)) {
    program.commandsGroup(heading);
    for (const load of Object.values(group)) (await load())(program);
  }
  (await import("./commands/completions.js")).addCompletions(program.commandsGroup("Help:"));
}

async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command("urlens")
    .usage("<url>\n       urlens <command> [options]")
    .description("See what a URL really is, and encode, check and edit URLs without changing the data in them.")
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text, write) => write(maskArguments(text.replace(/^error:/, "urlens:"), args)),
      getOutHelpWidth: screenWidth,
      getErrHelpWidth: screenWidth,
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .option("-V, --version", "print the version")
    .on("option:version", () => {
      printLines([readVersion()]);
      throw new CommanderError(0, "commander.version", "");
    });
  await addCommands(program, args[0]);
  program.helpCommand("help [command]", "show a command's options and examples");
  return addExamples(program, EXAMPLES, NOTES);
}

/** In `urlens --json compare a b`, the word is the command and not a URL. */
function withCommandFirst(args: readonly string[], program: Command): readonly string[] {
  const index = args.findIndex((arg) => !LEADING_FLAGS.includes(arg));
  const name = args[index] as string;
  return program.commands.some((command) => command.name() === name) ? [name, ...args.toSpliced(index, 1)] : args;
}

/** pre-commit puts the files after the user's own flags, with no "--" between them, and one may be named `-n.md`. */
function withDashedFilesLast(args: readonly string[], program: Command): readonly string[] {
  const command = program.commands.find((known) => known.name() === args[0]);
  if (!command || !args.includes("--scan") || args.includes("--")) return args;
  const optionOf = (arg = ""): Option | undefined =>
    command.options.find(({ short, long }) => short === arg || long === arg.split("=", 1)[0]);
  const isFile = (arg: string, index: number): boolean =>
    /^-./.test(arg) &&
    !optionOf(arg) &&
    existsSync(arg) &&
    (!optionOf(args[index - 1])?.required || /=/.test(args[index - 1] ?? ""));
  const files = args.filter(isFile);
  return files.length === 0 ? args : [...args.filter((arg, index) => !isFile(arg, index)), "--", ...files];
}

/** `urlens extract -f a.md` would inspect the word "extract", and then every line of the file. */
function checkCommandName([name = "", ...others]: readonly string[], program: Command): void {
  const names = ["help", ...program.commands.map((command) => command.name())];
  const mayBeUrl = others.length === 0 || others.some((arg) => /^(?:-b|--base|--default-scheme|--json)/.test(arg));
  if (!/^[a-z][a-z-]*$/.test(name) || names.includes(name) || mayBeUrl) return;
  if (name === "curl") throw new UsageError("Put the whole curl command in quotes, or give it on standard input.");
  throw new UsageError(`There is no such command. The commands are: ${names.join(", ")}.`);
}

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = await createProgram(args);
  checkCommandName(args, program);
  let chosen = program;
  program.hook("preAction", (_, command) => {
    if (args.length > 0) chosen = command;
    return applyConfig(command);
  });
  try {
    await program.parseAsync(withDashedFilesLast(withCommandFirst(args, program), program), { from: "user" });
  } catch (error) {
    if (error instanceof NoInput) chosen.outputHelp({ error: chosen !== program });
    else if (!(error instanceof CommanderError)) throw error;
    const isWrongUsage = error instanceof CommanderError ? error.exitCode !== 0 : chosen !== program;
    if (isWrongUsage) process.exitCode = EXIT_USAGE;
  }
}
