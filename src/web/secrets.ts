import { redact, UrlError } from "urlens";
import { attempt } from "./attempt.js";

/** What the library writes in place of a secret. */
export const MASK = "***";

/** A text too long for the library to search is masked whole. */
export function masked(text: string): string {
  const result = attempt(() => redact(text));
  return result instanceof UrlError ? MASK : result;
}

export function holdsSecret(text: string): boolean {
  return masked(text) !== text;
}
