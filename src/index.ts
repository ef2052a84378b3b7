export * from "./codec.js";
export { parse, tryParse } from "./core/url/parse.js";
export type { Url } from "./core/url/url.js";
