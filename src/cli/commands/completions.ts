// Shell completions, written from the definition of the commands, so that they cannot fall behind it.
import { Argument, type Command, type Option } from "commander";
import { addExamples, DEFAULT_COMMAND, LEADING_FLAGS, SuggestingOption } from "../options.js";
import { printLines } from "../output/streams.js";

interface Flag {
  long: string;
  short: string | undefined;
  description: string;
  takesValue: boolean;
  /** The values to offer. Without any, the shell offers files. */
  values: readonly string[];
  isList: boolean;
}

interface Entry {
  name: string;
  summary: string;
  flags: Flag[];
  /** The choices of its first argument. */
  words: readonly string[];
}

interface Definition {
  entries: Entry[];
  /** The flags that only stand first, as `--version` does. */
  ownFlags: Flag[];
}

function toFlag(option: Option): Flag {
  const { long = "", short, description, required, argChoices = [] } = option;
  const suggests = option instanceof SuggestingOption;
  const values = suggests ? [...new Set(option.suggest())] : argChoices;
  return { long, short, description, takesValue: required, values, isList: suggests && option.isList };
}

function define(program: Command): Definition {
  const help = program.createHelp();
  const names = program.commands.map((command) => command.name());
  const entries = help.visibleCommands(program).map((command) => ({
    name: command.name(),
    summary: command.summary() || command.description(),
    flags: help.visibleOptions(command).map(toFlag),
    words: command.name() === "help" ? names : (command.registeredArguments[0]?.argChoices ?? []),
  }));
  return { entries, ownFlags: program.options.map(toFlag) };
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function spellings({ long, short }: Flag): string[] {
  return short ? [long, short] : [long];
}

function bash({ entries, ownFlags }: Definition): string[] {
  const names = entries.map(({ name }) => name);
  const longs = (flags: readonly Flag[]): string => quoted(flags.map(({ long }) => long).join(" "));
  const cases = ({ name, flags, words }: Entry): string[] => {
    const after = (some: readonly Flag[]): string =>
      some
        .flatMap(spellings)
        .map((flag) => `"${name} ${flag} "*`)
        .join("|");
    const takingFiles = flags.filter(({ takesValue, values }) => takesValue && values.length === 0);
    const isFirst = `[[ " \${COMP_WORDS[*]:at+1:COMP_CWORD-at-1} " =~ \\ (${words.join("|")})\\  ]] ||`;
    return [
      ...flags
        .filter(({ values }) => values.length > 0)
        .map((flag) => {
          const head = flag.isList ? `; head="\${word%"\${word##*,}"}"` : "";
          return `    ${after([flag])}) words=${quoted(flag.values.join(" "))}${head} ;;`;
        }),
      ...(takingFiles.length > 0 ? [`    ${after(takingFiles)}) return ;;`] : []),
      `    "${name} "*" -"*) words=${longs(flags)} ;;`,
      ...(words.length > 0 ? [`    "${name} "*) ${isFirst} words=${quoted(words.join(" "))} ;;`] : []),
    ];
  };
  return [
    "_urlens() {",
    `  local word="\${COMP_WORDS[COMP_CWORD]}" before="\${COMP_WORDS[COMP_CWORD-1]}"`,
    `  local name=${DEFAULT_COMMAND} at=1 words="" head=""`,
    "  COMPREPLY=()",
    // bash cuts `--format=json` into three words.
    `  if [[ $word == = ]]; then word=""; elif [[ $before == = ]]; then before="\${COMP_WORDS[COMP_CWORD-2]}"; fi`,
    `  while ((at < COMP_CWORD)) && [[ \${COMP_WORDS[at]} =~ ^(${LEADING_FLAGS.join("|")})$ ]]; do ((at++)); done`,
    `  if ((at < COMP_CWORD)) && [[ \${COMP_WORDS[at]} =~ ^(${names.join("|")})$ ]]; then name="\${COMP_WORDS[at]}"; fi`,
    '  case "$name $before $word" in',
    ...entries.flatMap(cases),
    "  esac",
    `  if ((at == COMP_CWORD)) && [[ $word != -* ]]; then words=${quoted(names.join(" "))}`,
    `  elif ((COMP_CWORD == 1)); then words+=" "${longs(ownFlags)}; fi`,
    `  COMPREPLY=($(compgen -P "$head" -W "$words" -- "\${word#"$head"}"))`,
    "}",
    "complete -o default -F _urlens urlens",
  ];
}

function zsh({ entries, ownFlags }: Definition): string[] {
  const specs = ({ long, short, description, takesValue, values, isList }: Flag): string[] => {
    const offered = isList ? `_sequence compadd - ${values.join(" ")}` : `(${values.join(" ")})`;
    const value = takesValue ? `:value:${values.length > 0 ? offered : "_files"}` : "";
    const rest = `[${description.replace(/[[\]\\:]/g, "\\$&")}]${value}`;
    return [`*${long}${takesValue ? "=" : ""}`, ...(short ? [`*${short}`] : [])].map((flag) => quoted(flag + rest));
  };
  return [
    "#compdef urlens",
    "_urlens() {",
    `  local -a own names=(${entries.map(({ name, summary }) => quoted(`${name}:${summary}`)).join(" ")})`,
    `  local name=${DEFAULT_COMMAND} at=2`,
    `  while (( at < CURRENT )) && [[ $words[at] == (${LEADING_FLAGS.join("|")}) ]]; do (( at++ )); done`,
    "  if (( at == CURRENT )) && [[ $PREFIX != -* ]]; then _describe command names; return; fi",
    `  if (( CURRENT == 2 )); then own=(${ownFlags.flatMap(specs).join(" ")}); fi`,
    `  if [[ $words[at] == (${entries.map(({ name }) => name).join("|")}) ]]; then`,
    "    name=$words[at]; shift $(( at - 1 )) words; (( CURRENT -= at - 1 ))",
    "  fi",
    "  case $name in",
    ...entries.map(({ name, flags, words }) => {
      const first = words.length > 0 ? [quoted(`1:value:(${words.join(" ")})`)] : [];
      return `    ${name}) _arguments $own ${[...flags.flatMap(specs), ...first, "'*:file:_files'"].join(" ")} ;;`;
    }),
    "  esac",
    "}",
    'if [[ $funcstack[1] == _urlens ]]; then _urlens "$@"; else compdef _urlens urlens; fi',
  ];
}

function fish({ entries, ownFlags }: Definition): string[] {
  const when = (condition: string): string => `complete -c urlens -n ${quoted(condition)}`;
  const spec = ({ long, short, description, takesValue, values, isList }: Flag): string => {
    const offered = isList ? `(__urlens_list ${values.join(" ")})` : values.join(" ");
    const value = values.length > 0 ? ` -x -a ${quoted(offered)}` : takesValue ? " -r" : "";
    return `-l ${long.slice(2)}${short ? ` -s ${short.slice(1)}` : ""}${value} -d ${quoted(description)}`;
  };
  return [
    // The finished words, without the program's name and the flags that may stand before a command's.
    "function __urlens_words",
    `  for word in (commandline -opc)[2..-1]; contains -- $word ${LEADING_FLAGS.join(" ")}; or printf '%s\\n' $word; end`,
    "end",
    "function __urlens_in",
    "  set -l name (__urlens_words)[1]",
    `  contains -- "$name" ${entries.map(({ name }) => name).join(" ")}; or set name ${DEFAULT_COMMAND}`,
    "  test $name = $argv[1]",
    "end",
    "function __urlens_list",
    "  set -l head (commandline -ct | string replace -r -- '^--[^=]*=' '' | string match -r '.*,')",
    `  printf '%s\\n' "$head"$argv`,
    "end",
    ...ownFlags.map((flag) => `${when("test (count (commandline -opc)) = 1")} ${spec(flag)}`),
    ...entries.flatMap(({ name, summary, flags, words }) => {
      const choices = words.join(" ");
      const isFirst = `__urlens_in ${name}; and not __fish_seen_subcommand_from ${choices}`;
      return [
        `${when("test (count (__urlens_words)) = 0")} -f -a ${name} -d ${quoted(summary)}`,
        ...(words.length > 0 ? [`${when(isFirst)} -f -a ${quoted(choices)}`] : []),
        ...flags.map((flag) => `${when(`__urlens_in ${name}`)} ${spec(flag)}`),
      ];
    }),
  ];
}

const SHELLS = { bash, zsh, fish };

export function addCompletions(program: Command): void {
  const command = program
    .command("completions")
    .summary("print a completion script for a shell")
    .description(
      "Print a completion script. Load it from the shell's start-up file, as in: source <(urlens completions bash)",
    )
    .addArgument(new Argument("<shell>", "whose script to print").choices(Object.keys(SHELLS)))
    .action((shell: keyof typeof SHELLS) => printLines(SHELLS[shell](define(program))));
  addExamples(command, ["urlens completions bash", "urlens completions fish"]);
}
