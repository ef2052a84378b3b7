// Advice for a likely slip. It changes neither the output nor the exit status.

import { existsSync, statSync } from "node:fs";
import { printMessage } from "../output/streams.js";
import type { Place } from "./place.js";

let hasNamedScan = false;

/** Once in a run. */
export function suggestScan({ file, line }: Place, observation: string): void {
  if (hasNamedScan) return;
  hasNamedScan = true;
  printMessage(
    `${file}:${line}: ${observation} Each line is read as one URL. To find the URLs in a text, give --scan.`,
  );
}

// {"url": …}, <a href=…>, "see https://…", or "https://… and then more". One space, as in "/My Docs", is none of them.
const NOT_A_LIST = /^[[{]\s*["{[]|^<[a-z!?][^:]*[ >]|^[^ ]*[^ :=] +[^ =].*:\/\/|^[^ ]+(?: +[^ ]+){3}/i;

export function looksLikeProse(text: string): boolean {
  return (text.includes(" ") || text[0] === "{") && NOT_A_LIST.test(text.slice(0, 2000));
}

export function watchForProse(text: string, place: Place): void {
  if (!hasNamedScan && looksLikeProse(text)) suggestScan(place, "This looks like prose, a log or JSON.");
}

/** A word such as `docs` may be a folder by chance, so a folder counts only as `docs/`, `./docs` or `.`. */
export function namesFiles(path: string): boolean {
  try {
    return statSync(path).isFile() || /[^/]\/$|^\.(?:$|\/)/.test(path);
  } catch {
    return false;
  }
}

export function watchForFileName(argument: string, { line }: Place): void {
  if (argument.includes("://") || !existsSync(argument)) return;
  printMessage(`argument:${line}: That is a file or a folder, but its name is read as a URL. Give --file or --scan.`);
}
