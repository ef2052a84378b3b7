import { plusToSpace } from "../codec/utf8-decode.js";
import { indexOrEnd } from "../text/span.js";
import { decodeOrNull, exceedsFields } from "./form.js";
import { ignore } from "./model.js";
import { sameOutcome } from "./observe.js";
import { MODELS } from "./read.js";
import { DJANGO_MAX_FIELDS } from "./readers/django.js";
import { php } from "./readers/php.js";
import { exceedsRackSize, RACK_KEY_SPACE } from "./readers/rack2.js";

const SPECIAL_NAME = /[\0 .[\]]|^(?:__proto__)?$/;
// PHP stops at a NUL, and Express 4 may end a name at "]=".
const SPECIAL_TEXT = /\0|\]=/;

/** The answer where one rule settles it or no rule applies, or else undefined. Takes well-formed text. */
export function quickDisagreement(query: string): boolean | undefined {
  // Rack, Django or Go reports an error, which the standard never does.
  if (exceedsRackSize(query) || exceedsFields(query, DJANGO_MAX_FIELDS) || query.includes(";")) return true;
  // Go reports a stray "%", and keeps the bytes that the standard replaces.
  if (decodeOrNull(query) === null) return true;
  const names = new Set<string>();
  let keySpace = 0;
  let plain = !SPECIAL_TEXT.test(query);
  for (let start = 0, end = 0; start < query.length; start = end + 1) {
    end = indexOrEnd(query, "&", start);
    if (end === start) continue;
    const equals = indexOrEnd(query, "=", start, end);
    const name = decodeOrNull(plusToSpace(query.slice(start, equals))) as string;
    // Python drops a blank value, and Flask gives one value for a repeated name.
    if (equals >= end - 1 || names.has(name)) return true;
    names.add(name);
    keySpace += name.length;
    plain &&= !SPECIAL_NAME.test(name);
  }
  return plain && keySpace <= RACK_KEY_SPACE ? false : undefined;
}

function modelsDisagree(query: string): boolean {
  // What the shortcut declines is mostly a name that PHP changes, so the first comparison tends to be the last.
  const first = php.read(query, ignore);
  return MODELS.some((model) => model !== php && !sameOutcome(first, model.read(query, ignore)));
}

/** Whether `compareStacks(query)` has more than one group. */
export function stacksDisagree(query: string): boolean {
  const text = query.toWellFormed();
  return quickDisagreement(text) ?? modelsDisagree(text);
}
