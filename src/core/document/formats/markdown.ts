// Markdown's blocks, as far as they decide what is code: https://spec.commonmark.org/0.31.2/#leaf-blocks
import { indexOrEnd, matchesAt, skip } from "../../text/span.js";
import { readerOfLanguage } from "../detect.js";
import type { Passage, Quoting } from "../passage.js";
import { readSession } from "./build-files.js";
import { readHtml } from "./html.js";
import { CODE_INDENT, LineStart } from "./markdown-containers.js";
import { readInline } from "./markdown-inline.js";
import { readToml } from "./settings.js";
import { readProse } from "./text.js";
import { readYaml } from "./yaml.js";

const CODE: Quoting = { cannotHold: /[\r\n]/g, role: "code", isSnippet: true };
const FRONT_MATTER_ROLE: Quoting = { role: "setting" };
const CELL: Quoting = { escapes: { pattern: /\\\|/g, read: () => "|" }, write: (text) => text.replaceAll("|", "\\|") };

const FRONT_MATTER = /^\ufeff?(---|\+\+\+)(?:\r\n?|\n)(?=[\w"-]+ ?[:=])/;
const FENCE = /^(?:`{3,}(?!`)(?=[^`]*$)|~{3,})/;
const ONE_LINE_BLOCK = /^(?:#{1,6}(?:\s|$)|[-=*_][-=*_ \t]*\r?$)/;
const TABLE_RULE = /^(?=[^|]*\|)(?=[^-]*-)[-|: \t]+\r?$/;
/** The HTML blocks that go on past a blank line. */
const RAW_HTML = /^<(?:!--|(script|style|pre|textarea)(?=[\s>]|$))/i;
/** The HTML blocks that end at a blank line. They start with a tag that breaks the line, or with any tag alone. */
const BLOCK_TAG =
  /^<\/?(?:blockquote|center|d[dlt]|details|div|fig\w+|footer|form|h[1-6r]|header|iframe|li|nav|[ou]l|p|section|summary|table|t[dhr]|tbody|thead)(?=[\s>]|\/>|$)/i;
const LONE_TAG = /^<\/?[a-z][a-z\d-]*(?:\s[^<>]*)?\/?>\s*$/i;
/** How the blocks above, and a table's rule, start. */
const BLOCK_STARTS = "`~<#-=*_|:";
const MAX_CONTAINERS = 100;
const BEFORE_FENCE = /\n(?= {0,3}(?:```|~~~))/g;

function readRow(row: Passage): void {
  let start = 0;
  for (const { index } of row.text.matchAll(/(?<!\\)\||$/g)) {
    if (index > start) readInline(row.part(start, index, CELL));
    start = index + 1;
  }
}

/** A fenced block whose end has not come yet. */
interface Fence {
  marks: string;
  language: string;
  start: number;
  /** How many characters of each line are the marks and indents of its containers. */
  margin: number;
}

function readFencedCode(document: Passage, { language, start, margin }: Fence, end: number): void {
  if (document.visitor.skips(document.text.slice(start, end))) return;
  const escapes = { pattern: new RegExp(`^[ \\t>]{1,${margin || 1}}`, "gm"), read: () => "" };
  const code = document.part(start, end, margin > 0 ? { ...CODE, escapes } : CODE);
  (readerOfLanguage(language, code.text) ?? readSession)(code);
}

class BlockReader {
  readonly #document: Passage;
  /** The text with LF for each CR that no LF follows. */
  readonly #lines: string;
  readonly #containers: number[] = [];
  #paragraphStart = -1;
  #previousContent = 0;
  #fence: Fence | null = null;
  #wasBlank = false;
  #isInTable = false;
  #isInHtml = false;

  constructor(document: Passage) {
    this.#document = document;
    this.#lines = document.text.includes("\r") ? document.text.replace(/\r(?!\n)/g, "\n") : document.text;
  }

  read(from: number): void {
    const lines = this.#lines;
    for (let start = from; start < lines.length; ) start = this.#readLine(start, indexOrEnd(lines, "\n", start)) + 1;
    this.#endFence(lines.length);
    this.#endParagraph(lines.length);
  }

  #closeContainers(depth: number): void {
    // Setting the length would be a call into the engine's runtime on every line.
    while (this.#containers.length > depth) this.#containers.pop();
  }

  #endFence(end: number): void {
    if (this.#fence) readFencedCode(this.#document, this.#fence, end);
    this.#fence = null;
  }

  #endParagraph(end: number): void {
    if (this.#paragraphStart >= 0) readInline(this.#document.part(this.#paragraphStart, end), this.#isInHtml);
    this.#paragraphStart = -1;
    this.#isInTable = false;
    this.#isInHtml = false;
  }

  /** Reads the line, or the block of raw HTML that starts on it, and gives the end of what it read. */
  #readLine(lineStart: number, end: number): number {
    const containers = this.#containers;
    const line = new LineStart(this.#lines, lineStart, end);
    // A second blank line changes nothing, however deep the lists are.
    if (line.isBlank && this.#wasBlank) return end;
    this.#wasBlank = line.isBlank;
    let depth = 0;
    while (depth < containers.length && line.continues(containers[depth] as number)) depth++;
    if (this.#fence && depth === containers.length) {
      const isFence = line.indent < CODE_INDENT && this.#lines.startsWith(this.#fence.marks, line.index);
      if (isFence && /^(?:`+|~+)\s*$/.test(this.#lines.slice(line.index, end))) this.#endFence(lineStart);
      // Outside containers, only a fence can end the code.
      if (!this.#fence || depth > 0) return end;
      return matchesAt(BEFORE_FENCE, this.#lines, end) ? BEFORE_FENCE.lastIndex - 1 : this.#lines.length;
    }
    if (this.#isInHtml && depth === containers.length && !line.isBlank) return end;
    if (this.#isInHtml) this.#endParagraph(lineStart);
    this.#endFence(lineStart);
    while (depth < MAX_CONTAINERS) {
      const container = line.opens();
      if (container === null) break;
      this.#endParagraph(lineStart);
      this.#closeContainers(depth);
      depth = containers.push(container);
    }
    const start = line.index;
    const wasInParagraph = this.#paragraphStart >= 0;
    let blockEnd = end;
    if (line.isBlank) this.#endParagraph(lineStart);
    else if (line.indent < CODE_INDENT) blockEnd = this.#readContent(lineStart, start, end);
    else if (!wasInParagraph) readSession(this.#document.part(start, end, CODE));
    // A paragraph goes on in its containers even on a line that lacks their marks.
    if (!wasInParagraph || this.#paragraphStart < 0) this.#closeContainers(depth);
    this.#previousContent = start;
    return blockEnd;
  }

  #readContent(lineStart: number, start: number, end: number): number {
    const document = this.#document;
    const content = BLOCK_STARTS.includes(document.text.charAt(start)) && document.text.slice(start, end);
    const blockEnd = content ? this.#readLeaf(content, lineStart, start) : null;
    if (blockEnd !== null) return blockEnd;
    if (this.#isInTable) readRow(document.part(start, end));
    else if (this.#paragraphStart < 0) this.#paragraphStart = start;
    else if (content && TABLE_RULE.test(content)) {
      this.#endParagraph(this.#previousContent);
      readRow(document.part(this.#previousContent, lineStart));
      this.#isInTable = true;
    }
    return end;
  }

  /** Gives the end of what it read, or null if the content starts no block but a paragraph. */
  #readLeaf(content: string, lineStart: number, start: number): number | null {
    const document = this.#document;
    const end = start + content.length;
    if (content[0] === "<") {
      const raw = RAW_HTML.exec(content);
      if (!raw && !BLOCK_TAG.test(content) && !(this.#paragraphStart < 0 && LONE_TAG.test(content))) return null;
      this.#endParagraph(lineStart);
      if (raw) return this.#readRawHtml(start, raw[1]);
      this.#paragraphStart = start;
      this.#isInHtml = true;
      return end;
    }
    const marks = FENCE.exec(content)?.[0];
    if (!marks && !ONE_LINE_BLOCK.test(content)) return null;
    this.#endParagraph(lineStart);
    if (marks) {
      const language = /\w+/.exec(content)?.[0].toLowerCase() ?? "";
      this.#fence = { marks, language, start: Math.min(end + 1, document.text.length), margin: start - lineStart };
      readProse(document.part(start, end, CODE));
    } else readInline(document.part(start, end));
    return end;
  }

  #readRawHtml(start: number, element: string | undefined): number {
    const { text } = this.#document;
    const closer = skip(new RegExp(element ? `</${element}>|$` : "-->|$", "gi"), text, start);
    const end = indexOrEnd(this.#lines, "\n", closer);
    readHtml(this.#document.part(start, end));
    return end;
  }
}

export function readMarkdown(document: Passage): void {
  const { text } = document;
  const opening = FRONT_MATTER.exec(text);
  const frontMatterEnd = opening ? text.indexOf(`${opening[0].at(-1)}${opening[1]}`, opening[0].length) + 1 : 0;
  if (frontMatterEnd > 0)
    (opening?.[1] === "+++" ? readToml : readYaml)(document.part(0, frontMatterEnd, FRONT_MATTER_ROLE));
  new BlockReader(document).read(frontMatterEnd || (text[0] === "\ufeff" ? 1 : 0));
}
