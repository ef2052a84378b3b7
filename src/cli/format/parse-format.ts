import { UsageError } from "../failure.js";
import { type Field, findField } from "./fields.js";

export interface Format {
  fields: Field[];
  /** The text before, between and after the fields: one more than there are fields. */
  literals: string[];
}

const SPELLED: Readonly<Record<string, string>> = { "\\t": "\t", "\\n": "\n", "\\\\": "\\", "{{": "{", "}}": "}" };

/** @throws {UsageError} for an unknown field, a stray brace, or no field at all */
export function parseFormat(text: string): Format {
  const format: Format = { fields: [], literals: [""] };
  for (const [token, name] of text.matchAll(/\\[tn\\]|\{\{|\}\}|\{([^{}]*)\}|./gs)) {
    if (name !== undefined) {
      format.fields.push(findField(name));
      format.literals.push("");
    } else if (token === "{" || token === "}") {
      throw new UsageError(`The format has a "${token}" with no partner. A brace itself is written ${token}${token}.`);
    } else {
      format.literals[format.fields.length] += SPELLED[token] ?? token;
    }
  }
  if (format.fields.length === 0) {
    throw new UsageError("The format comes first and needs a field in braces, as in: urlens get '{hostname}'");
  }
  return format;
}
