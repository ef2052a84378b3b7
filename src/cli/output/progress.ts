import { isTerminal } from "../descriptors.js";

const QUIET_START_MS = 1000;
const INTERVAL_MS = 200;
const ERASE_LINE = "\r\x1b[K";

let isShown = false;

export function clearProgress(): void {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}

/** One line on standard error that a long run keeps rewriting, when that is a terminal. */
export class Progress {
  readonly #startedAt = Date.now();
  #dueAt: number =
    isTerminal(2) && process.env.TERM !== "dumb" ? this.#startedAt + QUIET_START_MS : Number.POSITIVE_INFINITY;

  /** `share` is how much of the current file has been read, where its size is known. */
  update(lines: number, share: number | null): void {
    const now = Date.now();
    if (now < this.#dueAt) return;
    this.#dueAt = now + INTERVAL_MS;
    const rate = Math.round((lines * 1000) / (now - this.#startedAt));
    const percent = share === null ? "" : `${Math.floor(share * 100)}%  `;
    process.stderr.write(
      `${ERASE_LINE}${percent}${lines.toLocaleString("en")} lines  ${rate.toLocaleString("en")} a second`,
    );
    isShown = true;
  }
}
