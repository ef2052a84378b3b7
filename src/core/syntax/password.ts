import { lazyPattern } from "../text/lazy-pattern.js";
import { type Span, skip } from "../text/span.js";
import { PORT_PLACEHOLDER_START } from "./placeholders.js";
import { MAX_PORT } from "./port.js";
import { SCHEME_IN_TEXT, schemeBefore } from "./scheme.js";
import { rulesFor, type SchemeFamily } from "./schemes.js";

// A raw "#", "/" or "?" in a password ends the authority early, so the password's real end is a later "@". But "@" is
// also common in paths and queries. This file weighs which reading has the more believable host.

interface Authority {
  /** The index of its last "@", or -1. */
  at: number;
  /** It has the form of a host with an optional port. */
  valid: boolean;
  /** Its host is a dotted name, an IP address or localhost: nothing that a username or half a password looks like. */
  familiar: boolean;
  hasPort: boolean;
  /** Its port is one that web servers hardly use, so it is more likely the start of a password. */
  hasOddPort: boolean;
  /** A port or a path follows the host, as none does in an e-mail address. */
  continues: boolean;
  end: number;
}

// A host list, or the quote that closes a pasted URL, may follow.
const SERVER = lazyPattern(
  "^(?:\\[[^\\]]*\\]|[\\p{L}\\p{N}\\p{M}_.%-]+)(?::(\\d{0,5}))?(?:$|[,;\"'>\\s]|[.:)\\]]+(?:$|\\s))",
  "u",
);
const FAMILIAR_HOST = lazyPattern(
  "^(?:\\[[\\da-f]*:|(?:localhost|\\d+\\.\\d+\\.\\d+\\.\\d+|[^:\\s]*\\.\\p{L}[\\p{L}\\p{M}\\d-]+\\.?)(?:$|[:,;\"'>\\s]))",
  "iu",
);
const WORD = /\S*/y;
const NESTED_URL = /* @__PURE__ */ new RegExp(`[=/]${SCHEME_IN_TEXT}://`);
// `/logo@2x.png`, `/pkg@1.2.3` and `/img@sha256:ab12` name no host.
const FILE_SUFFIX = /^@(?:[\d.]+x\.[a-z\d]+|v?\d+(?:\.\d+){0,2}(?:-[\w.]+)?|sha\d+:[\da-f]+)(?:$|[/?#])/;
// What people write in a path or a query, and generated passwords hardly hold.
const PLAIN_PATH = /^(?:\/[\w.~%+-]*)+$/;
const PLAIN_QUERY = /^(?:\/[\w.~%+-]*)*\?[a-z_][\w.-]*=/i;
const MAX_SERVER_LENGTH = 300;
// How far past a valid host a password's "@" is looked for.
const MAX_REACH = 512;
// And how far when no host has been seen. A cloud's login token, used as a password, has over 2,000 characters.
export const MAX_PASSWORD_LENGTH = 4096;
const MAX_PASSPHRASE_LENGTH = 128;

function findDelimiter(text: string, start: number): number {
  let end = start;
  while (end < text.length && text[end] !== "/" && text[end] !== "?" && text[end] !== "#") end++;
  return end;
}

/** Reads what follows the last "@" between `start` and the next delimiter. */
function readAuthority(text: string, start: number): Authority {
  const end = findDelimiter(text, start);
  const offset = text.slice(start, end).lastIndexOf("@");
  const server = text.slice(start + offset + 1, end).slice(0, MAX_SERVER_LENGTH);
  const form = SERVER().exec(server);
  // Only after an "@" can a quote, a space or an empty port be where a pasted URL ends.
  const hasJunk = offset < 0 && /[;"'>\s:]$/.test(form?.[0] ?? "") && !FAMILIAR_HOST().test(server);
  return {
    at: offset < 0 ? -1 : start + offset,
    valid: form !== null && Number(form[1] ?? 0) <= MAX_PORT && !hasJunk,
    familiar: FAMILIAR_HOST().test(server),
    hasPort: Boolean(form?.[1]),
    hasOddPort: server.includes(":") && !/:(?:21|8\d|443|[1-9]\d{3,4})$/.test(server),
    continues: Boolean(form?.[1]) || text[end] === "/",
    end,
  };
}

/** `app:ab` can only be a username and the start of a password. */
function isHopeless({ valid, familiar, at }: Authority): boolean {
  return !valid && !familiar && at < 0;
}

/** Whether the text from the end of `current` to the "@" before `next` is more of the password. */
function passwordGoesOn(text: string, current: Authority, next: Authority, web: boolean): boolean {
  if (isHopeless(current)) return true;
  // Go's MySQL driver: `app:pw@tcp(db:3306)/main`.
  if (/^@(?:tcp|unix)\(/.test(text.slice(next.at, next.at + 6))) return true;
  const between = text.slice(current.end, next.at);
  if (current.valid && !current.hasOddPort) {
    const isPath = PLAIN_PATH.test(between);
    if (isPath && FILE_SUFFIX.test(text.slice(next.at, next.at + MAX_SERVER_LENGTH))) return false;
    // `ssh://git@gitlab:2222/org/repo.git@main`
    if (isPath && between.endsWith(".git")) return false;
    // `http://web:3000?email=a@b.test`, but not `postgres://app:7917?a=b@db/main`
    const isPathless = between.startsWith("?") || (!web && between.startsWith("/?"));
    // Nor `postgres://app:7917/a?Q=b@db.example.test/main`, since a driver's options are named by words.
    const hasOddOption = !web && next.familiar && !/[?&][a-z]{2}/.test(between);
    const mayBePassword =
      (isPathless || hasOddOption) && !current.familiar && next.continues && !/[?&]password=/.test(between);
    if ((current.hasPort || current.familiar) && PLAIN_QUERY.test(between) && !mayBePassword) return false;
    // `https://other.test:443#@bank.test/` is a trick, and `redis://cache:6379/0,bob@example.test` is a row of a table.
    if (current.familiar && current.at < 0 && between.length === 1) return false;
    const isComplete =
      current.hasPort || (current.at >= 0 && next.familiar && /^\/[a-z][a-z\d_-]*[,;|][a-z][a-z\d._-]*$/.test(between));
    if (isComplete && !next.continues && /^\/[\w./-]*[,;|]/.test(between)) return false;
    // `https://bank.test:x@other.test/login@bank.test/` goes to other.test.
    if (isPath && web && current.familiar && current.at >= 0) return false;
  }
  const question = between.indexOf("?");
  const mayHaveQuery = current.familiar || (between.startsWith("/") && (web || !current.hasOddPort));
  const endsInParameter = mayHaveQuery && question >= 0 && between.includes("=", question) && !next.continues;
  const endsInHandle = between.endsWith("/") && !next.familiar && (web || current.familiar);
  if (endsInParameter || endsInHandle) return false;
  if (!current.valid) return true;
  if (!next.valid || NESTED_URL.test(between)) return false;
  const slashes = between.split("/", 3).length - 1;
  if (!current.familiar)
    return (
      !web || current.hasOddPort || !between.startsWith("/") || (next.familiar && (next.continues || slashes === 1))
    );
  if (slashes === 0) return next.familiar || !web;
  if (!web && slashes === 1) return next.continues;
  return next.familiar && next.continues && (!web || (current.at >= 0 && slashes === 1));
}

function findInOneString(text: string, start: number, web: boolean): Span | null {
  let current = readAuthority(text, start);
  const colon = start + text.slice(start, current.end).indexOf(":");
  if (colon < start || (current.at < 0 && text[start] === "[")) return null;
  for (let from = current.end; ; ) {
    const offset = text.slice(from, current.end + (isHopeless(current) ? MAX_PASSWORD_LENGTH : MAX_REACH)).indexOf("@");
    if (offset < 0) break;
    const next = readAuthority(text, from + offset);
    if (passwordGoesOn(text, current, next, web)) current = next;
    from = next.end;
  }
  return colon + 1 < current.at ? { start: colon + 1, end: current.at } : null;
}

// Words, the start of an e-mail address, or a script other than Latin.
const PROSE = /[a-z]{2}|[\s<][a-z]$|[^\0-\x7f]/;
const PORT_PLACEHOLDER = /* @__PURE__ */ new RegExp(`:(?:${PORT_PLACEHOLDER_START})`, "i");

const SCHEME_END = /[a-z]{2}:\/\/|$/g;

function familyBefore(text: string, colon: number): SchemeFamily {
  return rulesFor(`${schemeBefore(text, colon)}:`).family;
}

/** Whether the "://" at `colon` is more of a password in the authority at `start`, as in `postgres://app:x7ab://Q@db`. */
function isInsidePassword(text: string, start: number, colon: number): boolean {
  if (colon - start > MAX_PASSPHRASE_LENGTH || familyBefore(text, colon) !== "unknown") return false;
  const head = text.slice(start, colon + 1);
  // A base64 password can start with two slashes: `postgres://app://x9@db`.
  if (/^\w+:$/.test(head)) return true;
  // `docker://node:lts oci://…` has no password, and neither has `http://host:port`.
  const family = familyBefore(text, start - 3);
  if (family === "unknown" || !/^[\w.%-]*:./.test(head) || PORT_PLACEHOLDER.test(head)) return false;
  return isHopeless(readAuthority(head, 0)) || (family === "connection" && !/[\s,;|=/]/.test(head));
}

/** Where another URL follows the authority at `start`: two letters before its "://". Otherwise the end of the text. */
export function findNextUrl(text: string, start: number): number {
  for (SCHEME_END.lastIndex = start; ; ) {
    const { index } = SCHEME_END.exec(text) as RegExpExecArray;
    if (index === text.length || !isInsidePassword(text, start, index + 2)) return index;
  }
}

/**
 * Whether `head`, which ends at a space, and `tail`, which goes on to an "@", hold one password. They do in
 * `app:my pass@db`, and don't in `example.test:8443 failed, mail ops@example.test`.
 */
function isPassphrase(head: string, tail: string, next: Authority, web: boolean): boolean {
  if (!head.includes(":") || !next.valid) return false;
  const first = readAuthority(head, 0);
  if (first.at < 0 && first.familiar && first.valid && !first.hasOddPort) return false;
  // `git@gitlab:2222/a.git 12:00 @bob`
  const isHandle = /\s$/.test(tail) && !next.familiar && !next.continues;
  if (isHandle || (first.valid && /\/[a-z]/.test(head))) return false;
  if (!PROSE.test(tail)) return true;
  const isOneWord = !/.\s/s.test(tail);
  const hasPath = head.includes("/");
  if (first.valid)
    return isOneWord && next.continues && !hasPath && !first.familiar && (first.at >= 0 || first.hasOddPort);
  if (PORT_PLACEHOLDER.test(head) || /\s$/.test(tail)) return false;
  return next.continues || !next.familiar || isOneWord || !(web || hasPath || /[,:] /.test(head + tail));
}

// `git@example.test:org/repo.git@v1`, `alpine:3.8@sha256:…`, `localhost:$PORT/users/bob@…` and `C:/Users/bob@corp`
const NO_CREDENTIALS =
  /^(?:git@[\w.-]+:[\w./-]+\.git@|[\w./-]+:[\w.-]+@sha\d+:|[\w.-]+:\$\{?\w*PORT\}?\/|[A-Z]:[/\\][A-Z][a-z]+[/\\])/;

/**
 * The password that the author meant, in the authority at `authorityStart`. `web` says that its scheme is a special one.
 * The text may go on after the URL.
 */
export function findPassword(text: string, authorityStart: number, web: boolean): Span | null {
  // A username can hold a raw "#" too.
  const usernameStart = web ? null : /^[\w-]+#(?=[\w-]*:)/.exec(text.slice(authorityStart, authorityStart + 64));
  const start = authorityStart + (usernameStart?.[0].length ?? 0);
  if (NO_CREDENTIALS.test(text.slice(start, start + MAX_SERVER_LENGTH))) return null;
  const longest = findInOneString(text, start, web);
  if (!longest) return null;
  const firstSpace = skip(WORD, text.slice(0, longest.end), start);
  if (firstSpace === longest.end) return longest;
  // A username can hold a space, as in `ftp://Jo Doe:pw@example.test`, but `ftp://files at 10:30 bob@…` has none.
  const isInUsername = /^[\w-]+ [a-z][\w-]*:$/i.test(text.slice(start, longest.start));
  const space = isInUsername ? skip(WORD, text.slice(0, longest.end), longest.start) : firstSpace;
  if (space === longest.end) return longest;
  let end = space;
  const reach = text.slice(0, Math.min(space + MAX_PASSPHRASE_LENGTH, longest.end + 1));
  const nearby = reach.slice(0, findNextUrl(reach, authorityStart));
  for (let at = nearby.indexOf("@", space); at >= 0; at = nearby.indexOf("@", at + 1)) {
    const afterHost = skip(WORD, text.slice(0, at + MAX_SERVER_LENGTH), at);
    const next = readAuthority(text.slice(0, afterHost), at);
    if (isPassphrase(text.slice(start, space), text.slice(space, at), next, web)) end = afterHost;
  }
  return findInOneString(text.slice(0, end), start, web);
}
