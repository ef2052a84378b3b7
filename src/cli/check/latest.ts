import type { CheckedFinding, Occurrence } from "../../internal.js";

const MOST_KEPT = 1000;
const MAX_LENGTH = 2000;

type Found = Pick<Occurrence, "url" | "kind">;

/** A log repeats a few URLs many times, so the findings of the latest short ones are kept. */
export class LatestFindings {
  readonly #lint: (found: Found) => CheckedFinding[];
  readonly #byUrl = new Map<string, { kind: string; findings: CheckedFinding[]; isReused: boolean }>();

  constructor(lint: (found: Found) => CheckedFinding[]) {
    this.#lint = lint;
  }

  /** Only what was asked for again since the last time stays, and at most half. */
  #makeRoom(): void {
    let kept = 0;
    for (const [url, entry] of this.#byUrl) {
      if (!entry.isReused || ++kept > MOST_KEPT / 2) this.#byUrl.delete(url);
      entry.isReused = false;
    }
  }

  of({ url, kind }: Found): CheckedFinding[] {
    if (url.length > MAX_LENGTH) return this.#lint({ url, kind });
    const known = this.#byUrl.get(url);
    if (known?.kind === kind) {
      known.isReused = true;
      return known.findings;
    }
    if (this.#byUrl.size >= MOST_KEPT) this.#makeRoom();
    // A slice would hold on to the whole batch of lines.
    const copy = ` ${url}`.slice(1);
    const findings = this.#lint({ url: copy, kind });
    this.#byUrl.set(copy, { kind, findings, isReused: false });
    return findings;
  }
}
