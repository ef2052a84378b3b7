import type { Span, Syntax } from "../../index.js";
import type { FoundKind, Loss } from "../../internal.js";

/** Lines and columns count from 1, and columns count characters. */
export interface Position {
  line: number;
  column: number;
}

/** What a document knows of a URL in it. */
export interface DocumentContext {
  /** A `target` is from a request in a log, and a `bare` URL has no scheme. */
  kind: FoundKind;
  syntax: Syntax;
  /** The document may be a program, in which a "%" or an "&amp;" can be right. */
  mayBeProgram: boolean;
  /** Whether the URL stands in a program, or in Markdown's code. */
  isCode(): boolean;
  /** Whether the URL is an `href`, a Markdown link's destination or the like, which only a browser reads. */
  isLink(): boolean;
  /** What else of the document would be damaged, if the URL became `edited`. */
  findLoss(edited: string): Loss | null;
  /** Whether it is an identifier, or a piece of a longer string, which no edit may touch. */
  staysAsWritten(): boolean;
  /** Where a stretch of the URL begins in the document, whose escapes may make it longer. */
  locate(span: Span): Position;
  /** Whether an `urlens-ignore` comment covers that code here. */
  ignores(code: string): boolean;
}

/** Where a text stands in the input. One object serves a whole file, so it must not be kept. */
export interface Place {
  /** A file's name, `stdin` or `argument`. */
  file: string;
  /** From 1. */
  line: number;
  /** What stands before the text on that line. */
  before: string;
  /** How many characters of a default scheme were put before the text. */
  added: number;
  isArgument: boolean;
  context: DocumentContext | null;
}

export function filePlace(file: string): Place {
  return { file, line: 0, before: "", added: 0, isArgument: false, context: null };
}

export function argumentPlace(index: number): Place {
  return { ...filePlace("argument"), line: index + 1, isArgument: true };
}

export function countCharacters(text: string): number {
  return text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, "_").length;
}

export function locate(place: Place, text: string, index: number): Position {
  const start = Math.max(index - place.added, 0);
  if (place.context) return place.context.locate({ start, end: start });
  const lead = place.before + text.slice(place.added, index);
  const lines = place.isArgument ? [lead] : lead.split(/\r\n?|\n/);
  return { line: place.line + lines.length - 1, column: countCharacters(lines.at(-1) as string) + 1 };
}
