import { codeOf, type MessageArgs } from "../text/message.js";
import type { Span } from "../text/span.js";
import type { FindingId } from "./messages.js";
import type { Subject } from "./subject.js";

/**
 * An error means that the URL doesn't parse, a warning that it is probably not what was meant, and a note neither.
 * @example
 * inspect("https://example.test/?off=30%").findings[0].severity; // => "warning"
 */
export type Severity = "error" | "warning" | "note";

/** The gravest first. */
export const SEVERITIES: readonly Severity[] = ["error", "warning", "note"];

export interface Details {
  args?: MessageArgs | undefined;
  /** The text that should stand in the span. A fix can change nothing else. */
  replacement?: string | undefined;
}

/** A finding before it is put into words. */
export interface Draft extends Details {
  id: FindingId;
  code: string;
  severity: Severity;
  span: Span;
  causedBy?: string;
}

/** A mistake that makes the whole URL fail, or split in another way than its author meant. */
export type Diagnosis = ({ id: FindingId; span: Span } & Details) | null;

export class Collector {
  readonly drafts: Draft[] = [];
  /** The finding that says why the parse failed, or why it split the URL wrongly. */
  rootCause: Draft | null = null;
  readonly subject: Subject;

  constructor(subject: Subject) {
    this.subject = subject;
  }

  /** Adds a finding that was already counted. */
  keep(severity: Severity, id: FindingId, { start, end }: Span, details?: Details): Draft {
    const draft = { id, code: codeOf(id), severity, span: { start, end }, ...details };
    this.drafts.push(draft);
    return draft;
  }

  add(severity: Severity, id: FindingId, span: Span, details?: Details): void {
    if (this.subject.recorder.tally.admit(codeOf(id))) this.keep(severity, id, span, details);
  }
}
