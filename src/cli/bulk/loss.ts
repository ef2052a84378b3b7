// To the standard, the next cell, line or word is more of the URL. A change to the URL must not take them along.
import { type Loss, losesAny } from "../../internal.js";
import { looksLikeProse } from "./hints.js";
import { BadLine } from "./job.js";
import type { DocumentContext } from "./place.js";

/** Gives `changed`, or refuses it. `isFinal` says that the line as it was will be gone. */
export function withoutLoss(text: string, changed: string, isFinal = false): string {
  if (changed === text || !/[\t\n\r ]/.test(text)) return changed;
  if (losesAny(/[\t\n\r]/g, text, changed)) {
    throw new BadLine("The change would also remove a tab or a line break, or what follows it. Is --column missing?");
  }
  if (isFinal && (looksLikeProse(text) || /^[^/]* [a-z]+:\/\//i.test(text)))
    throw new BadLine("The words around the URL would change too. For a document, give --scan.");
  return changed;
}

const LOSSES: Readonly<Record<Loss, string>> = {
  tag: "The edit would remove, move or split a tag of the template, so this URL is left as it is.",
  placeholder: "The edit would upset placeholders that a program fills in order, so this URL is left as it is.",
  sentence:
    "The edit would also change what may be the rest of the sentence, row or command. Put a space after the URL, or quotes around it.",
};

/** Refuses a change that would damage the document around the URL. */
export function refuseLoss(changed: string, context: DocumentContext): void {
  const loss = context.findLoss(changed);
  if (loss) throw new BadLine(LOSSES[loss]);
}
