// Hosts that pass for other hosts, by the skeletons of https://www.unicode.org/reports/tr39/#Confusable_Detection
// When a name counts as honest follows https://chromium.googlesource.com/chromium/src/+/main/docs/idn.md
import { NON_ASCII } from "../text/ascii.js";
import { lazyPattern } from "../text/lazy-pattern.js";
import { ASCII_SWAP, findAsciiSwaps, findWellKnown, lastTwoLabels } from "./imitated-names.js";
import { CLOSE_LOOK_ALIKES, LOOSE_LOOK_ALIKES, type LookAlikeRows } from "./look-alike-table.js";
import { hasRealSuffix } from "./site.js";

export interface LookAlike {
  /** `delimiter` makes the host seem to end early or to have other labels. */
  kind: "letters" | "delimiter";
  /** The index of the label that holds the characters. */
  label: number;
  characters: string[];
  /** The host as a person reads it. */
  imitated: string;
}

/** No name that DNS can hold is longer. */
const MAX_HOST_LENGTH = 254;

/** Where an alphabet is at home: its everyday letters, its script, and the top-level domains of its countries. */
const HOMES: readonly (readonly [letters: RegExp, script: RegExp, domains: RegExp])[] = [
  [/^[\u0430-\u045fґүһ]+$/, /[\u0400-\u052f]/, /^(?:ru|su|ua|by|bg|rs|mk|me|kz|kg|uz|tj|mn)$/],
  [/^[α-ω]+$/, /[\u0370-\u03ff]/, /^(?:gr|cy)$/],
  [/^[ա-ֆ]+$/, /[\u0530-\u058f]/, /^am$/],
  [/^[ა-ჿ]+$/, /[\u10d0-\u10ff]/, /^ge$/],
  [/^[\u1000-\u109f]+$/, /[\u1000-\u109f]/, /^mm$/],
  [/^ı+$/, /[çğşə]/, /^(?:tr|az|cy)$/],
  [/^þ+$/, /ð/, /^(?:is|fo)$/],
];

// Arabic letters join and Hebrew runs backwards, so neither `ها.com` nor `סוס.com` looks Latin. Nor does a number, `२०.in`.
const NEVER_LATIN = lazyPattern("^[\\p{scx=Arabic}\\p{scx=Hebrew}\\p{N}-]+$", "u");
const WORD_CHARACTER = lazyPattern("[\\p{L}\\p{M}\\p{Nd}]", "u");
const MARKS = lazyPattern("\\p{M}", "gu");

type Table = ReadonlyMap<string, string>;
let tables: { close: Table; loose: Table } | undefined;

function loadTables(): { close: Table; loose: Table } {
  const unpack = (rows: LookAlikeRows): Table =>
    new Map(rows.flatMap(([ascii, characters]) => [...characters].map((character) => [character, ascii])));
  tables ??= { close: unpack(CLOSE_LOOK_ALIKES), loose: unpack(LOOSE_LOOK_ALIKES) };
  return tables;
}

function readClosely(text: string): string {
  const { close } = loadTables();
  return [...text].map((character) => close.get(character) ?? character).join("");
}

/** Also overlooks accents, strokes and hooks. */
export function readLoosely(text: string): string {
  const { loose } = loadTables();
  const bare = readClosely(text.normalize("NFD").replace(MARKS(), ""));
  return [...bare].map((character) => loose.get(character) ?? character).join("");
}

export function nonAsciiCharacters(text: string): string[] {
  return [...new Set(text)].filter((character) => NON_ASCII.test(character));
}

/** `bank.example∕login.other.example`. A letter only poses among ASCII: `ノート` and `مدل۲۰` are words. */
function findPosingDelimiters(label: string): string[] {
  const { close, loose } = loadTables();
  const characters = [...label];
  const posing = characters.filter((character, index) => {
    const neighbours = (characters[index - 1] ?? "") + (characters[index + 1] ?? "");
    if (loose.get(character) === "-") return /^[a-z]{2}$/.test(neighbours);
    if (!/[./\\:?]/.test(close.get(character) ?? "")) return false;
    return !WORD_CHARACTER().test(character) || /^[a-z\d-]+$/.test(neighbours);
  });
  return [...new Set(posing)];
}

/** `сахар.ru` and `сахар.пример.com` are Russian words, though every letter has a Latin twin. */
function isAtHome(label: string, labels: readonly string[]): boolean {
  const letters = nonAsciiCharacters(label).join("");
  const topLevel = labels.findLast((other) => other !== "") ?? "";
  const home = HOMES.find(([everyday]) => everyday.test(letters));
  if (!home) return false;
  const [, script, domains] = home;
  // Only "ı" and "þ" belong among ASCII letters.
  if (script.test(letters) && /[a-z]/.test(label)) return false;
  if (domains.test(topLevel) || (script.test(topLevel) && hasRealSuffix(topLevel))) return true;
  return labels.some((other) => script.test(other) && NON_ASCII.test(readClosely(other)));
}

/** `еріс.com`, all in Cyrillic, and `ɡoogle.com`, with one letter of the phonetic alphabet. */
function passesForAscii(label: string, labels: readonly string[]): boolean {
  // `α.example.com` is a test site, but `х.com` is a name of its own.
  if (label.length === 1 && labels.indexOf(label) < labels.length - 2) return false;
  return !NON_ASCII.test(readClosely(label)) && !NEVER_LATIN().test(label) && !isAtHome(label, labels);
}

function findCopyOfWellKnown(host: string): LookAlike | null {
  const domain = lastTwoLabels(host);
  const known = findWellKnown(NON_ASCII.test(domain) ? readLoosely(domain) : domain);
  if (known === null || known === domain) return null;
  const before = host.slice(0, host.lastIndexOf(domain));
  const characters = [...nonAsciiCharacters(domain), ...new Set(findAsciiSwaps(domain))];
  return { kind: "letters", label: before.split(".").length - 1, characters, imitated: before + known };
}

/** What a host in its Unicode form imitates, if anything. A host for which this gives a result is shown in Punycode. */
export function findLookAlike(host: string): LookAlike | null {
  if (host.length > MAX_HOST_LENGTH) return null;
  if (!NON_ASCII.test(host)) return host.search(ASCII_SWAP) >= 0 ? findCopyOfWellKnown(host) : null;
  const labels = host.split(".");
  for (const [index, label] of labels.entries()) {
    if (!NON_ASCII.test(label)) continue;
    const posing = findPosingDelimiters(label);
    if (posing.length === 0 && !passesForAscii(label, labels)) continue;
    const read = labels.map((other) => (passesForAscii(other, labels) ? readClosely(other) : other));
    if (posing.length === 0)
      return { kind: "letters", label: index, characters: nonAsciiCharacters(label), imitated: read.join(".") };
    read[index] = [...label]
      .map((character) => (posing.includes(character) ? readLoosely(character) : readClosely(character)))
      .join("");
    return { kind: "delimiter", label: index, characters: posing, imitated: read.join(".") };
  }
  return findCopyOfWellKnown(host);
}
