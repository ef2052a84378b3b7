import { plusToSpace } from "../../codec/utf8-decode.js";
import { NON_ASCII } from "../../text/ascii.js";
import { escapeLowByte } from "../bytes.js";
import {
  type Decoder,
  decodeOrNull,
  decodeReplacing,
  fieldsOf,
  firstFields,
  inObjectOrder,
  keepAll,
  readLists,
} from "../form.js";
import type { StackModel } from "../model.js";

const MAX_PAIRS = 1000;

/** Node decodes only text in which it has noticed an escape. */
function decoderNoticing(escapePattern: RegExp): Decoder {
  return (raw, note) => {
    const text = plusToSpace(raw);
    const decoded = escapePattern.test(raw) ? decodeOrNull(text) : text;
    if (decoded !== null) return decoded;
    // Its second attempt takes each UTF-16 unit for one byte.
    if (NON_ASCII.test(text)) note("bad-escape.garbled");
    return decodeReplacing(text.replace(/[^\0-\x7f]/g, escapeLowByte), note);
  };
}

const decodeName = /* @__PURE__ */ decoderNoticing(/%[\da-f]{2}/i);
// In a value, the search for an escape steps over plus signs.
const decodeValue = /* @__PURE__ */ decoderNoticing(/%\+*[\da-f]\+*[\da-f]/i);

export const express5: StackModel = {
  id: "express5",
  name: "Express 5",
  version: "Express 5.3.0, Node.js 20.20.2",
  call: "querystring.parse(query)",
  read(query, note) {
    const lists = readLists(fieldsOf(firstFields(query, MAX_PAIRS, note)), decodeName, note, decodeValue);
    return { seen: keepAll(inObjectOrder(lists), note) };
  },
};
