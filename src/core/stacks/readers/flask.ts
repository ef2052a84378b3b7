import { type Decoder, decodeForm } from "../form.js";
import type { StackModel } from "../model.js";
import { readMultiDict } from "../multi-dict.js";

const decode: Decoder = (raw, note) =>
  decodeForm(raw, (escapes) => {
    note("bytes.escaped");
    return escapes.toUpperCase();
  });

export const flask: StackModel = {
  id: "flask",
  name: "Flask",
  version: "Flask 3.1.3, Werkzeug 3.1.9",
  call: "request.args[name]",
  read: (query, note) => readMultiDict(query, decode, "first", note),
};
