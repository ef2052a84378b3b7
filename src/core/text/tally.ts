/** Lets only so many of each code into a report, and counts the rest. */
export class Tally {
  readonly #limit: number;
  #seen: Map<string, number> | null = null;

  constructor(limit = 100) {
    this.#limit = limit;
  }

  admit(code: string): boolean {
    this.#seen ??= new Map();
    const count = (this.#seen.get(code) ?? 0) + 1;
    this.#seen.set(code, count);
    return count <= this.#limit;
  }

  get omitted(): Record<string, number> {
    const omitted: Record<string, number> = {};
    for (const [code, count] of this.#seen ?? []) if (count > this.#limit) omitted[code] = count - this.#limit;
    return omitted;
  }
}
