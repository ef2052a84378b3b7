// The forms in which `check` writes its findings.
import { encode, type Severity, type Span } from "../../index.js";
import type { Position } from "../bulk/place.js";
import { type Paint, SEVERITY_COLOURS } from "../draw/paint.js";
import { readVersion } from "../installed.js";
import { reveal, toJson } from "../output/escape.js";
import { sarifReporter } from "./sarif.js";

export interface Entry {
  file: string;
  line: number;
  column: number;
  severity: Severity;
  code: string;
  message: string;
  input: string;
  fix: string | undefined;
  /** As it was given, so it is never shown. */
  url: string;
  /** The finding's place in `url`. */
  span: Span;
  /** Holds only until the next URL is read. */
  end(): Position;
  fingerprint(): string;
}

export interface Reporter {
  /** Whole lines. */
  write(entry: Entry): string;
  finish(): string;
}

export const FORMATS = ["text", "json", "github", "sarif"] as const;
export type Format = (typeof FORMATS)[number];

function lineReporter(toLine: (entry: Entry) => string): Reporter {
  return { write: (entry) => `${toLine(entry)}\n`, finish: () => "" };
}

/** A workflow command of GitHub Actions, in which these characters have escapes. */
function toAnnotation({ file, line, column, severity, code, message }: Entry): string {
  const spell = (text: string, special: RegExp): string => text.replace(special, (found) => encode(found, "query"));
  const place = `file=${spell(file, /[%\r\n:,]/g)},line=${line},col=${column},title=urlens ${code}`;
  return `::${severity === "note" ? "notice" : severity} ${place}::${spell(reveal(message), /[%\r\n]/g)}`;
}

function toJsonLine({ file, line, column, severity, code, message, input, fix }: Entry): string {
  return toJson({ file, line, column, severity, code, message, input, fix });
}

export function reporterFor(format: Format, paint: Paint): Reporter {
  if (format === "sarif") return sarifReporter(readVersion());
  if (format !== "text") return lineReporter(format === "json" ? toJsonLine : toAnnotation);
  return lineReporter(
    ({ file, line, column, severity, code, message }) =>
      `${file}:${line}:${column}: ${paint(SEVERITY_COLOURS[severity], severity)}: ${reveal(message)} ${paint("dim", `[${code}]`)}`,
  );
}
