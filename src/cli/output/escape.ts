import { replaceUnseen } from "../../internal.js";
import { replaceRawBytes } from "../raw-bytes.js";

// What ends a line, starts an escape sequence or overrides the direction of the text after it.
const CONTROL = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
const NAMED: Readonly<Record<string, string>> = { "\t": "\\t", "\n": "\\n", "\r": "\\r" };

export function unicodeEscape(character: string): string {
  return character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function escapeCharacter(character: string): string {
  return NAMED[character] ?? unicodeEscape(character);
}

/** Text that stays on its line and in its column. */
export function escapeControls(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  const escaped = text.replace(CONTROL, escapeCharacter);
  return escaped.isWellFormed() ? escaped : replaceRawBytes(escaped, (hex) => `\\x${hex}`);
}

/** Like `escapeControls`, for text whose line breaks and tabs are its own. */
export function escapeLines(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\n\t]+/g, escapeControls);
}

/** Backslashes are doubled too, so that the value can be told from its escapes. */
export function escapeField(value: string): string {
  return /[^ -[\]-~]/.test(value) ? escapeControls(value.replaceAll("\\", "\\\\")) : value;
}

/** For a drawing: all that cannot be seen is spelled out. */
export function reveal(text: string): string {
  return /[^ -~]/.test(text) ? replaceUnseen(escapeControls(text), unicodeEscape) : text;
}

/** JSON that reads back exactly, and holds no raw control character. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, unicodeEscape);
}

export function quoteCell(cell: string): string {
  return `"${cell.replaceAll('"', '""')}"`;
}

/** A spreadsheet shows a cell that starts with an apostrophe as text, and never runs it. */
export function defuseCell(value: string): string {
  const safe = value.replace(CONTROL, (found) => (found in NAMED ? found : unicodeEscape(found)));
  return /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/.test(safe) ? `'${safe}` : safe;
}

export function toCsvCell(value: string): string {
  const cell = defuseCell(value);
  // Some locales split at semicolons, where an unquoted one would start a new cell.
  return /[",;\t\r\n]/.test(cell) ? quoteCell(cell) : cell;
}
