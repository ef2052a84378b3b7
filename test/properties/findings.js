import assert from "node:assert/strict";
import fc from "fast-check";
import { ConnectionString } from "mongodb-connection-string-url";
import { parse as parsePostgres } from "pg-connection-string";
import { applyFixes, inspect } from "urlens";
import { splitAs } from "urlens/stacks";
import { URL as OracleUrl } from "whatwg-url";
import { isOracleBlind } from "../support/oracle.js";
import { joined, urlText } from "../support/texts.js";

const PIECES = [
  ..."//..,-_~=&?#+; %'()[]\\@:",
  ...["a", "b", "id", "q", "A1", "%20", "%2e", "%2F", "%0a", "%00", "%25", "&amp;", "&#39;", "\\u0026", "Ã©", "\u200B"],
  ...[
    "undefined",
    "null",
    "token",
    "sig",
    "javascript:",
    "x9KqT2bLwZr7NcVd4Hs0a",
    "__proto__",
    ".html",
    "bot12345:x9KqT2bLwZr7NcVd4Hs0a",
    "services/T1/B2/",
    "eyJhbGciOiJ9.e30.",
    "?a=1",
    "&b=2",
  ],
];
const HOST_PIECES = [
  "a",
  "b",
  "1",
  "0x",
  "-",
  "--",
  ".",
  "xn--",
  "_",
  "paypa1",
  "undefined",
  "null",
  "hooks",
  "a".repeat(31),
];
const host = fc.oneof(
  { arbitrary: fc.constant("example.test"), weight: 2 },
  fc
    .tuple(joined(HOST_PIECES, 4), fc.constantFrom(".com", ".com:80", ".com:0", ".1", ""))
    .map((parts) => parts.join("")),
);
const webUrl = fc.tuple(host, joined(PIECES, 7)).map(([name, rest]) => `https://${name}/${rest}`);
const anyUrl = fc.oneof(
  webUrl,
  urlText,
  fc
    .tuple(
      fc.constantFrom(
        "postgres://u:",
        "jdbc:mysql://",
        "data:,",
        "mailto:",
        "s3://b/",
        "file://",
        "C:\\",
        "git@h:",
        "htps://",
        "http://",
      ),
      joined(PIECES, 7),
    )
    .map((parts) => parts.join("")),
);

const rawPassword = fc
  .tuple(
    joined([..."ab7Z#/?@:&=+%[] \\é", "%41", "%23", "%2F"], 5),
    fc.constantFrom(..."#/?@"),
    joined([..."ab7Z#?@:%", "%41"], 3),
  )
  .map((pieces) => `p${pieces.join("")}`)
  // The documented gap: with a space after an "@", the rest reads as the text that follows a URL, and gets no fix.
  .filter((password) => !/@.* /.test(password));
const LOGINS = {
  postgres: [
    (url) => parsePostgres(url).password,
    (url) => splitAs("libpq", url).password,
    (url) => splitAs("sqlalchemy", url).password,
  ],
  mongodb: [(url) => decodeURIComponent(new ConnectionString(url).password)],
};

// Two faults at once, so that mending one is not enough. A drive letter stops being one when its "|" is escaped.
const twiceBroken = fc
  .tuple(
    fc.constantFrom("https://", "https:/", "htps://", " https://", "https://https://", "file://", "mongodb://u:p#w@"),
    fc.constantFrom("example.test", "a b", "a\u200B^b", "C|", "::1", "a:1,b:2", "a:1,:2"),
    fc.constantFrom("", ":99999", ":۹۹۹۹۹", ":۸۰"),
    joined(PIECES, 4),
  )
  .map(([start, name, port, rest]) => `${start}${name}${port}/${rest}`);

/** By the standard's reference parser, or by a driver's own: PostgreSQL takes an empty host, and MongoDB a list. */
function isReadable(url) {
  if (OracleUrl.canParse(url)) return true;
  try {
    // libpq takes a list of hosts, of which node-postgres reads one at a time.
    const hosts = /^postgres:\/\/([^/?#@]*,[^/?#@]*)(?:\/|$)/.exec(url)?.[1].split(",");
    if (hosts) return hosts.every((host) => parsePostgres(`postgres://${host}/`));
    // libpq takes `postgres://u:p@` as it is. node-postgres wants a "/" after it.
    if (url.startsWith("postgres:")) return parsePostgres(url.replace(/@(?= *$|[?#])/, "@/")).host === "";
    return new ConnectionString(url.trim(), { looseValidation: true }).hosts.length > 1;
  } catch {
    return false;
  }
}

export default {
  "a fix parses, unless it only uncovers a URL": fc.property(fc.oneof(anyUrl, twiceBroken), (input) => {
    for (const { code, fix } of inspect(input).findings) {
      if (fix === undefined || /^(?:wrapped-url|json-escapes|encoded-url|defanged-url)$/.test(code)) continue;
      assert.notEqual(fix, input);
      assert.ok(isReadable(fix) || isOracleBlind(fix), fix);
    }
  }),

  "something is on screen whenever there is a finding, and an error whenever the parse fails": fc.property(
    anyUrl,
    (input) => {
      const { findings, href } = inspect(input);
      const shown = findings.filter(({ causedBy }) => causedBy === undefined);
      assert.equal(shown.length > 0, findings.length > 0);
      assert.equal(
        shown.some(({ severity }) => severity === "error"),
        href === null,
      );
    },
  ),

  "each driver logs in with the original password once it is fixed": fc.property(
    fc.constantFrom("postgres", "mongodb"),
    rawPassword,
    (scheme, password) => {
      const input = `${scheme}://app:${password}@db.example.test:5432/main`;
      const { fix } = inspect(input).findings.find(({ code }) =>
        /^(?:password-delimiter|multiple-at-signs)$/.test(code),
      );
      for (const logIn of LOGINS[scheme]) assert.equal(logIn(fix), password);
      assert.equal(
        applyFixes(input, ["password-delimiter", "multiple-at-signs", "stray-percent", "invalid-URL-unit"]),
        fix,
      );
    },
  ),
};
