// Masks a document's secrets within the values that its reader finds, so that the result still parses.
import { findUnderKey } from "../secrets/header-lines.js";
import { compileNames } from "../secrets/names.js";
import { MASK, mergeSecrets, type RedactOptions, type Secret } from "../secrets/secret.js";
import { findSecretsInText } from "../secrets/secrets.js";
import { findPlaceholders } from "../syntax/placeholders.js";
import { applyEdits, countBelow, type Span, type TextEdit, textAt } from "../text/span.js";
import { detectFormat, type Format } from "./detect.js";
import { readDocument } from "./find.js";
import { refuseEncodedMail } from "./formats/lines.js";
import { type BodyReader, maskHar } from "./har.js";
import type { Passage } from "./passage.js";
import type { Masks } from "./types.js";

/** Lines of these stay valid under the secrets' own rules, and those of an unknown format have no other. */
const MASKED_BY_LINE = ["text", "log", "json", "asciidoc", "mail", "command", "batch", "unknown"];

/** In these, a key can speak for a secret that its line alone doesn't show. */
const HAS_KEYS = ["yaml", "markdown"];

/** The first index of the value's text that stands at or behind a place in the document. */
function indexInValue(value: Passage, place: number): number {
  let [low, high] = [0, value.text.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (value.endInDocument(middle + 1) <= place) low = middle + 1;
    else high = middle;
  }
  return low;
}

// The default in `${PASSWORD:-hunter2}` is a real value. `$ecr3tXy9` is a password whose "$" was left unescaped.
const HOLDS_VALUE = /^\$\{\w+:?[-=][^$}]|^\$(?:\d|[a-z]*\d[a-z]+[A-Z\d])\w/;

/** What the language fills in is code. A secret that starts in it is none, and one that runs into it takes it whole. */
function withoutCode({ text, quoting }: Passage, secrets: readonly Secret[]): Secret[] {
  // Among a program's own tokens, only a URL can hold a secret: `password=None` is an argument.
  if (quoting.isSyntax)
    return secrets.filter(({ start }) => /:\/\/\S*$/.test(text.slice(Math.max(start - 999, 0), start)));
  const { interpolation } = quoting;
  const holes = interpolation ? findPlaceholders(text).filter((hole) => interpolation.test(textAt(text, hole))) : [];
  const starts = holes.map(({ start }) => start);
  const holeAt = (index: number): Span | undefined => {
    const hole = holes[countBelow(starts, index + 1) - 1];
    return hole && index < hole.end ? hole : undefined;
  };
  return secrets.flatMap((secret) => {
    const hole = holeAt(secret.start);
    const end = holeAt(secret.end - 1)?.end ?? secret.end;
    if (!hole || HOLDS_VALUE.test(textAt(text, hole))) return { ...secret, start: hole?.start ?? secret.start, end };
    return [];
  });
}

/** A bare `***` would be an alias in YAML and no value in TOML, and before a slash it would close a comment. */
function spellMask({ text, quoting }: Passage, { start, end }: Span): string {
  const isBare = start === 0 && quoting.needsQuotes?.test(MASK);
  if (isBare) return end === text.length ? `"${MASK}"` : `_${MASK}`;
  return text[end] === "/" && quoting.refuses?.test("*/") ? `${MASK}_` : MASK;
}

const OPENING_QUOTES = /^[$"'`]*$/;

class DocumentMasker {
  readonly edits: TextEdit[] = [];
  readonly #text: string;
  readonly #options: RedactOptions | undefined;
  readonly #names: RegExp | null;
  /** The secrets of the lines as written, where a name outside a value can speak for it. The next one is last. */
  readonly #pending: Secret[];
  /** The last value's last secret, if it may go on in the next value. */
  #rest: Secret | undefined;

  constructor(text: string, secrets: Secret[], options: RedactOptions | undefined) {
    this.#text = text;
    this.#pending = secrets.reverse();
    this.#options = options;
    this.#names = compileNames(options);
  }

  /** Masks whole the secrets that start before `place` and in no value, as in Markdown's prose. */
  maskUpTo(place: number): void {
    for (let next = this.#pending.at(-1); next && next.start < place; next = this.#pending.at(-1)) {
      if (next.end > place && OPENING_QUOTES.test(this.#text.slice(next.start, place))) return;
      this.#add({ start: next.start, end: next.end, text: MASK });
      this.#pending.pop();
    }
  }

  #add(edit: TextEdit): void {
    const last = this.edits.at(-1);
    if (last && edit.start < last.end) last.end = Math.max(last.end, edit.end);
    else this.edits.push(edit);
  }

  maskValue(value: Passage): void {
    const [start, end] = [value.startInDocument(0), value.endInDocument(value.text.length)];
    this.maskUpTo(start);
    const inLine = this.#rest && this.#rest.end > start ? [this.#rest] : [];
    while ((this.#pending.at(-1)?.start ?? end) < end) inLine.push(this.#pending.pop() as Secret);
    // Credentials end at their "@", wherever that is. Any other secret ends with its value.
    const last = inLine.at(-1);
    this.#rest = last && (last.kind === "password" || (value.isJoined && !value.quoting.isSyntax)) ? last : undefined;
    const secrets = inLine
      .map((secret) => ({ ...secret, start: indexInValue(value, secret.start), end: indexInValue(value, secret.end) }))
      .filter((secret) => secret.start < secret.end)
      .concat(
        findSecretsInText(value.text, this.#options),
        value.key ? findUnderKey(value.key, value.text, this.#names) : [],
      );
    for (const secret of mergeSecrets(withoutCode(value, secrets))) {
      const span = { start: value.startInDocument(secret.start), end: value.endInDocument(secret.end) };
      this.#add({ ...span, text: spellMask(value, secret) });
    }
  }
}

function maskValues(text: string, format: Format, options: RedactOptions | undefined): TextEdit[] {
  const secrets = findSecretsInText(text, options);
  if (secrets.length === 0 && !HAS_KEYS.includes(format.name)) return [];
  const masker = new DocumentMasker(text, secrets, options);
  if (!MASKED_BY_LINE.includes(format.name))
    readDocument(text, format, {
      bare: false,
      skips: () => false,
      url() {},
      value: (value) => masker.maskValue(value),
    });
  masker.maskUpTo(text.length);
  return masker.edits.filter((edit) => textAt(text, edit) !== MASK);
}

function findMasks(text: string, format: Format, options: RedactOptions | undefined): Masks {
  if (format.name === "mail") refuseEncodedMail(text);
  if (format.name === "har") {
    const readBody: BodyReader = (body, fileName) => maskValues(body, detectFormat(body, { fileName }), options);
    return maskHar(text, readBody, options);
  }
  const edits = maskValues(text, format, options);
  return { edits, count: edits.length, binaryBodies: 0 };
}

export interface Redaction extends Omit<Masks, "edits"> {
  text: string;
}

/**
 * `redactText` for a document of a known format. A HAR file or a mail must be given whole. With `keepsLines`, a secret
 * gets a mask on each of its lines, so that a diff can pair them.
 */
export function redactDocument(text: string, format: Format, options?: RedactOptions, keepsLines = false): Redaction {
  const { edits, ...counts } = findMasks(text, format, options);
  const byLine = (edit: TextEdit): TextEdit => ({
    ...edit,
    text: textAt(text, edit).replace(/\S[^\r\n]*/g, () => edit.text),
  });
  return { text: applyEdits(text, keepsLines ? edits.map(byLine) : edits), ...counts };
}
