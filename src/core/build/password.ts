import type { Span } from "../text/span.js";

// A raw "#", "/" or "?" in a password ends the authority early, so the password's real end is a later "@". But "@" is
// also common in paths and queries. This file weighs which reading has the more believable host.

interface Server {
  /** It has the form of a host with an optional port. */
  valid: boolean;
  /** Its host is a dotted name, an IP address or localhost: nothing that a username or half a password looks like. */
  familiar: boolean;
  /** A port or a path follows the host, as none does in an e-mail address. */
  continues: boolean;
  end: number;
}

// A host list, or the quote that closes a pasted URL, may follow.
const SERVER = /^(?:\[[^\]]*\]|[\p{L}\p{N}\p{M}_.%-]+)(?::(\d{0,5}))?(?:$|[,;"'>\s])/u;
const FAMILIAR_HOST = /^(?:\[|(?:localhost|\d+\.\d+\.\d+\.\d+|[^:\s]*\.\p{L}[\p{L}\p{M}\d-]+\.?)(?:$|[:,;"'>\s]))/iu;
const MAX_SERVER_LENGTH = 300;
// How far past a valid host a password's "@" is looked for.
const MAX_REACH = 512;

function findDelimiter(text: string, start: number): number {
  let end = start;
  while (end < text.length && text[end] !== "/" && text[end] !== "?" && text[end] !== "#") end++;
  return end;
}

/** Reads what follows the last "@" between `start` and the next delimiter. */
function readServer(text: string, start: number): Server & { at: number } {
  const end = findDelimiter(text, start);
  const offset = text.slice(start, end).lastIndexOf("@");
  const server = text.slice(start + offset + 1, end).slice(0, MAX_SERVER_LENGTH);
  const form = SERVER.exec(server);
  return {
    at: offset < 0 ? -1 : start + offset,
    valid: form !== null && Number(form[1] ?? 0) <= 65535,
    familiar: FAMILIAR_HOST.test(server),
    continues: Boolean(form?.[1]) || text[end] === "/",
    end,
  };
}

/** Whether `between`, from the end of `current` to the "@" before `next`, is more of the password. */
function passwordGoesOn(current: Server, between: string, next: Server, hasUserinfo: boolean, web: boolean): boolean {
  if (!current.valid && !current.familiar && !hasUserinfo) return true;
  const question = between.indexOf("?");
  const inParameter = question >= 0 && between.includes("=", question) && !next.continues;
  const isHandle = between.endsWith("/") && !next.familiar && (web || current.familiar);
  if (inParameter || isHandle) return false;
  if (!current.valid) return true;
  if (!next.valid || between.includes("://")) return false;
  const slashes = between.split("/", 3).length - 1;
  if (current.familiar)
    return next.familiar && (slashes === 0 || (next.continues && (!web || (hasUserinfo && slashes === 1))));
  return !web || slashes === 0 || (next.familiar && (next.continues || slashes === 1));
}

/** The password that the author meant, in the authority at `start`. `web` says that its scheme is a special one. */
export function findPassword(text: string, start: number, web: boolean): Span | null {
  let current = readServer(text, start);
  const colon = start + text.slice(start, current.end).indexOf(":");
  if (colon < start || (current.at < 0 && text[start] === "[")) return null;
  for (let from = current.end; ; ) {
    const isHopeless = !current.valid && !current.familiar && current.at < 0;
    const offset = text.slice(from, isHopeless ? undefined : current.end + MAX_REACH).indexOf("@");
    if (offset < 0) break;
    const next = readServer(text, from + offset);
    if (passwordGoesOn(current, text.slice(current.end, next.at), next, current.at >= 0, web)) current = next;
    from = next.end;
  }
  return colon + 1 < current.at ? { start: colon + 1, end: current.at } : null;
}
