import type { Command } from "commander";
import { redact, tryParse } from "../../index.js";
import { compareStacks, ENCODERS, STACKS, type StackComparison } from "../../stacks.js";
import { unparsable } from "../bulk/refusals.js";
import { jsonLine, openScreen } from "../draw/screen.js";
import { drawStackList, drawStacks } from "../draw/stacks.js";
import { Failure, UsageError } from "../failure.js";
import { addExamples, type ShowOptions, showSecretsOption } from "../options.js";
import { printLines } from "../output/streams.js";

const ANY_BASE = "https://example.test/";
const MASK = "***";

/** Of a URL, the query that a browser would send. A bare query is taken as it is. Null when a URL doesn't parse. */
function findQuery(text: string): string | null {
  if (text.startsWith("?")) return text.slice(1);
  const isUrl = /^\s*(?:[a-z][a-z\d+.-]*:\/\/|\/|[^=&?]+\?)/i.test(text);
  return isUrl ? (tryParse(text, ANY_BASE)?.search.slice(1) ?? null) : text;
}

/** The groups and reasons of the real query, with what each group would see if its secrets were masks. */
function maskComparison(real: StackComparison, maskedQuery: string): StackComparison {
  const masked = compareStacks(maskedQuery).groups;
  const groups = real.groups.map((group) => {
    const twin = masked.find(({ stacks }) => stacks.includes(group.stacks[0] as string));
    // When the secret itself made the call fail, the masked query's data is not what the application sees.
    const isAlike = (twin?.error === null) === (group.error === null);
    return {
      ...group,
      seen: group.seen === null ? null : (isAlike && twin?.seen) || MASK,
      // A runtime's message quotes the query only after a quote or a bracket.
      error: group.error && (twin?.error ?? group.error.replace(/["'`(].*/s, MASK)),
    };
  });
  return { ...real, query: maskedQuery, groups };
}

function showStacks(text: string | undefined, { json, showSecrets, list }: ShowOptions & { list?: boolean }): void {
  if (list) {
    printLines(json ? [jsonLine({ stacks: STACKS, encoders: ENCODERS })] : drawStackList(openScreen()));
    return;
  }
  if (text === undefined) throw new UsageError("Give a URL or a query, as in: urlens stacks 'tag=a&tag=b'");
  const query = findQuery(text);
  if (query === null) throw new Failure(unparsable(text, ANY_BASE).message);
  const comparison = compareStacks(query);
  if (json) {
    printLines([jsonLine({ ...comparison, stacks: STACKS })]);
    return;
  }
  // A "?" in a password makes the rest of the password the query, and then masking leaves none.
  const maskedQuery = showSecrets || query === "" ? query : redact(findQuery(redact(text)) || MASK);
  const isMasked = maskedQuery !== query;
  printLines(drawStacks(isMasked ? maskComparison(comparison, maskedQuery) : comparison, isMasked, openScreen()));
}

export function addStacks(program: Command): void {
  const command = program
    .command("stacks")
    .summary("show how each server stack reads a query")
    .description("Show what an application sees in a query on each server stack, and why they differ.")
    .argument("[url-or-query]")
    .option("--list", "list the stacks and the encoders, with versions and calls")
    .option("--json", "print the comparison as JSON, secrets included")
    .addOption(showSecretsOption())
    .action(showStacks);
  addExamples(command, [
    "urlens stacks 'tag=a&tag=b'",
    "urlens stacks 'https://example.test/?user.name=x&off=100%'",
    "urlens stacks --list",
  ]);
}
