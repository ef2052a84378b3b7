// In a CSV file, a comma ends a URL unless its cell is quoted, and in AsciiDoc the "[" of its text does. The finder knows
// neither, so it is shown a control character in place of each such delimiter.
const STAND_IN = "\x1f";

export interface Cells {
  separate(text: string): string;
  join(text: string): string;
}

const NO_CELLS: Cells = { separate: (text) => text, join: (text) => text };

function standingIn(delimiter: string, replace: (text: string) => string): Cells {
  let isSeparated = false;
  return {
    separate(text) {
      isSeparated = !text.includes(STAND_IN);
      return isSeparated ? replace(text) : text;
    },
    join: (text) => (isSeparated ? text.replaceAll(STAND_IN, delimiter) : text),
  };
}

const REST_OF_WORD = /(?::\/\/|mailto:)\S*/g;
// Examples hold brackets that open no text: `//[::1]`, `host[:port]`, `?a=[1]` and `?filter[a][b]=1`.
const OPENS_TEXT = /(?<![=@[\]]|\/\/)\[(?![:/?]|[^[\]]{0,99}\][=[/])/;

export function cellsOf(path: string, head: string): Cells {
  if (/\.(?:adoc|asciidoc)(?:\.gz)?$/i.test(path))
    return standingIn("[", (text) => text.replace(REST_OF_WORD, (word) => word.replace(OPENS_TEXT, STAND_IN)));
  if (!/\.csv(?:\.gz)?$/i.test(path)) return NO_CELLS;
  // URLs hold commas too, so the delimiter is told from what stands before them: a header, or earlier cells.
  const unquoted = head.replace(/"[^"]*"/g, "");
  const beforeUrls = unquoted.slice(0, unquoted.indexOf("://") + 1);
  const sample = /\n/.test(beforeUrls) || /[,;]/.test(beforeUrls) ? beforeUrls : unquoted;
  const [commas, semicolons] = [",", ";"].map((sign) => sample.split(sign).length) as [number, number];
  if (commas + semicolons === 2) return NO_CELLS;
  const delimiter = semicolons > commas ? ";" : ",";
  const quotedOrDelimiter = new RegExp(`"[^"]*"|${delimiter}`, "g");
  return standingIn(delimiter, (text) =>
    text.replace(quotedOrDelimiter, (found) => (found === delimiter ? STAND_IN : found)),
  );
}
