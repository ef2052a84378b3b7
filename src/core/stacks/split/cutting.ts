// The steps that several readers do alike.
import { MALFORMED_ESCAPE } from "../../codec/escapes.js";
import { isIpv6 } from "../../host/ipv6.js";
import { decodeOrNull } from "../form.js";
import { type NoteRule, type Parts, refuse } from "./model.js";

/** The text before and after a separator, by default its first. The second is null when there is none. */
export function cut(text: string, separator: string, index: number = text.indexOf(separator)): [string, string | null] {
  return index < 0 ? [text, null] : [text.slice(0, index), text.slice(index + separator.length)];
}

/** The text up to the first match, and the rest with that match. */
export function cutBefore(text: string, pattern: RegExp): [string, string] {
  const index = text.search(pattern);
  return index < 0 ? [text, ""] : [text.slice(0, index), text.slice(index)];
}

/** Takes the text after "//". Gives the credentials, host and port as one text, and then the rest. */
export function cutAuthority(text: string, note: NoteRule): [string, string] {
  const [authority, rest] = cutBefore(text, /[/?#]/);
  if (/[:@]/.test(authority) && rest.includes("@")) note("ends-early");
  if (authority.includes("\\")) note("backslash-kept");
  if (authority === "") note("no-host");
  return [authority, rest];
}

/** Splits at the last "@", and gives the credentials and then the host with its port. */
export function cutCredentials(authority: string, note: NoteRule): [Parts, string] {
  const [userinfo, server] = cut(authority, "@", authority.lastIndexOf("@"));
  if (server === null) return [{}, authority];
  if (userinfo.includes("@")) note("last-at");
  const [username, password] = cut(userinfo, ":");
  return [{ username, password }, server];
}

/** For drivers that look for the "@" first, and so read `app:ab#cd@db` as it was meant. */
export function noteDriverCredentials(userinfo: string, afterAt: string, note: NoteRule): void {
  const character = /[/?#]/.exec(userinfo)?.[0];
  if (character) note("runs-on", { character });
  if (afterAt.includes("@")) note("first-at");
}

/** An IPv6 address that may name a network interface, as `fe80::1%eth0` does. */
export function isIpv6WithZone(text: string, zonePattern: RegExp): boolean {
  const [address, zone] = cut(text, "%");
  return isIpv6(address) && (zone === null || zonePattern.test(zone));
}

/** Digits as the number that they spell, or null for none. */
export function portNumber(digits: string | null): string | null {
  return digits ? digits.replace(/^0+(?=\d)/, "") : null;
}

export function checkEscapes(text: string): void {
  if (MALFORMED_ESCAPE.test(text)) refuse("escape");
}

/** What `decodeURIComponent` does. */
export function decodeOrRefuse(text: string): string {
  return decodeOrNull(text) ?? refuse("escape");
}
