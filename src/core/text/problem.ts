import type { MessageArgs } from "./message.js";
import type { Span } from "./span.js";

/** Something wrong at a place, before it is put into words. Failures travel as values, since throwing is slow. */
export interface Problem<Id extends string = string> extends Span {
  id: Id;
  args?: MessageArgs | undefined;
}

export function problem<Id extends string>(id: Id, start: number, end: number, args?: MessageArgs): Problem<Id> {
  return { id, start, end, args };
}

/** Hears of the problems that don't stop a parse. */
export interface Observer<Id extends string> {
  notice(id: Id, start: number, end: number, args?: MessageArgs): void;
}
