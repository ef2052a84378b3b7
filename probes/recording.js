// The format of probes/recorded/, for the commands here and for the tests.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const recordingPath = (name) => join(import.meta.dirname, "recorded", `${name}.json`);

export const readRecording = (name) => JSON.parse(readFileSync(recordingPath(name), "utf8"));

function toRecorded(value) {
  if (value instanceof Uint8Array) return { bytes: Buffer.from(value).toString("hex") };
  if (value instanceof Map) return { map: [...value].map(toRecorded) };
  return Array.isArray(value) ? value.map(toRecorded) : value;
}

/** A result of `readAs`, in a form that can be compared with `fromRuntime`. Order counts. */
export const fromModel = ({ value, item, error }) => ({ value: toRecorded(value), item: toRecorded(item), error });

/** A runtime's result without what the models don't give: the type of an error, and PHP's warnings. */
export const fromRuntime = ({ value, item, error }) => ({ value, item, error: error?.message });

/** Stands for a result that is too large to keep. */
export const digest = (result) => createHash("sha256").update(JSON.stringify(result)).digest("hex").slice(0, 16);

/** The query that `["a=", ["x", 3]]` abbreviates: a pair is a text and how often it repeats. */
export const expand = (parts) => parts.map((part) => (Array.isArray(part) ? part[0].repeat(part[1]) : part)).join("");
