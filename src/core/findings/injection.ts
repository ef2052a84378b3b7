// Values that make their reader do something: run script, start another header, or cut a name short.
import { decodeBase64Loosely } from "../codec/base64.js";
import { splitDataUrl } from "../codec/data-url.js";
import { decodeLenient } from "../codec/utf8-decode.js";
import { rulesFor } from "../syntax/schemes.js";
import { strip } from "../syntax/stripping.js";
import { textAt } from "../text/span.js";
import { fromUtf8 } from "../text/utf8.js";
import type { Collector } from "./collector.js";
import { findInvalidUtf8, spanOfMatches } from "./matches.js";
import type { Subject } from "./subject.js";
import { FREE_TEXT_NAME, forEachValue, type Value } from "./values.js";

/** The script in the usual `href` of a link that only a handler acts on. */
export const DOES_NOTHING = /^(?:void[ (]*0?\)?|undefined|false|\/\/)?;?$/;
const ACTIVE_TYPE = /^(?:text\/html|image\/svg\+xml|application\/xhtml\+xml)/i;
const SCRIPT_IN_MARKUP = /<script|[\s"'/]on[a-z]{3,20}\s*=|javascript:/i;
/** How much of a document is searched for script. */
const MAX_DOCUMENT_LENGTH = 65_536;

function isDocumentWithScript(url: string): boolean {
  const parts = /^data:/i.test(url) ? splitDataUrl(url.slice("data:".length, MAX_DOCUMENT_LENGTH)) : null;
  if (!parts || !ACTIVE_TYPE.test(parts.mimeType)) return false;
  const body = decodeLenient(parts.data.toWellFormed());
  return SCRIPT_IN_MARKUP.test(parts.isBase64 ? fromUtf8(decodeBase64Loosely(body)) : body);
}

function holdsScriptUrl(subject: Subject, { written, place }: Value): boolean {
  let text = subject.decode(written.slice(0, MAX_DOCUMENT_LENGTH), place === "value");
  for (let layer = 0; layer < 3 && /^[^:/]*%/.test(text); layer++) text = decodeLenient(text.toWellFormed());
  // A browser skips the tab in `java%09script:`, which a filter may not.
  const url = strip(text);
  if (rulesFor(url).family !== "script") return isDocumentWithScript(url);
  // `?q=JavaScript: The Good Parts (2008)` is a title.
  const code = url.slice(url.indexOf(":") + 1);
  return /^\S|\w[(`=]/.test(code) && /[(`=%.]/.test(code) && !DOES_NOTHING.test(code);
}

// The last letter of a script scheme or of "data" before its colon, or an escape in that place.
const SCRIPT_SUSPECT = /(?:[ta]|%[0-7][\da-f])(?::|%(?:25){0,3}3a)/i;

function checkScriptValues(subject: Subject, findings: Collector): void {
  const check = (value: Value): void => {
    if (holdsScriptUrl(subject, value)) findings.add("warning", "script-url.value", value);
  };
  forEachValue(subject, SCRIPT_SUSPECT, (value) => {
    if (value.place === "value" || value.place === "name") check(value);
    if (value.place !== "fragment") return;
    check(value);
    // A page's script reads `#/login?next=…` as a server reads a query.
    for (const { 1: written = "", index } of value.written.matchAll(/=([^&?]{9,})/g)) {
      const start = value.start + index + 1;
      if (SCRIPT_SUSPECT.test(written)) check({ ...value, written, start, end: start + written.length });
    }
  });
}

export function checkScript(subject: Subject, findings: Collector): void {
  const { rules, parts, body, input } = subject;
  if (rules.family === "script" && parts.protocol) {
    const code = input.slice(parts.protocol.end, body.end).trim();
    if (DOES_NOTHING.test(code)) findings.add("note", "script-url.empty", parts.protocol);
    else findings.add("warning", "script-url", parts.protocol);
  } else if (rules.family === "data") {
    if (parts.protocol && isDocumentWithScript(textAt(input, body)))
      findings.add("warning", "script-url.data", parts.protocol);
  } else if (parts.search || parts.hash) checkScriptValues(subject, findings);
}

// Some servers keep only the low byte of U+560A and U+560D, which is a line break.
const LINE_BREAKS = /%(?:25){0,3}0[ad]|%e5%98%8[ad](?=%e5%98%8[ad]|[\w-]{3,40}(?::|%3a))/gi;
const CONTROL_SUSPECT = /%(?:25){0,3}0[0ad]|%e5%98%8[ad]/i;
const HEADER_AFTER_BREAK =
  /[\r\n\u560a\u560d] *(?:set-cookie|location|refresh|content-(?:type|length)|bcc|transfer-encoding|x-[\w-]{1,40}) *:/i;
const ONE_LINE_NAME =
  /^(?:subject|to|cc|bcc|e?mail|user(?:name)?|login|id|ref|callback|lang|locale|host|file(?:name)?|path|next|goto|dest(?:ination)?)$|(?:ur[il]|_id)$|^(?:redir|return)/i;

/** Text, code and certificates have lines. A name, an address or one word with a break at its end doesn't. */
function isOneLine(subject: Subject, { written, name, place }: Value): boolean {
  if (place !== "value") return place !== "fragment" && (place !== "name" || written.length < 100);
  if (/^body$/i.test(name)) return false;
  const text = subject.decode(written, true);
  if (HEADER_AFTER_BREAK.test(decodeLenient(text))) return true;
  // A break that is encoded twice may be in a nested URL, which is judged by itself.
  if (!/[\r\n]/.test(text)) return false;
  if (ONE_LINE_NAME.test(name)) return true;
  return (
    !FREE_TEXT_NAME.test(name) &&
    /^(?:https?:\/\/|\/\w|[\r\n]|\S+\r?\n$|\S+\r$)/.test(text) &&
    !/\S\s+\S+\s+\S/.test(text.slice(0, 500))
  );
}

export function checkControls(subject: Subject, findings: Collector): void {
  const { family, decodesEscapes } = subject.rules;
  if (!decodesEscapes || family === "data" || family === "script") return;
  forEachValue(subject, CONTROL_SUSPECT, (value) => {
    const { written, start, place } = value;
    // Raw bytes, such as a torrent's `info_hash`, may be anything.
    if (place === "fragment" || (written.length >= 20 && findInvalidUtf8(written))) return;
    const nul = spanOfMatches(written, start, /%00/g);
    if (nul) findings.add("warning", "encoded-control.nul", nul);
    const breaks = spanOfMatches(written, start, LINE_BREAKS);
    if (breaks && isOneLine(subject, value)) findings.add("warning", "encoded-control", breaks);
  });
}
