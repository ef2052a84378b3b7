import type { Severity } from "../../index.js";
import { isTerminal } from "../descriptors.js";

// The terminal's own sixteen colours, which its theme keeps readable on light and on dark.
const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 94, magenta: 35, cyan: 36 } as const;

export type Colour = keyof typeof CODES;
export type Paint = (colour: Colour | undefined, text: string) => string;

export const SEVERITY_COLOURS: Readonly<Record<Severity, Colour>> = { error: "red", warning: "yellow", note: "cyan" };

function wantsColour(descriptor: 1 | 2): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return TERM !== "dumb" && isTerminal(descriptor);
}

export function paintFor(descriptor: 1 | 2): Paint {
  if (!wantsColour(descriptor)) return (_, text) => text;
  return (colour, text) => (colour && text ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text);
}
