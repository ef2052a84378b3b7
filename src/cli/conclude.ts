import { UrlError } from "../index.js";
import { ClosedPipe, EXIT_USAGE, Failure, markFailed, UsageError, WriteFailure } from "./failure.js";
import { maskArguments } from "./messages.js";
import { flushStreams, printMessage, stderr } from "./output/streams.js";

function reportError(error: unknown, args: readonly string[]): void {
  if (error instanceof ClosedPipe) return;
  if (![UsageError, Failure, WriteFailure, UrlError].some((kind) => error instanceof kind)) throw error;
  if (error instanceof UsageError) process.exitCode = EXIT_USAGE;
  else markFailed();
  printMessage(`urlens: ${maskArguments((error as Error).message, args)}`);
}

/** Waits for a run, writes what is left of its output, and turns its failure into a message and an exit status. */
export async function conclude(run: Promise<void>, args: readonly string[]): Promise<void> {
  try {
    await run.finally(flushStreams);
  } catch (error) {
    reportError(error, args);
    stderr.flush();
  }
}
