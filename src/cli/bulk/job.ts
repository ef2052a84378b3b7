/** Where a text stands in the input. One object serves a whole file, so it must not be kept. */
export interface Place {
  /** A file's name, `stdin` or `argument`. */
  file: string;
  /** From 1. */
  line: number;
  /** What stands before the text on that line. */
  before: string;
  isArgument: boolean;
}

/**
 * Takes the line at that place of the workspace. It either writes exactly what the job would and gives the next line's
 * place, or writes nothing and gives -1.
 */
export type Shortcut = (start: number) => number;

/** What a command does with each line, cell or argument. */
export interface Job {
  /** Spaces around a URL are not part of it, and a blank line holds none. Of a value, every character is data. */
  takes: "urls" | "values";
  /**
   * With `records`, the results are the whole output. With `in-place`, each result stands where its text stood,
   * amid all the other bytes of the input.
   */
  gives: "records" | "in-place";
  /** Throws a `BadLine` or a `UrlError` to refuse the text. */
  run(text: string, place: Place): string;
  /** What to write for a broken row. Without it, an `in-place` job passes such rows and overlong lines through. */
  salvage?: (text: string) => string;
  shortcut?: Shortcut | undefined;
}

export function argumentPlace(index: number): Place {
  return { file: "argument", line: index + 1, before: "", isArgument: true };
}

/** Not an `Error`, whose stack trace would cost more than the line. */
export class BadLine {
  readonly message: string;
  /** The place of the fault in the text. */
  readonly index: number;

  constructor(message: string, index = 0) {
    this.message = message;
    this.index = index;
  }
}

/** Lines and columns count from 1, and columns count characters. */
export function locate(place: Place, text: string, index: number): { line: number; column: number } {
  const lead = place.before + text.slice(0, index);
  const lines = place.isArgument ? [lead] : lead.split(/\r\n?|\n/);
  const characters = (lines.at(-1) as string).replace(/[\ud800-\udbff][\udc00-\udfff]/g, "_");
  return { line: place.line + lines.length - 1, column: characters.length + 1 };
}
