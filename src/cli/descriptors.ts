import { fstatSync } from "node:fs";
import { systemCode } from "./failure.js";

const STREAMS = ["stdin", "stdout", "stderr"] as const;

/** Node's stream for a pipe would make the pipe non-blocking, so it is asked only about a device. */
export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  return fstatSync(descriptor).isCharacterDevice() && process[STREAMS[descriptor]].isTTY === true;
}

const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
const LONGEST_PAUSE_MS = 20;

/** Makes a read or a write wait, even on a pipe that another process has set to non-blocking. */
export function blocking(transfer: () => number): number {
  for (let pause = 0.05; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      return transfer();
    } catch (error) {
      if (systemCode(error) !== "EAGAIN") throw error;
      Atomics.wait(neverSignalled, 0, 0, pause);
    }
  }
}
