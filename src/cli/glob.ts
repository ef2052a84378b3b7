/** A name in which `*` stands for any run of characters, and `\*` for a star. Brackets are plain, as in `ids[]`. */
export class Glob {
  /** The one name that it matches. Null when it has a wildcard. */
  readonly literal: string | null;
  /** The text between the wildcards, as UTF-8. */
  readonly #parts: Buffer[];

  constructor(pattern: string) {
    const parts = pattern.split(/(?<!\\)\*/).map((part) => part.replaceAll("\\*", "*"));
    this.literal = parts.length === 1 ? (parts[0] as string) : null;
    this.#parts = parts.map((part) => Buffer.from(part));
  }

  matches(name: string): boolean {
    const bytes = Buffer.from(name);
    return this.matchesBytes(bytes, 0, bytes.length);
  }

  matchesBytes(bytes: Uint8Array, start: number, end: number): boolean {
    const parts = this.#parts;
    const first = parts[0] as Buffer;
    if (!standsAt(first, bytes, start, end)) return false;
    let index = start + first.length;
    if (parts.length === 1) return index === end;
    for (let number = 1; number < parts.length - 1; number++) {
      const part = parts[number] as Buffer;
      while (index <= end && !standsAt(part, bytes, index, end)) index++;
      index += part.length;
    }
    const last = parts[parts.length - 1] as Buffer;
    return end - last.length >= index && standsAt(last, bytes, end - last.length, end);
  }
}

function standsAt(part: Uint8Array, bytes: Uint8Array, start: number, end: number): boolean {
  if (start + part.length > end) return false;
  for (let index = 0; index < part.length; index++) if (part[index] !== bytes[start + index]) return false;
  return true;
}
