// Writes are synchronous, so a slow reader holds the run back and nothing piles up in memory.
import { writeSync } from "node:fs";
import { blocking, isTerminal } from "../descriptors.js";
import { ClosedPipe, systemCode, systemReason, WriteFailure } from "../failure.js";
import { toText } from "../raw-bytes.js";
import { escapeLines } from "./escape.js";
import { clearProgress } from "./progress.js";
import { Sink } from "./sink.js";

export const stdoutIsTerminal: boolean = isTerminal(1);

function writeAll(descriptor: 1 | 2, bytes: Buffer): void {
  for (let done = 0; done < bytes.length; ) done += blocking(() => writeSync(descriptor, bytes, done));
}

/** Through Node's stream, which knows how a Windows console takes Unicode. */
function writeToTerminal(stream: NodeJS.WriteStream, text: string): void {
  clearProgress();
  stream.write(text);
}

function writeOutput(bytes: Buffer): void {
  try {
    writeAll(1, bytes);
  } catch (error) {
    if (systemCode(error) === "EPIPE" || systemCode(error) === "ECONNRESET") throw new ClosedPipe();
    throw new WriteFailure(`Cannot write the output: ${systemReason(error)}.`);
  }
}

function writeMessages(bytes: Buffer): void {
  try {
    writeAll(2, bytes);
  } catch {
    // There is nowhere left to say so, and the output may still have its reader.
  }
}

export const stdout = new Sink(
  stdoutIsTerminal ? (bytes) => writeToTerminal(process.stdout, bytes.toString()) : writeOutput,
);
export const stderr = new Sink(
  isTerminal(2) ? (bytes) => writeToTerminal(process.stderr, bytes.toString()) : writeMessages,
);

/** For output that repeats the input's own bytes: a file gets them as they are, and a terminal gets them escaped. */
export function guardTerminal(): void {
  if (stdoutIsTerminal) stdout.deliver = (bytes) => writeToTerminal(process.stdout, escapeLines(toText(bytes)));
}

export function flushStreams(): void {
  try {
    stdout.flush();
  } finally {
    stderr.flush();
  }
}

export function printLines(lines: readonly string[]): void {
  for (const line of lines) stdout.write(`${line}\n`);
}

/** A line on standard error. On a terminal it keeps its place among the output. */
export function printMessage(line: string): void {
  stderr.write(`${line}\n`);
  if (stdoutIsTerminal) flushStreams();
}
