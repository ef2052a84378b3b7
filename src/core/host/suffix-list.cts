import type * as Tldts from "tldts";

let tldts: typeof Tldts | undefined;

/** CommonJS, so that the Public Suffix List loads on first use. */
export function loadSuffixList(): typeof Tldts {
  tldts ??= require("tldts") as typeof Tldts;
  return tldts;
}
