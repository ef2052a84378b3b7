import { COLON, isDigit } from "../text/ascii.js";
import { indexOrEnd, skip } from "../text/span.js";
import type { Layout } from "./layout.js";

// A shortcut for the usual web URL that the parser would leave as it is. It only accepts or declines.

// No number ends in one of these letters or is all letters. The lookahead keeps backtracking out of the lookbehind.
const DOMAIN = "[a-z\\d._-]+(?=[/:])(?<=[g-wyz]|[./][a-z]+)";
const OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
const PORT = ":(?!80/|443/)(?:[1-5]\\d{4}|[1-9]\\d{0,3})";
const SEGMENT = "/(?!\\.|%2[eE])[!$-.0-;=@-[\\]_a-z|~]*";
const THROUGH_PATH = new RegExp(`https?://(?:${DOMAIN}|(?:${OCTET}\\.){3}${OCTET})(?:${PORT})?(?:${SEGMENT})+`, "y");
const AFTER_PATH = /(?:\?[!$-&(-;=?-~]*)?(?:#[!#-;=?-_a-~]*)?/y;

// The engine keeps a stack entry for each segment, and a huge path would overflow it.
const MAX_LENGTH = 65536;

/** Where the path ends, if the input is canonical. Otherwise -1. */
export function canonicalPathEnd(input: string): number {
  THROUGH_PATH.lastIndex = 0;
  if (input.length > MAX_LENGTH || !THROUGH_PATH.test(input)) return -1;
  const pathEnd = THROUGH_PATH.lastIndex;
  return pathEnd === input.length || skip(AFTER_PATH, input, pathEnd) === input.length ? pathEnd : -1;
}

/** What `split` gives for an input that `canonicalPathEnd` accepted. */
export function splitCanonical(href: string, pathEnd: number): Layout {
  const protocolEnd = href.charCodeAt(4) === COLON ? 5 : 6;
  const hostStart = protocolEnd + 2;
  const pathStart = href.indexOf("/", hostStart);
  return {
    protocol: protocolEnd === 5 ? "http:" : "https:",
    special: true,
    shape: "authority",
    protocolEnd,
    authorityStart: hostStart,
    usernameEnd: hostStart,
    hostStart,
    hostEnd: isDigit(href.charCodeAt(pathStart - 1)) ? indexOrEnd(href, ":", hostStart, pathStart) : pathStart,
    pathStart,
    queryStart: pathEnd,
    fragmentStart: pathEnd === href.length ? pathEnd : indexOrEnd(href, "#", pathEnd),
    hasPlainHost: false,
  };
}
