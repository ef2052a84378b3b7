import { toJson } from "../output/escape.js";
import { stdoutIsTerminal } from "../output/streams.js";
import { type Paint, paintFor } from "./paint.js";

const USUAL_WIDTH = 80;
const MIN_WIDTH = 40;
const MAX_WIDTH = 120;

/** What a drawing needs to know of where it is shown. */
export interface Screen {
  width: number;
  paint: Paint;
  /** Keeps right-to-left words from swapping places with their neighbours. */
  isolate(text: string): string;
}

export function screenWidth(): number {
  const columns = (stdoutIsTerminal && process.stdout.columns) || Number(process.env.COLUMNS) || USUAL_WIDTH;
  return Math.min(Math.max(columns, MIN_WIDTH), MAX_WIDTH);
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Each stretch between URL delimiters is isolated alone, so that segments keep their order. */
function isolate(text: string): string {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  return text.replace(/[^/?&=#:@."]+/g, (run) => (RIGHT_TO_LEFT.test(run) ? `\u2068${run}\u2069` : run));
}

/** Direction marks go only to a terminal: in a file or a pipe they would be taken for data. */
export function openScreen(): Screen {
  return { width: screenWidth(), paint: paintFor(1), isolate: stdoutIsTerminal ? isolate : (text) => text };
}

export function narrowed(screen: Screen, by: number): Screen {
  return { ...screen, width: screen.width - by };
}

/** Indented for a person, and on one line for a program. */
export function jsonLine(value: unknown): string {
  return toJson(value, stdoutIsTerminal ? 2 : undefined);
}
