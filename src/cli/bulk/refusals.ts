import { inspect, UrlError } from "../../index.js";
import { markFailed } from "../failure.js";
import { printMessage } from "../output/streams.js";
import { findRawByte } from "../raw-bytes.js";
import { BadLine, locate, type Place } from "./job.js";

/** The line itself is never repeated, so no password is. */
export function reportBadLine(place: Place, text: string, { message, index }: BadLine): void {
  const { line, column } = locate(place, text, index);
  markFailed();
  printMessage(`${place.file}:${line}:${column}: ${message}`);
}

/** Reports a refusal, and throws anything else on. */
export function reportRefusal(place: Place, text: string, error: unknown): void {
  if (error instanceof BadLine) reportBadLine(place, text, error);
  else if (error instanceof UrlError) reportBadLine(place, text, { message: error.message, index: error.span.start });
  else throw error;
}

export function notUtf8(text: string): BadLine {
  return new BadLine(
    "This byte is not UTF-8. Name the file's encoding, as in --input-encoding windows-1252.",
    findRawByte(text),
  );
}

export function requireUtf8(text: string): void {
  if (!text.isWellFormed()) throw notUtf8(text);
}

/** Why a URL doesn't parse: the cause that `inspect` finds says more than the parser's own error. */
export function unparsable(text: string, base: string | undefined): BadLine {
  const [cause] = inspect(text, { base }).findings;
  if (!cause) throw new Error("A URL that doesn't parse has no finding.");
  if (findRawByte(text.slice(cause.span.start, cause.span.end)) >= 0) return notUtf8(text);
  // A wording with arguments can name a character of a password.
  const hasArguments = Object.keys(cause.args).length > 0;
  const shown = (hasArguments && inspect(text, { base, redact: true }).findings[0]) || cause;
  const mayBeRow = cause.code === "missing-scheme-non-relative-URL" && /^[^/?#]*[,;\t]/.test(text);
  const advice = mayBeRow ? " If this is a row of a table, give --column." : "";
  return new BadLine(`${shown.message}${advice} [${cause.code}]`, cause.span.start);
}
