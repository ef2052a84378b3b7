// Copied links are a stored format, described in docs/page.md. Every later release must open version 1.
import { decode, encode, parseQuery, UrlError } from "urlens";
import { ENCODERS, STACKS } from "urlens/stacks";
import { attempt } from "./attempt.js";
import { CHARSETS } from "./charsets.js";
import { masked } from "./secrets.js";
import { BLANK_FIELDS, MOST_LAYERS, VIEWS, type View } from "./state.js";

type Texts = Readonly<Record<string, string>>;

export type LinkReading =
  | { kind: "link"; view: View; fields: Texts; wasMasked: boolean }
  | { kind: "none" | "damaged" }
  | { kind: "unknown-version"; version: string };

const VERSION = "1";
// Shows that the link is whole, and keeps a chat program from taking a last "." for the end of a sentence.
const END = "&end";

const CHOICES: Readonly<Record<string, readonly string[]>> = {
  charset: CHARSETS,
  layers: Array.from({ length: MOST_LAYERS }, (_, index) => String(index + 1)),
  lenient: ["0", "1"],
  sender: ENCODERS.map(({ id }) => id),
  receiver: STACKS.map(({ id }) => id),
};

/**
 * The fragment, with its "#", that opens a view with these fields.
 * @throws {UrlError} for a text that no URL can hold
 */
export function writeLink(view: View, fields: Texts, withSecrets: boolean): string {
  const filled = Object.entries(fields).filter(([, text]) => text !== "");
  const written = filled.map(([name, text]) => [name, withSecrets ? text : masked(text)] as const);
  const wasMasked = written.some(([name, text]) => text !== fields[name]);
  const pairs = written.map(([name, text]) => `&${name}=${encode(text, "query")}`);
  return `#v=${VERSION}&view=${view}${pairs.join("")}${wasMasked ? "&masked=1" : ""}${END}`;
}

export function readLink(fragment: string): LinkReading {
  const text = fragment.replace(/^#/, "");
  if (text === "") return { kind: "none" };
  const version = /^v=(\d{1,9})(?:&|$)/.exec(text)?.[1];
  if (version === undefined) return { kind: "damaged" };
  if (version !== VERSION) return { kind: "unknown-version", version };
  // The pairs are read leniently, so a broken escape must be found first.
  if (!text.endsWith(END) || attempt(() => decode(text, "query")) instanceof UrlError) return { kind: "damaged" };
  const pairs = parseQuery(text);
  const view = VIEWS.find((name) => name === pairs.get("view"));
  if (!view) return { kind: "damaged" };
  const entries = Object.entries(BLANK_FIELDS[view]).map(([name, blank]) => [name, pairs.get(name) ?? blank] as const);
  if (entries.some(([name, value]) => CHOICES[name]?.includes(value) === false)) return { kind: "damaged" };
  return { kind: "link", view, fields: Object.fromEntries(entries), wasMasked: pairs.get("masked") === "1" };
}
