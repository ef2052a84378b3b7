import type Papa from "papaparse";
import { quoteCell } from "../output/escape.js";

/** All text here holds one byte to a character, so that cells in any encoding are kept as they are. */
export interface Row {
  /** As it stands in the file, with its ending. */
  raw: string;
  cells: string[];
  /** `open` is a quoted cell whose end has not come yet. */
  quotes: "sound" | "open" | "stray";
}

/** Takes whole lines, and hands over one row at a time so that none outlives its turn. */
export type RowReader = (lines: string, delimiter: string, visit: (row: Row) => void) => void;

function readRows(papa: typeof Papa, lines: string, delimiter: string, visit: (row: Row) => void): void {
  let start = 0;
  // The library takes one kind of ending, so a lone CR is shown to it as LF, and the CR of a CRLF is cut off after.
  papa.parse<string[]>(lines.replace(/\r(?!\n)/g, "\n"), {
    delimiter,
    newline: "\n",
    step({ data: cells, errors, meta }) {
      const raw = lines.slice(start, meta.cursor);
      start = meta.cursor;
      if (raw === "") return;
      const last = cells.at(-1) as string;
      if (last.endsWith("\r")) cells[cells.length - 1] = last.slice(0, -1);
      const isStray = errors.some(({ code }) => code === "InvalidQuotes");
      visit({ raw, cells, quotes: isStray ? "stray" : errors.length > 0 ? "open" : "sound" });
    },
  });
}

export async function loadRowReader(): Promise<RowReader> {
  const { default: papa } = await import("papaparse");
  return (lines, delimiter, visit) =>
    readRows(papa, lines, delimiter, (row) => {
      if (row.quotes !== "stray") return visit(row);
      // A stray quote swallows the rows after it, so each of their lines is read again alone.
      for (const [line] of row.raw.matchAll(/[^\r\n]*(?:\r\n?|\n)/g)) {
        readRows(papa, line, delimiter, (own) => visit(own.quotes === "open" ? { ...own, quotes: "stray" } : own));
      }
    });
}

/** Where a cell stands in a sound row, with its quotes. */
export function locateCell({ raw, cells }: Row, column: number, delimiter: string): { start: number; end: number } {
  let start = 0;
  for (let index = 0; ; index++) {
    const cell = cells[index] as string;
    const end = start + (raw[start] === '"' ? quoteCell(cell) : cell).length;
    if (index === column) return { start, end };
    // Spaces may follow a closing quote.
    start = raw.indexOf(delimiter, end) + delimiter.length;
  }
}

export function isBlank({ cells }: Row): boolean {
  return cells.every((cell) => /^[ \t]*$/.test(cell));
}
