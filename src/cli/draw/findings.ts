import type { Finding, Report, Span } from "../../index.js";
import { reveal } from "../output/escape.js";
import { copyable, INDENT, leftOut, paragraph, sliceWhole, stack } from "./layout.js";
import { type Colour, SEVERITY_COLOURS } from "./paint.js";
import type { Screen } from "./screen.js";
import { headOf, tailOf, widthOf } from "./width.js";

const MAX_FINDINGS = 12;
const MAX_OF_ONE_CODE = 3;
/** More than any line has room for. */
const REACH = 400;

function keepHead(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${headOf(text, width - 1)}…`;
}

function keepTail(text: string, width: number): string {
  return widthOf(text) <= width ? text : `…${tailOf(text, width - 1)}`;
}

/** One line of the input around a span, with the span marked under it. */
function markPlace(input: string, { start, end }: Span, colour: Colour, screen: Screen): string[] {
  const room = screen.width - INDENT.length - 1;
  const lead = reveal(sliceWhole(input, start - REACH, start));
  const trail = reveal(sliceWhole(input, end, end + REACH));
  const context = Math.min(widthOf(lead), 12) + Math.min(widthOf(trail), 8);
  const marked = keepHead(reveal(sliceWhole(input, start, Math.min(end, start + REACH))), room - context);
  const spare = room - widthOf(marked);
  const before = keepTail(lead, spare - Math.min(widthOf(trail), Math.floor(spare / 3)));
  const after = keepHead(trail, spare - widthOf(before));
  const { paint, isolate } = screen;
  return [
    INDENT + isolate(before) + paint(colour, isolate(marked)) + isolate(after),
    INDENT + " ".repeat(widthOf(before)) + paint(colour, "^".repeat(Math.max(widthOf(marked), 1))),
  ];
}

function drawFinding({ severity, code, span, message, fix }: Finding, input: string, screen: Screen): string[] {
  const colour = SEVERITY_COLOURS[severity];
  return [
    `${screen.paint("bold", screen.paint(colour, severity))} ${screen.paint("dim", code)}`,
    ...(input === "" ? [] : markPlace(input, span, colour, screen)),
    ...paragraph(reveal(message), screen),
    ...(fix === undefined || fix === input ? [] : copyable("fix", fix, screen, "green")),
    ...(fix === input ? paragraph("The fix lies inside the mask. Add --show-secrets to see it.", screen, "green") : []),
  ];
}

export function drawFindings({ findings, input, omitted }: Report, screen: Screen): string[] {
  const causes = findings.filter(({ causedBy }) => causedBy === undefined);
  const seen = new Map<string, number>();
  const drawn = causes
    .filter(({ code }) => (seen.set(code, (seen.get(code) ?? 0) + 1).get(code) as number) <= MAX_OF_ONE_CODE)
    .slice(0, MAX_FINDINGS);
  const others = [...seen.keys()].reduce((sum, code) => sum + (omitted[code] ?? 0), causes.length - drawn.length);
  const stacksDisagree = findings.some(({ code }) => code === "stacks-disagree");
  return stack([
    ...drawn.map((finding) => drawFinding(finding, input, screen)),
    others > 0 ? [leftOut(others, screen)] : [],
    stacksDisagree
      ? paragraph("To see what each server stack reads here, run: urlens stacks '<url>'", screen, "dim")
      : [],
  ]);
}
