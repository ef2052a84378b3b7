import { BACKSLASH, COLON, DOT, isAlpha, isDigit, SLASH } from "../text/ascii.js";
import { indexOrEnd } from "../text/span.js";
import { isSpecial } from "./schemes.js";

/**
 * Where the components stand in a stripped text. Splitting never fails; reading a component can.
 *
 *     https://user:pass@example.test:8080/a/b?q=1#top
 *           | |   |     |           |    |   |   `- fragmentStart
 *           | |   |     |           |    |   `- queryStart
 *           | |   |     |           |    `- pathStart
 *           | |   |     |           `- hostEnd
 *           | |   |     `- hostStart
 *           | |   `- usernameEnd
 *           | `- authorityStart
 *           `- protocolEnd
 *
 * A component that is absent is empty, and stands where it would be written.
 */
export interface Layout {
  /** The text's own protocol in lower case, or else the base's. */
  protocol: string;
  special: boolean;
  /** What follows the protocol. `relative` takes its authority from the base. */
  shape: "authority" | "relative" | "path" | "opaque";
  protocolEnd: number;
  authorityStart: number;
  usernameEnd: number;
  hostStart: number;
  hostEnd: number;
  pathStart: number;
  queryStart: number;
  fragmentStart: number;
}

/** The index after the scheme's colon, or 0 when the text has no scheme. */
export function findProtocolEnd(text: string): number {
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (isAlpha(unit)) continue;
    if (index === 0) break;
    if (unit === COLON) return index + 1;
    if (!isDigit(unit) && unit !== 0x2b && unit !== 0x2d && unit !== DOT) break;
  }
  return 0;
}

export function isSlashAt(text: string, index: number, special: boolean): boolean {
  if (index >= text.length) return false;
  const unit = text.charCodeAt(index);
  return unit === SLASH || (special && unit === BACKSLASH);
}

/** https://url.spec.whatwg.org/#start-with-a-windows-drive-letter */
export function startsWithDriveLetter(text: string, index: number): boolean {
  return /^[a-z][:|](?:[/\\?#]|$)/i.test(text.slice(index, index + 3));
}

/** The index of the colon before the port, or `end`. Colons in brackets belong to an IPv6 address. */
export function findHostEnd(text: string, start: number, end: number): number {
  let inBrackets = false;
  for (let index = start; index < end; index++) {
    const unit = text.charCodeAt(index);
    if (unit === COLON && !inBrackets) return index;
    if (unit === 0x5b || unit === 0x5d) inBrackets = unit === 0x5b;
  }
  return end;
}

function splitAuthority(text: string, layout: Layout): void {
  const { authorityStart, queryStart, special } = layout;
  let hostStart = authorityStart;
  let hasColon = false;
  let end = authorityStart;
  for (; end < queryStart; end++) {
    const unit = text.charCodeAt(end);
    if (unit > BACKSLASH) continue;
    if (unit === SLASH || (unit === BACKSLASH && special)) break;
    if (unit === 0x40) hostStart = end + 1;
    else if (unit === COLON) hasColon = true;
  }
  // A file URL has no credentials and no port.
  const hostOnly = layout.protocol === "file:";
  if (hostOnly) hostStart = authorityStart;
  if (hostOnly && startsWithDriveLetter(text, authorityStart)) end = authorityStart;
  layout.usernameEnd = hostStart > authorityStart ? indexOrEnd(text, ":", authorityStart, hostStart - 1) : hostStart;
  layout.hostStart = hostStart;
  layout.hostEnd = hasColon && !hostOnly ? findHostEnd(text, hostStart, end) : end;
  layout.pathStart = end;
}

/** Splits a stripped text as the standard's state machine does. `baseProtocol` is empty when there is no base. */
export function split(text: string, baseProtocol: string): Layout {
  const protocolEnd = findProtocolEnd(text);
  const protocol = protocolEnd > 0 ? text.slice(0, protocolEnd).toLowerCase() : baseProtocol;
  const special = isSpecial(protocol);
  const fragmentStart = indexOrEnd(text, "#", protocolEnd);
  const queryStart = indexOrEnd(text, "?", protocolEnd, fragmentStart);

  const oneSlash = isSlashAt(text, protocolEnd, special);
  const slashesAreOptional = special && protocol !== "file:";
  let shape: Layout["shape"];
  if (oneSlash && isSlashAt(text, protocolEnd + 1, special)) shape = "authority";
  else if (protocolEnd === 0 || (special && protocol === baseProtocol)) shape = "relative";
  else if (slashesAreOptional) shape = "authority";
  else shape = oneSlash || special ? "path" : "opaque";

  let start = protocolEnd;
  if (slashesAreOptional && shape === "authority") while (isSlashAt(text, start, true)) start++;
  else if (shape === "authority") start += 2;

  const layout: Layout = {
    protocol,
    special,
    shape,
    protocolEnd,
    authorityStart: start,
    usernameEnd: start,
    hostStart: start,
    hostEnd: start,
    pathStart: start,
    queryStart,
    fragmentStart,
  };
  if (shape === "authority") splitAuthority(text, layout);
  return layout;
}
