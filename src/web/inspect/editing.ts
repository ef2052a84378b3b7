import { type Editor, edit, type Message, type Report, UrlError } from "urlens";
import { attempt } from "../attempt.js";
import type { WordId } from "../i18n/en.js";
import type { Lamp } from "../ui/drawing.js";
import type { Reading } from "./reading.js";

/** Why an edit was not made: the library's reason, or one of the page's own. */
export type Refusal = Message | Extract<WordId, "edit.lossy" | "edit.legacy">;

/** `continues` joins a change to the one before it, so that one Undo takes back a whole run of typing. */
export type Write = (text: string, continues?: boolean) => Refusal | null;

/** A URL that is drawn, and whose findings can be fixed. */
export interface Fixable extends Reading {
  lamp: Lamp;
  /** Replaces the whole of this URL. Null where that cannot be done. */
  write: Write | null;
}

/** A URL whose rows are on screen: the typed one, or one nested in it. */
export interface Subject extends Fixable {
  reveal: () => void;
  /** Makes a nested URL the typed one. */
  open: (url: string, base: string) => void;
}

export function usesBase({ changes }: Report): boolean {
  return changes.some(({ code }) => code === "from-base");
}

/** The editor sees no base, so rows can be edited only where it would count them as the report does. */
export function canEdit({ plain, write }: Subject, rows: "segments" | "params"): boolean {
  if (!write || plain[rows].some(({ span }) => span === null)) return false;
  if (plain.href !== null && !usesBase(plain)) return true;
  if (attempt(() => edit(plain.input)) instanceof UrlError) return false;
  const { protocol, host } = plain.components;
  return rows === "params" || (plain.href !== null && protocol.span === null && host.span === null);
}

export function applyEdit(subject: Subject, change: (editor: Editor) => Editor, continues = false): Refusal | null {
  const edited = attempt(() => String(change(edit(subject.plain.input))));
  return edited instanceof UrlError ? edited : (subject.write?.(edited, continues) ?? null);
}

/** Whether writing `typed` in place of `before` would change data that the user never touched. */
export function checkText({ options }: Subject, before: string, typed: string): Refusal | null {
  if (typed === before) return null;
  if (before.includes("\ufffd") && typed.includes("\ufffd")) return "edit.lossy";
  return options.charset !== "utf-8" && /[^\0-\x7f]/.test(typed) ? "edit.legacy" : null;
}

/** Writes one cell. Every call starts from this `subject`, so typing the old text again brings back the old bytes. */
export function cellWriter(subject: Subject, before: string, set: (editor: Editor, text: string) => Editor): Write {
  return (text, continues) =>
    checkText(subject, before, text) ??
    applyEdit(subject, (editor) => (text === before ? editor : set(editor, text)), continues);
}
