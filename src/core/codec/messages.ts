import { UrlError } from "../text/error.js";
import { type MessageArgs, say } from "../text/message.js";
import { findLoneSurrogate } from "../text/utf8.js";

export const codecMessages = {
  "lone-surrogate": "Half of a surrogate pair stands alone here, and UTF-8 cannot hold it. Was the text cut short?",
  "dot-segment": 'The segments "." and ".." move through the path even when escaped, so they cannot be values.',
  "malformed-escape": 'This "%" is not followed by two hex digits. A percent sign is written %25.',
  "invalid-bytes": "These bytes are not valid {charset}. They may be cut short or in another charset.",
  "unknown-component": "The component must be one of: {known}.",
  "unknown-charset": "The charset must be a label of the Encoding Standard, such as windows-1256 or shift_jis.",
} as const;

export function codecError(id: keyof typeof codecMessages, start: number, end: number, args?: MessageArgs): UrlError {
  return new UrlError(say(codecMessages, id, args), { start, end });
}

export function checkWellFormed(text: string): void {
  const index = findLoneSurrogate(text);
  if (index >= 0) throw codecError("lone-surrogate", index, index + 1);
}
