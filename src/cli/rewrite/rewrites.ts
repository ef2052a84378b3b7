import { setImmediate } from "node:timers/promises";
import { plural } from "../draw/layout.js";
import type { Text } from "../input/open-text.js";
import type { Chunks } from "../input/source.js";
import type { InputOptions, ShowOptions } from "../options.js";
import { Sink } from "../output/sink.js";
import { flushStreams, printMessage } from "../output/streams.js";
import { LineDiff } from "./line-diff.js";
import { Replacement } from "./replacement.js";

/** What becomes of one file's new text. Both texts come as UTF-8. */
export interface Outcome {
  takeOld(bytes: Buffer): void;
  takeNew(bytes: Buffer): void;
  /** Says whether the two differ. */
  commit(): boolean;
  /** Removes all traces of what was not committed. */
  close(): void;
}

/** One file on its way from `chunks` through a job to `sink`. */
export interface Rewrite {
  chunks: Chunks;
  sink: Sink;
  /** Lets an interrupt be handled. */
  pause(): Promise<void>;
  commit(): void;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** `--write` or `--diff`, for one file after another. */
export class Rewrites {
  readonly #options: InputOptions & ShowOptions;
  readonly #onlyMasks: boolean;
  #current: Outcome | null = null;
  #fileCount = 0;
  #changedCount = 0;

  /** `onlyMasks` says that all which the job changes is secret. */
  constructor(options: InputOptions & ShowOptions, onlyMasks: boolean) {
    this.#onlyMasks = onlyMasks;
    this.#options = options;
    for (const signal of options.write ? SIGNALS : []) {
      process.once(signal, () => {
        this.close();
        process.kill(process.pid, signal);
      });
    }
  }

  async open(path: string, shownName: string, text: Text): Promise<Rewrite> {
    const { write, secretName } = this.#options;
    const outcome = write ? await Replacement.open(path, text) : new LineDiff(shownName, secretName, this.#onlyMasks);
    this.#current = outcome;
    this.#fileCount++;
    const sink = new Sink((bytes) => outcome.takeNew(bytes));
    async function* watched(): AsyncGenerator<Buffer> {
      for await (const chunk of text.chunks) {
        outcome.takeOld(chunk);
        yield chunk;
      }
    }
    const commit = (): void => {
      sink.flush();
      if (outcome.commit()) this.#changedCount++;
    };
    return { chunks: watched(), sink, pause: () => setImmediate(), commit };
  }

  close(): void {
    this.#current?.close();
    this.#current = null;
  }

  finish(): void {
    flushStreams();
    const verb = this.#options.write ? "Changed" : "--write would change";
    printMessage(`${verb} ${this.#changedCount} of ${plural(this.#fileCount, "file")}.`);
  }
}
