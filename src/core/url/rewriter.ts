import { TextBuilder } from "../text/builder.js";
import type { ChangeCode } from "./messages.js";
import type { Recorder } from "./recorder.js";

/** Turns a text into its normal form by replacements, made from left to right. With none, the result is the text. */
export class Rewriter {
  readonly text: string;
  readonly recorder: Recorder | null;
  #output: TextBuilder | null = null;
  #copied = 0;

  constructor(text: string, recorder: Recorder | null) {
    this.text = text;
    this.recorder = recorder;
  }

  replace(start: number, end: number, replacement: string, reason: ChangeCode): void {
    this.#output ??= new TextBuilder();
    this.#output.add(this.text.slice(this.#copied, start), replacement);
    this.#copied = end;
    this.recorder?.change(reason, start, end, replacement);
  }

  /** Replaces a stretch unless it already reads `wanted`. */
  ensure(start: number, end: number, wanted: string, reason: ChangeCode): void {
    if (end - start !== wanted.length || (start < end && this.text.slice(start, end) !== wanted))
      this.replace(start, end, wanted, reason);
  }

  result(): string {
    return this.#output ? this.#output.toString() + this.text.slice(this.#copied) : this.text;
  }
}
