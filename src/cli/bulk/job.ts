import type { Reading, Shortcut } from "../../internal.js";
import type { Place } from "./place.js";

/** What a command does with each line, cell, argument, or URL in a document. */
export interface Job {
  /**
   * Spaces around a URL are not part of it, and a blank line holds none. Of a value, every character is data. A job
   * that takes `text` is given whole lines, many at once, and what it hasn't seen is never passed on.
   */
  takes: "urls" | "values" | "text";
  /**
   * With `records`, the results are the whole output. With `in-place`, each result stands where its text stood,
   * amid all the other bytes of the input.
   */
  gives: "records" | "in-place";
  /** Throws a `BadLine` or a `UrlError` to refuse the text. */
  run(text: string, place: Place): string;
  /** An input that is a curl command is read as the URLs that it would request. */
  takesCommands?: boolean | undefined;
  /** Sees a document's text before its URLs are changed, and may change what stands around them. */
  beforeChanges?: ((text: string, reading: Reading) => string) | undefined;
  /** Sees a document's new text. `place` is at the line before it. */
  afterChanges?: ((text: string, place: Place) => void) | undefined;
  /** Hears of each file or line that could not be read. */
  leavesUnread?: ((name: string) => void) | undefined;
  /** Says whether the line or row of an `in-place` result stays in the output. */
  keeps?: ((result: string) => boolean) | undefined;
  /** For a job that adds columns to a table. Its `run` then gives the new cells as a JSON array. */
  newColumns?: readonly string[] | undefined;
  /** Put before a URL that has no scheme. */
  defaultScheme?: string | undefined;
  /** Set under `--write` and `--diff`, where nothing may be tidied in passing. */
  changesFiles?: boolean | undefined;
  shortcut?: Shortcut | undefined;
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
