// Measures text as terminals do: marks take no column, and East Asian characters and emoji take two.

const NOT_ASCII = /[^ -~]/;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;
const WIDE =
  /[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1f200}-\u{1f2ff}\u{20000}-\u{3fffd}]|(?!\p{RI})\p{EPres}/u;
// A line never breaks inside an escaped character, or between a letter and its marks and joiners.
const ASCII_CLUSTER = /\\u[\da-f]{4}|%[\da-f]{2}(?:%[89ab][\da-f]){0,3}|./gi;
const CLUSTER = /(?:[ -~](?!\p{M}))+|.(?:[\p{M}\u200c]|\u200d.?){0,8}/gsu;

export function widthOf(text: string): number {
  if (!NOT_ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of text) width += ZERO_WIDTH.test(character) ? 0 : WIDE.test(character) ? 2 : 1;
  return width;
}

function clustersOf(text: string): string[] {
  const runs = NOT_ASCII.test(text) ? (text.match(CLUSTER) ?? []) : [text];
  return runs.flatMap((run) => (NOT_ASCII.test(run) ? run : (run.match(ASCII_CLUSTER) ?? [])));
}

function takeFitting(clusters: readonly string[], width: number): string[] {
  let used = 0;
  const count = clusters.findIndex((cluster) => {
    used += widthOf(cluster);
    return used > width;
  });
  return clusters.slice(0, count < 0 ? undefined : count);
}

// No cluster has more units than this for each column that it takes.
const MAX_UNITS_PER_COLUMN = 40;

/** The longest start of the text that fits. */
export function headOf(text: string, width: number): string {
  return takeFitting(clustersOf(text.slice(0, Math.max(width, 0) * MAX_UNITS_PER_COLUMN)), width).join("");
}

/** The longest end of the text that fits. */
export function tailOf(text: string, width: number): string {
  const clusters = clustersOf(text.slice(Math.max(text.length - width * MAX_UNITS_PER_COLUMN, 0)));
  return takeFitting(clusters.reverse(), width).reverse().join("");
}

/** Breaks text into lines: at a space, else before a URL's delimiter, else anywhere. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (widthOf(rest) > width) {
    const head = headOf(rest, width) || String.fromCodePoint(rest.codePointAt(0) as number);
    const window = rest.slice(0, head.length + 1);
    const space = window.lastIndexOf(" ");
    const delimiter = window.search(/[/?&#][^/?&#]*$/);
    const breaksAtSpace = space > head.length / 3;
    const end = breaksAtSpace ? space : delimiter > head.length * 0.6 ? delimiter : head.length;
    lines.push(rest.slice(0, end));
    rest = rest.slice(breaksAtSpace ? end + 1 : end);
  }
  return [...lines, rest];
}
