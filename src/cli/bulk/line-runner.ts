import { endsInLineBreak, LineCursor, MAX_LINE_BYTES, type Piece } from "../input/lines.js";
import type { Sink } from "../output/sink.js";
import { applyJob } from "./apply.js";
import type { Job } from "./job.js";
import type { Place } from "./place.js";
import { reportBadLine } from "./refusals.js";

/** Takes the pieces of one file in order. */
export interface Runner {
  readonly maxLineBytes?: number;
  take(piece: Piece): void;
  finish(): void | Promise<void>;
}

/** A line past the limit streams by, and is never whole in memory. `place` is at the line before it. */
export function passOverlong(
  { kind, bytes }: Piece,
  job: Job,
  place: Place,
  out: Sink,
  limit: number = MAX_LINE_BYTES,
): void {
  const isKept = job.gives === "in-place" && job.takes !== "text";
  if (kind === "overlong") {
    place.line++;
    const message = `The line is longer than the limit of ${limit / 2 ** 20} MiB, and is ${isKept ? "left as it is" : "left out"}.`;
    reportBadLine(place, "", { message: `${message} [input-too-long]`, index: 0 });
  }
  if (isKept) out.writeBytes(bytes);
}

export function lineRunner(job: Job, place: Place, out: Sink): Runner {
  const isInPlace = job.gives === "in-place";

  function accept(result: Uint8Array, count: number): void {
    place.line += count;
    if (result.length > 0) out.writeBytes(result);
  }

  function takeLines(bytes: Buffer): void {
    const cursor = new LineCursor(bytes);
    const runJob = (start: number): number => {
      place.line++;
      const result = applyJob(job, cursor.read(start), place);
      if (result !== null) out.write(isInPlace ? result + cursor.ending : result);
      return cursor.next;
    };
    if (endsInLineBreak(bytes) && job.shortcut?.(bytes, { accept, decline: runJob })) return;
    for (let start = 0; start < bytes.length; ) start = runJob(start);
  }

  return {
    take: (piece) => (piece.kind === "lines" ? takeLines(piece.bytes) : passOverlong(piece, job, place, out)),
    finish() {},
  };
}
