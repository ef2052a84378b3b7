export * from "./codec.js";
export { type EditOptions, type Editor, edit, type ParamOptions } from "./core/build/editor.js";
export type { Part } from "./core/build/part-edits.js";
export { redact } from "./core/build/redact.js";
export { commonMistakes, type Mistake, type RoundTrip, roundTrip } from "./core/build/round-trip.js";
export { formUrl, type TemplateValue, url } from "./core/build/template.js";
export type { PlainValue } from "./core/build/values.js";
export type { Severity } from "./core/findings/collector.js";
export { FINDING_CODES } from "./core/findings/messages.js";
export type { Site } from "./core/host/site.js";
export { type Comparison, compare, type Difference, type DifferenceSide } from "./core/report/compare.js";
export { applyFixes } from "./core/report/fixes.js";
export { inspect } from "./core/report/inspect.js";
export type {
  Change,
  ComponentRow,
  Finding,
  HostInfo,
  InspectOptions,
  ParamRow,
  Report,
  SegmentRow,
} from "./core/report/types.js";
export { parse, tryParse } from "./core/url/parse.js";
export { siteOf } from "./core/url/site.js";
export type { Url } from "./core/url/url.js";
