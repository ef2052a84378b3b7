const MAX_PER_CODE = 100;

/** Lets the first hundred of each code into a report, and counts the rest. */
export class Tally {
  #seen: Map<string, number> | null = null;

  admit(code: string): boolean {
    this.#seen ??= new Map();
    const count = (this.#seen.get(code) ?? 0) + 1;
    this.#seen.set(code, count);
    return count <= MAX_PER_CODE;
  }

  get omitted(): Record<string, number> {
    const omitted: Record<string, number> = {};
    for (const [code, count] of this.#seen ?? []) if (count > MAX_PER_CODE) omitted[code] = count - MAX_PER_CODE;
    return omitted;
  }
}
