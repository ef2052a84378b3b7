import { ENCODERS, STACKS, type StackComparison, type StackGroup, type StackInfo } from "../../stacks.js";
import { dim, INDENT, paragraph, plural, type Row, section, shown, stack, table, valueCell } from "./layout.js";
import type { Screen } from "./screen.js";

const MAX_SEEN_LENGTH = 600;

/** Each stack with its version, and its call under that when both don't fit. */
export function drawStackInfo(entries: readonly StackInfo[], among: readonly StackInfo[], screen: Screen): string[] {
  const idWidth = Math.max(...among.map(({ id }) => id.length));
  return entries.flatMap(({ id, version, call }) => {
    const name = { text: id.padEnd(idWidth), colour: "cyan" } as const;
    const oneLine = table([[name, version, dim(call)]], screen);
    if (oneLine.length === 1) return oneLine;
    const indent = Math.min(idWidth + 2 * INDENT.length, Math.max(screen.width - call.length, 2 * INDENT.length));
    return [...table([[name, version]], screen), ...paragraph(call, screen, "dim", " ".repeat(indent))];
  });
}

function nameGroup(stacks: readonly string[]): string {
  if (stacks.length === STACKS.length) return `All ${stacks.length} stacks`;
  return stacks.length > 3 ? plural(stacks.length, "stack") : stacks.join(", ").replace(/, (?!.*,)/, " and ");
}

function drawGroup({ stacks, seen, error, reasons }: StackGroup, screen: Screen): string[] {
  const subject = nameGroup(stacks);
  const verb = (seen === null ? "raise" : "see") + (stacks.length === 1 ? "s" : "");
  const why = reasons.map((reason, index): Row => {
    const whose = reason.stacks.length < stacks.length ? ` (${reason.stacks.join(", ")})` : "";
    return [dim(index === 0 ? "why" : ""), reason.message + whose];
  });
  const errorRow: Row[] = error === null ? [] : [[dim("error"), { text: shown(error), colour: "red" }]];
  const members = STACKS.filter(({ id }) => stacks.includes(id));
  return section(
    `${subject} ${verb}`,
    [
      ...(seen === null ? [] : paragraph(shown(seen, MAX_SEEN_LENGTH), screen, "green")),
      ...table([...errorRow, ...why], screen),
      ...drawStackInfo(members, STACKS, screen),
    ],
    screen,
  );
}

export function drawStacks({ query, groups }: StackComparison, isMasked: boolean, screen: Screen): string[] {
  const hint = "Secrets are masked, and a difference may lie in one. See --show-secrets.";
  return stack([
    table([[dim("query"), valueCell(query, "bold")]], screen),
    ...groups.map((group) => drawGroup(group, screen)),
    isMasked && groups.length > 1 ? paragraph(hint, screen, "dim", "") : [],
  ]);
}

export function drawStackList(screen: Screen): string[] {
  return stack([
    section("Receivers", drawStackInfo(STACKS, STACKS, screen), screen),
    section("Senders", drawStackInfo(ENCODERS, ENCODERS, screen), screen),
  ]);
}
