import { findSharedSecrets, MASK, mask } from "../../internal.js";
import { type Paint, paintFor } from "../draw/paint.js";
import { escapeLines } from "../output/escape.js";
import { printLines } from "../output/streams.js";
import { latin1ToText } from "../raw-bytes.js";
import { JOINED_LINE } from "./joined-lines.js";
import type { Outcome } from "./rewrites.js";

const MAX_SHOWN_BYTES = 1024 * 1024;

/** Gathers bytes into lines, with one byte to a character. */
class LineQueue {
  readonly lines: string[] = [];
  #open = "";
  #endedInCr = false;

  add(bytes: Buffer): void {
    const text = bytes.toString("latin1");
    const lines = text.slice(this.#endedInCr && text[0] === "\n" ? 1 : 0).split(/\r\n?|\n/);
    if (text !== "") this.#endedInCr = text.endsWith("\r");
    lines[0] = this.#open + lines[0];
    this.#open = lines.pop() as string;
    for (const line of lines) this.lines.push(line);
  }

  end(): void {
    if (this.#open !== "") this.lines.push(this.#open);
  }
}

/**
 * A unified diff of a text whose lines stay in their places. It has no context, since the next line of a .env file can
 * hold a secret that no mask knows.
 */
export class LineDiff implements Outcome {
  readonly #file: string;
  readonly #secretNames: readonly string[] | undefined;
  readonly #onlyMasks: boolean;
  readonly #old = new LineQueue();
  readonly #new = new LineQueue();
  readonly #paint: Paint = paintFor(1);
  #line = 0;
  #joinedCount = 0;
  #isChanged = false;

  constructor(file: string, secretNames: readonly string[] | undefined, onlyMasks: boolean) {
    this.#onlyMasks = onlyMasks;
    this.#file = file;
    this.#secretNames = secretNames;
  }

  takeOld(bytes: Buffer): void {
    this.#old.add(bytes);
  }

  takeNew(bytes: Buffer): void {
    this.#new.add(bytes);
    this.#printReady();
  }

  /** A secret of either line is masked in both, since the edit may have renamed its parameter. */
  #shown(before: string, after: string): [string, string] {
    if (Math.max(before.length, after.length) > MAX_SHOWN_BYTES)
      return [`(a line of ${before.length} bytes)`, `(a line of ${after.length} bytes)`];
    const [old, changed] = [latin1ToText(before), latin1ToText(after)];
    // The line alone may not show what the whole document knew to be secret.
    if (this.#onlyMasks) return [escapeLines(changed), escapeLines(changed)];
    const [inOld, inChanged] = findSharedSecrets(old, changed, { names: this.#secretNames }, true);
    return [escapeLines(mask(old, inOld)), escapeLines(mask(changed, inChanged))];
  }

  #printReady(): void {
    const count = Math.min(this.#old.lines.length, this.#new.lines.length);
    const changed = this.#new.lines.splice(0, count);
    for (const [index, before] of this.#old.lines.splice(0, count).entries()) {
      const after = changed[index] as string;
      this.#line++;
      if (before === after) continue;
      if (!this.#isChanged)
        printLines([`--- ${this.#file}`, `+++ ${this.#file}`].map((line) => this.#paint("bold", line)));
      this.#isChanged = true;
      if (after === JOINED_LINE) {
        // It may hold the rest of a secret whose name stands on the line before.
        const header = `@@ -${this.#line} +${this.#line - ++this.#joinedCount},0 @@`;
        printLines([this.#paint("cyan", header), this.#paint("red", "-(a line that continued a URL)")]);
        continue;
      }
      const [old, shown] = this.#shown(before, after);
      printLines([
        this.#paint("cyan", `@@ -${this.#line} +${this.#line - this.#joinedCount} @@`),
        this.#paint("red", `-${old === shown ? old.replaceAll(MASK, "<secret>") : old}`),
        this.#paint("green", `+${shown}`),
      ]);
    }
  }

  commit(): boolean {
    this.#old.end();
    this.#new.end();
    this.#printReady();
    return this.#isChanged;
  }

  close(): void {}
}
