export type MessageArgs = Readonly<Record<string, string | number>>;

/**
 * An English sentence, with what a translation needs to say it again.
 * @example
 * const { messageId, args } = inspect("https://example.test:70000/").findings[0];
 * [messageId, args]; // => ["port-out-of-range", {}]
 */
export interface Message {
  /** The code, followed by a dot and a variant where one code has several wordings. */
  messageId: string;
  /** The values of the wording's `{placeholders}`. */
  args: MessageArgs;
  message: string;
}

/** A folder's English wordings, by message id. */
export type Catalog<Id extends string = string> = Readonly<Record<Id, string>>;

export function codeOf(messageId: string): string {
  const dot = messageId.indexOf(".");
  return dot < 0 ? messageId : messageId.slice(0, dot);
}

export function fill(wording: string, args: MessageArgs): string {
  if (!wording.includes("{")) return wording;
  return wording.replace(/\{(\w+)\}/g, (_, name: string) => args[name] as string);
}

export function say<Id extends string>(catalog: Catalog<Id>, messageId: NoInfer<Id>, args: MessageArgs = {}): Message {
  return { messageId, args, message: fill(catalog[messageId], args) };
}
