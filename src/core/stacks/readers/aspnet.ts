import { splitPairs } from "../../syntax/pairs.js";
import { NON_ASCII } from "../../text/ascii.js";
import { type Decoder, decodeForm, keepAll, type Lists, splitField } from "../form.js";
import type { StackModel } from "../model.js";
import { replaceEach } from "../replace.js";

/** Up to this many names, a name takes the spelling of its second pair. Otherwise it keeps that of its first. */
const MAX_SMALL_DICTIONARY = 10;

const decode: Decoder = (raw, note) =>
  decodeForm(raw, (escapes) => {
    note("bytes.escaped");
    return escapes;
  });

/** Unicode's simple case mapping. JavaScript has only the full one, which makes two letters of "ß" and of "ᾳ". */
function simpleUpperCase(letter: string): string {
  const upper = letter.toUpperCase();
  // .NET also keeps "ı" and "ſ" apart from the ASCII letters.
  return upper.length === letter.length && upper > "\x7f" ? upper : letter.toLowerCase();
}

/** One text for all the names that StringComparer.OrdinalIgnoreCase takes for equal. */
export function foldName(name: string): string {
  if (!NON_ASCII.test(name)) return name.toUpperCase();
  return replaceEach(name, /[a-z]+|[^\0-\x7f]/gu, (found) =>
    found < "\x80" ? found.toUpperCase() : simpleUpperCase(found),
  );
}

export const aspnet: StackModel = {
  id: "aspnet",
  name: "ASP.NET Core",
  version: "ASP.NET Core 10.0.0",
  call: "Request.Query",
  read(query, note) {
    const byFoldedName = new Map<string, [name: string, values: string[]]>();
    for (const field of splitPairs(query)) {
      const [name = "", value = ""] = splitField(field).map((raw) => decode(raw, note));
      const folded = foldName(name);
      const entry = byFoldedName.get(folded) ?? [name, []];
      byFoldedName.set(folded, entry);
      if (entry[0] !== name) note("renamed.case");
      if (entry[1].push(value) === 2 && byFoldedName.size <= MAX_SMALL_DICTIONARY) entry[0] = name;
    }
    const lists: Lists = new Map(byFoldedName.values());
    return { seen: keepAll(lists, note), native: () => ({ value: lists }) };
  },
};
