import type { Shortcut } from "../bulk/job.js";
import type { Format } from "../format/parse-format.js";
import { createMarks, MARK, scanOrigin, scanRest } from "./scan.js";

/** The fields that are a stretch of a normalised URL. */
const SPANS: ReadonlyMap<string, readonly [from: number, to: number]> = new Map([
  ["href", [MARK.start, MARK.end]],
  ["origin", [MARK.start, MARK.pathStart]],
  ["protocol", [MARK.start, MARK.protocolEnd]],
  ["scheme", [MARK.start, MARK.schemeEnd]],
  ["host", [MARK.hostStart, MARK.pathStart]],
  ["hostname", [MARK.hostStart, MARK.hostEnd]],
  ["port", [MARK.portStart, MARK.pathStart]],
  ["pathname", [MARK.pathStart, MARK.pathEnd]],
  ["path", [MARK.pathStart, MARK.pathEnd]],
  ["search", [MARK.searchStart, MARK.queryEnd]],
  ["query", [MARK.queryStart, MARK.queryEnd]],
  ["hash", [MARK.hashStart, MARK.end]],
  ["fragment", [MARK.fragmentStart, MARK.end]],
]);

/** Writes a text format by copying bytes. Undefined when a field needs more than that. */
export function getShortcut({ fields, literals }: Format): Shortcut | undefined {
  const steps: { from: number; to: number; after: Buffer }[] = [];
  for (const [index, { name }] of fields.entries()) {
    const span = SPANS.get(name);
    if (!span) return undefined;
    const ending = index === fields.length - 1 ? "\n" : "";
    steps.push({ from: span[0], to: span[1], after: Buffer.from(literals[index + 1] + ending) });
  }
  const lead = Buffer.from(literals[0] as string);
  const needsRest = steps.some(({ to }) => to > MARK.pathStart);
  const marks = createMarks();
  return (bytes, start, end, _next, out) => {
    if (!scanOrigin(bytes, start, end, marks) || (needsRest && !scanRest(bytes, end, marks))) return false;
    out.copy(lead, 0, lead.length);
    for (const { from, to, after } of steps) {
      out.copy(bytes, marks[from] as number, marks[to] as number);
      out.copy(after, 0, after.length);
    }
    return true;
  };
}
