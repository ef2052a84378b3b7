export * from "./codec.js";
export { type EditOptions, type Editor, edit, type ParamOptions } from "./core/build/editor.js";
export type { Part } from "./core/build/part-edits.js";
export { redact } from "./core/build/redact.js";
export { commonMistakes, type Mistake, type RoundTrip, roundTrip } from "./core/build/round-trip.js";
export { formUrl, type TemplateValue, url } from "./core/build/template.js";
export type { PlainValue } from "./core/build/values.js";
export { parse, tryParse } from "./core/url/parse.js";
export type { Url } from "./core/url/url.js";
