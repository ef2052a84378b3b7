// Secrets before the "@" of an authority.
import { readConnection, STARTS_GROUPS } from "../syntax/connection.js";
import { findNextUrl, findPassword } from "../syntax/password.js";
import { isSpecial, schemeBefore } from "../syntax/scheme.js";
import { rulesFor } from "../syntax/schemes.js";
import { lazyPattern } from "../text/lazy-pattern.js";
import { indexOrEnd, textAt } from "../text/span.js";
import { addBrokenUrlsInText, findBrokenAuthority } from "./broken-urls.js";
import { isPlaceholder, looksGenerated } from "./names.js";
import { MASK, type Search } from "./secret.js";

// What an API asks for as the password when the key is the username.
const DUMMY_PASSWORD = /^(?:.?|x-oauth-basic|api_token)$/;
const TOKEN_PREFIX = /^(?:gh[pousr]_|github_pat_|glpat-|[sr]k_(?:live|test)_|xox[a-z]-|hf_)/;

function isSecretUsername(scheme: string, username: string, password: string | null): boolean {
  // Redis clients read a lone username as the password.
  if (password === null && /^(?:redis|valkey)s?$/.test(scheme)) return username !== "default";
  if (!/^[\w=+-]{12,}$/.test(username)) return false;
  if (TOKEN_PREFIX.test(username)) return true;
  // Sentry's older DSN has a key on each side of the colon.
  if (password !== null && password !== MASK && !DUMMY_PASSWORD.test(password)) return /^[\da-f]{32}$/.test(username);
  return (
    (password !== null && password !== MASK && /^[a-z\d]{16,}$/i.test(username)) ||
    (username.length >= 16 && looksGenerated(username))
  );
}

/** Searches the authority at `start` of `text`, which ends where the URL must have ended. Returns where to go on. */
function addCredentials({ secrets }: Search, text: string, start: number, scheme: string, web: boolean): number {
  const password = findPassword(text, start, web);
  const [, username, emptyPassword] = /^([^\s:/@]+)(?:(:)@|[:@])/.exec(text.slice(start, start + 300)) ?? [];
  if (username && (password || emptyPassword || text[start + username.length] === "@")) {
    const end = start + username.length;
    const written = password ? textAt(text, password) : emptyPassword ? "" : null;
    if (isSecretUsername(scheme, username, written) && !isPlaceholder(text, start, end))
      secrets.push({ kind: "username", start, end });
  }
  if (password && !isPlaceholder(text, password.start, password.end)) secrets.push({ kind: "password", ...password });
  return password ? password.end : start;
}

// A port in any script, a list of hosts, a bare IPv6 address or a placeholder.
const NO_PASSWORD = lazyPattern(
  "^(?:\\p{Nd}+(?:$|[^\\p{L}\\p{N}%])|[\\da-f.]*:[\\da-f:.]*$|[$<{%[*]|\\w*port|\\P{L}*$)",
  "iu",
);

