export const EXIT_BAD_INPUT = 1;
export const EXIT_USAGE = 2;

/** Bad input. Its message names the cause. */
export class Failure extends Error {}

/** The output cannot be written, as on a full disk. It ends the run. */
export class WriteFailure extends Error {}

/** Wrong usage. */
export class UsageError extends Error {}

/** The reader of our output has gone, as `head` does. */
export class ClosedPipe extends Error {}

/** There is nothing to read but a keyboard. */
export class NoInput extends Error {}

export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** "no such file or directory", without the code, the call and the path that Node adds. */
export function systemReason(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

/** Sets the exit status without ending the run. */
export function markFailed(): void {
  process.exitCode = EXIT_BAD_INPUT;
}
