// YAML, scalar by scalar as the lexer of the `yaml` package finds them.
import { readBackslash, writeBackslashes } from "../../codec/backslashes.js";
import type { Passage, Quoting } from "../passage.js";
import { loadYamlParser } from "./parsers.cjs";
import { COMMENT, UNPARSED, withoutTags } from "./quotings.js";
import { readShell } from "./shell.js";
import { MAX_DEPTH, readValue, readWholeUrl, readWords } from "./values.js";

const PLAIN: Quoting = {
  cannotHold: /[\0-\x1f]/g,
  refuses: /^[-?:,[\]{}#&*!|>'"%@`]|:(?: |$)| #/,
  needsQuotes: /^\*/,
};
/** Inside `[a, b]` or `{a: b}`. */
const PLAIN_IN_FLOW: Quoting = { ...PLAIN, cannotHold: /[\0-\x1f,[\]{}"']/g };
const SINGLE_QUOTED: Quoting = {
  escapes: { pattern: /''/g, read: () => "'" },
  write: (text) => text.replaceAll("'", "''"),
  cannotHold: /[\0-\x1f]/g,
};

/** TOML's basic strings have the same escapes. */
export const DOUBLE_QUOTED: Quoting = {
  escapes: {
    pattern: /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[ \t]*\r?\n\s*|[ "\\/$`befnrt])/g,
    read: (escaped) => (escaped.includes("\n") ? "" : readBackslash(escaped)),
  },
  // Neither takes a surrogate pair, so what is not ASCII stays as it is.
  write: (text, old) => writeBackslashes(text, old.includes("\\/") ? "\\/" : ""),
};

/** A block may hold a format that has no reader, in whose quotes a URL may stand. */
function blockQuoting(body: string): Quoting {
  const indent = /^ +(?=\S)/m.exec(body)?.[0].length ?? 1;
  return { escapes: { pattern: new RegExp(`^ {1,${indent}}`, "gm"), read: () => "" }, cannotHold: /["'\\\0-\x1f]/g };
}

/** The keys whose values a shell runs, in the files of GitHub, GitLab, CircleCI, Travis and Azure. */
const RUNS_SHELL = /^(?:run|(?:before_|after_)?script|bash|(?:before_)?install|commands)$/;
// A line of Helm's or Jinja's logic stands for nothing.
const LINE_OF_TAGS = /^[ \t]*(?:\{\{[^\r\n]{0,999}\}\}|\{%[^\r\n]{0,999}%\})[ \t]*$/gm;

/** The lexer marks the start of a document, the end of a broken flow and a coming scalar with control characters. */
const [DOCUMENT, FLOW_END, SCALAR] = ["\x02", "\x18", "\x1f"];

function forLexer(text: string): string {
  // The lexer takes neither a CR alone as a line break, nor tabs as indentation.
  const tidy = text.replace(/\r(?!\n)/g, "\n").replace(/^\t+/gm, (tabs) => " ".repeat(tabs.length));
  const withoutLogic = tidy.replace(LINE_OF_TAGS, (line) => (/\}\}?:\s/.test(line) ? line : " ".repeat(line.length)));
  return withoutTags(withoutLogic).replace(/[\x02\x18\x1f]/g, "x");
}

function withoutQuotes(scalar: string): string {
  return scalar[0] === '"' || scalar[0] === "'" ? scalar.slice(1, -1) : scalar;
}

function unquote(document: Passage, start: number, end: number): Passage {
  const quote = document.text[start];
  if (end - start < 2 || document.text[end - 1] !== quote) return document.part(start + 1, end, UNPARSED);
  return document.part(start + 1, end - 1, quote === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED);
}

function readScalar(value: Passage, key: string): void {
  const isCommand = RUNS_SHELL.test(key) && value.text.trim().includes(" ") && value.depth < MAX_DEPTH;
  if (!isCommand) readValue(value);
  else if (!readWholeUrl(value)) readShell(value);
}

export function readYaml(document: Passage): void {
  const { text, visitor } = document;
  if (visitor.skips(text)) return;
  let [start, flowDepth] = [0, 0];
  let [key, lastScalar] = ["", ""];
  let [isScalar, isBlock] = [false, false];
  /** Whether a scalar here is the value of `key`, and no key itself or item of a list. */
  let isValue = false;
  /** Kubernetes, among others, writes a pair as `name: A` and then `value: b`. */
  let pairName = "";
  for (const token of new (loadYamlParser().Lexer)().lex(forLexer(text))) {
    if (token === DOCUMENT || token === FLOW_END || token === SCALAR) {
      if (token !== SCALAR) flowDepth = 0;
      isScalar = token === SCALAR;
      continue;
    }
    const end = start + token.length;
    const first = token.charAt(0);
    if (isScalar || first === '"' || first === "'") {
      lastScalar = token;
      const written = text.slice(start, end);
      if (!visitor.skips(written)) {
        const plain = isBlock ? blockQuoting(written) : flowDepth > 0 ? PLAIN_IN_FLOW : PLAIN;
        const value = isScalar ? document.part(start, end, plain) : unquote(document, start, end);
        if (isValue) value.key = (key === "value" && pairName) || key;
        readScalar(value, key);
      }
      if (isValue && key === "name") pairName = withoutQuotes(token);
      [isScalar, isBlock, isValue] = [false, false, false];
    } else if (token === ":") [key, isValue] = [withoutQuotes(lastScalar), true];
    else if (token === "\n" || token === "\r\n" || token === ",") isValue &&= isBlock;
    else if (token === "-" || token === "---") pairName = "";
    else if (first === "|" || first === ">") isBlock = true;
    else if (token === "[" || token === "{") [flowDepth, isValue] = [flowDepth + 1, false];
    else if (token === "]" || token === "}") [flowDepth, pairName] = [Math.max(flowDepth - 1, 0), ""];
    // A comment, a tag, a directive, or the blanks that stand for a line of logic.
    else if (token.length > 3 && text.slice(start, end).trim())
      readWords(document.part(start, end, first === "#" ? COMMENT : UNPARSED));
    // `!Ref Name` says where the value is kept.
    if (first === "!" && token[1] !== "!") isValue = false;
    start = end;
  }
}