/** With the "@" escaped or the host forgotten, a password stands where the port goes. */
function addUnclosedPassword({ isUrl, secrets }: Search, text: string, authorityStart: number, scheme: string): void {
  const [whole, port] =
    (isUrl ? /^[\w-]*:([^/?#]+)/ : /^[\w-]*:([^/?#\s"'<>]*[^/?#\s"'<>.,;)\]])/).exec(text.slice(authorityStart)) ?? [];
  if (!whole || !port || NO_PASSWORD().test(port.slice(0, 300))) return;
  // `file://C:\Users` names a drive, and `s3://arn:aws:s3:…` an access point.
  if (/^(?:[a-z]:\\|arn:)/i.test(whole)) return;
  const start = authorityStart + whole.length - port.length;
  const escapedAt = port.lastIndexOf("%40");
  // In a web URL, or after localhost, a bad port is more likely a slip of the finger. `docker://node:lts` names a tag.
  const isSlip = /^(?:http|ws)s?$/.test(scheme) || whole.startsWith("localhost:");
  const isTag = rulesFor(`${scheme}:`).family === "unknown" && /^[a-z\d.-]+$/.test(port);
  if (escapedAt > 0) secrets.push({ kind: "password", start, end: start + escapedAt });
  else if (!isSlip && !isTag) secrets.push({ kind: "password", start, end: start + port.length });
}

// Options and rows, whose "@" is not the authority's: `//db:1433;password=a@b`, `//example.test:8443,bob@example.test`.
const HOST_THEN_OPTION = /^[\w.\\-]*(?::\d{1,5})?(?:\/[\w.-]*)?[;,:/][\w .]{2,40}=/;
const HOST_THEN_CELL =
  /^[\w.-]+(?::(?:80|443|\d{4,5}))?[,;|"')\]](?=[^@]*[a-z]{2})[^@]*@[\w.-]+(?![\w.-]|:\d{2,5}(?![\d:-])|\/)/;

// A whole login, and then a row's cells up to an e-mail address: `app:pw@db/main,200,bob@example.test`.
const LOGIN_THEN_CELLS =
  /^[^\s@]*@[a-z\d.-]+(?::\d{2,5}|\.[a-z]{2,}|(?=\/[a-z]{2}))(?:\/[\w.-]*)?(?:\?[\w=&.-]*)?(?=([,;|])(?:[\w .:-]*\1)*[a-z][a-z\d._+-]*@[\w.-]+\.[a-z]{2,}(?:$|\1|\s))/;
// Go's MySQL driver takes no scheme, so in `app://x9@tcp(db)/main` the slashes start a password.
const SLASHES_THEN_GO_HOST = /^\S*(?=@(?:tcp|unix)\()/;

/** A text can hold several authorities: behind a prefix such as `jdbc:`, or in a value that was not encoded. */
function addAfterSchemes(search: Search, from: number): void {
  const { text, isUrl, isQuoted } = search;
  let [at, nextUrl] = [-1, -1];
  for (let colon = text.indexOf("://", from); colon >= 0; colon = text.indexOf("://", from)) {
    const start = colon + 3;
    from = start;
    if (isQuoted(colon)) continue;
    if (at < start) at = indexOrEnd(text, "@", start);
    if (nextUrl < start) nextUrl = findNextUrl(text, start);
    const scheme = schemeBefore(text, colon);
    const ahead = text.slice(start, start + 300);
    const goPassword = at < nextUrl && SLASHES_THEN_GO_HOST.exec(ahead)?.[0];
    if (goPassword && !/^[\w.-]*:/.test(goPassword) && rulesFor(`${scheme}:`).family === "unknown") {
      from = start + goPassword.length;
      search.secrets.push({ kind: "password", start: colon + 1, end: from });
      continue;
    }
    const jdbc = /jdbc:[\w:+-]*$/i.exec(text.slice(Math.max(colon - 40, 0), colon))?.[0];
    if (HOST_THEN_OPTION.test(ahead) && rulesFor(`${jdbc ?? scheme}://${ahead}`).optionSeparator !== "&") continue;
    if (STARTS_GROUPS.test(ahead)) continue;
    if (!isUrl && HOST_THEN_CELL.test(ahead)) continue;
    const login = LOGIN_THEN_CELLS.exec(ahead)?.[0];
    const upToNext = text.slice(0, login ? Math.min(start + login.length, nextUrl) : nextUrl);
    if (at < nextUrl) from = addCredentials(search, upToNext, start, scheme, isSpecial(`${scheme}:`));
    if (from === start && !/^[^\s/]*@/.test(ahead)) addUnclosedPassword(search, upToNext, start, scheme);
  }
}

/** `jdbc:oracle:thin:scott/tiger@db` */
function addOracleLogins({ text, isQuoted, secrets }: Search): void {
  for (const found of text.matchAll(/jdbc:oracle:\w+:[^\s@/]{1,130}\/(?:"[^"]{1,200}")?\S*/gi)) {
    const connection = isQuoted(found.index) ? null : readConnection(found[0]);
    const password = connection?.userinfo && connection.password;
    if (password && password.end > password.start && !isPlaceholder(found[0], password.start, password.end))
      secrets.push({ kind: "password", start: found.index + password.start, end: found.index + password.end });
  }
}

export function addAllCredentials(search: Search): void {
  const { text, isUrl } = search;
  const hasAt = text.includes("@");
  const broken = hasAt && isUrl && search.isWhole ? findBrokenAuthority(text) : null;
  addAfterSchemes(search, broken ? addCredentials(search, text, broken.start, "", broken.web) : 0);
  if (hasAt && !isUrl) addBrokenUrlsInText(search);
  if (hasAt && /:oracle:/i.test(text)) addOracleLogins(search);
}
