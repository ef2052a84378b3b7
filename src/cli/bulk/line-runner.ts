import { isAscii } from "node:buffer";
import { forEachLine, type Piece } from "../input/lines.js";
import type { Sink } from "../output/sink.js";
import { toText } from "../raw-bytes.js";
import { applyJob } from "./apply.js";
import type { Job, Place } from "./job.js";
import { reportBadLine } from "./refusals.js";

/** Takes the pieces of one file in order. */
export interface Runner {
  take(piece: Piece): void;
  finish(): void;
}

/** A line past the limit streams by, and is never whole in memory. `place` is at the line before it. */
export function passOverlong({ kind, bytes }: Piece, job: Job, place: Place, out: Sink): void {
  const isKept = job.gives === "in-place" && !job.salvage;
  if (kind === "overlong") {
    place.line++;
    const message = `The line is longer than the limit of 16 MiB, and is ${isKept ? "left as it is" : "left out"}.`;
    reportBadLine(place, "", { message: `${message} [input-too-long]`, index: 0 });
  }
  if (isKept) out.writeBytes(bytes);
}

export function lineRunner(job: Job, place: Place, out: Sink): Runner {
  const { shortcut } = job;
  const isInPlace = job.gives === "in-place";

  function takeLines(bytes: Buffer): void {
    // Slicing one string is far quicker than decoding each line.
    let ascii: string | null | undefined;
    forEachLine(bytes, (start, end, next) => {
      place.line++;
      if (shortcut?.(bytes, start, end, next, out)) return;
      if (ascii === undefined) ascii = !shortcut && isAscii(bytes) ? bytes.toString("latin1") : null;
      out.write(applyJob(job, ascii?.slice(start, end) ?? toText(bytes.subarray(start, end)), place));
      if (isInPlace) out.copy(bytes, end, next);
    });
  }

  return {
    take: (piece) => (piece.kind === "lines" ? takeLines(piece.bytes) : passOverlong(piece, job, place, out)),
    finish() {},
  };
}
