import type { Job, Place } from "./job.js";
import { reportRefusal } from "./refusals.js";

function attempt(job: Job, text: string, place: Place): string {
  try {
    return job.run(text, place);
  } catch (error) {
    reportRefusal(place, text, error);
    return job.gives === "in-place" ? (job.salvage?.(text) ?? text) : "";
  }
}

/** The job's output for one line or cell. A refusal is reported, and the run goes on. */
export function applyJob(job: Job, text: string, place: Place): string {
  if (job.takes === "values" || place.isArgument) return attempt(job, text, place);
  const url = text.trim();
  if (url.length === text.length && url !== "") return attempt(job, url, place);
  const start = text.length - text.trimStart().length;
  // Files that were joined with `cat` keep their byte order marks.
  const indent = text.slice(text.startsWith("\ufeff") ? 1 : 0, start);
  const result = url === "" ? "" : attempt(job, url, { ...place, before: place.before + indent });
  return job.gives === "in-place" ? indent + result + text.slice(start + url.length) : result;
}
