export { COMPONENTS, type Component } from "./core/codec/components.js";
export { type DecodeOptions, decode, decodeBytes } from "./core/codec/decode.js";
export { encode } from "./core/codec/encode.js";
export { type Params, parseQuery } from "./core/codec/params.js";
export { UrlError } from "./core/text/error.js";
export type { Message } from "./core/text/message.js";
export type { Span } from "./core/text/span.js";
