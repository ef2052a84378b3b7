// Web addresses that are ordinary but for a piece or two, where a test for "nothing to report" is most easily wrong.
import fc from "fast-check";
import { quietShortcut } from "../../src/core/report/quiet.ts";
import { joined } from "./texts.js";

const shortcut = quietShortcut();

/** Whether the command's shortcut accepts the text as one line. */
export function isQuietLine(text) {
  const line = Buffer.from(`${text}\n`);
  let accepted = 0;
  shortcut(line, { accept: (_, count) => (accepted += count), decline: () => line.length });
  return accepted === 1 && !/[\r\n]/.test(text);
}

const mostly = (usual, rare) => fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 5 }, fc.constantFrom(...rare));
const run = (piece, maxLength) => fc.array(piece, { maxLength }).map((pieces) => pieces.join(""));
const concat = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));

const TOKEN = "x9KqT2bLwZr7NcVd4Hs0a";

const label = mostly(
  ["www.", "a.", "shop.", "b-c.", "de.", "co.", "com.", "org.", "uk.", "ac.", "com-", "a1.", "example.test."],
  [..."-._0A", "--", "xn--", "0x.", "undefined.", "null", "NaN.", "None", "hooks.slack.", "a".repeat(31), "eyJ"],
);
const site = mostly(
  ["example.com", "example.org", "example.co.uk", "a.de", "a0.net", "corner.com", "EXAMPLE.com", "localhost"],
  [
    ...[
      "paypa1.com",
      "g00gle.com",
      "arnazon.com",
      "tvvitter.com",
      "PAYPA1.COM",
      "a.1",
      "a.0x",
      "a.b1",
      "a.b-",
      "a_b.com",
      "a.com-login.de",
      "b.com.ar",
      "a.co.jp.b.com",
      "10.0.0.1",
      "a.com.",
    ],
    ...[
      "google.com",
      "a.cdn.ampproject.org",
      "click.pstmrk.it",
      "a.awstrack.me",
      "urldefense.com",
      "href.li",
      "a.s3.amazonaws.com",
      "null",
    ],
  ],
);
const piece = mostly(
  [..."///.-_~,aB7+", "page", ".html", "%20", "(a)"],
  [
    ..."=&?#+; %'()[]\\@:!*$J",
    ...[
      "..",
      "%2e",
      "%2F",
      "%0a",
      "%00",
      "%25",
      "%C3%A9",
      "&amp;",
      "\\u0026",
      "Ã©",
      "\u200B",
      "__proto__",
      ".pdf",
      "GMT+1",
      "T1030+0530",
      "+14155550123",
      TOKEN,
    ],
    ...["/undefined", "/null", "/NaN", "/None", "/amp/s/a.com", "/c/s/a.com", "/3s/a.com/b/c", "/L0/a.com", "/v3/__a"],
    ...[`/bot12345:${TOKEN}`, `/services/T1/B2/${TOKEN}`, `/webhooks/123/${TOKEN}`, `/hooks/${TOKEN}`],
    ...[`/password/reset/${TOKEN}`, `/with/key/${TOKEN}`, "eyJhbGciOiJ9.e30.", "www.example.com", "/https:/a.com"],
  ],
);
const name = mostly(["a", "b", "A", "id", "q", "page"], ["next", "url", "u", "token", "sig", "amp", "copy", "a.b", ""]);
const value = fc.oneof(run(piece, 3), fc.constantFrom("1", "x", "/a", "//a.com", "null", "aHR0cHM6Ly9hLmNvbS8", TOKEN));
const query = fc.array(concat(name, fc.constant("="), value), { minLength: 1, maxLength: 3 });

export const nearlyQuietUrl = concat(
  mostly(["https://", "http://"], ["HTTPS://", "https:/", "ftp://", "https://u@"]),
  run(label, 3),
  site,
  mostly(["/", "/", "", ":8080/"], [":80/", ":443/", ":0/", ":/", ":99999/", ":22"]),
  run(piece, 6),
  fc.oneof(
    { arbitrary: fc.constant(""), weight: 2 },
    query.map((pairs) => `?${pairs.join("&")}`),
  ),
  mostly([""], ["#", "#top", "#/a", "#/a?next=/b", "#token=a", ".", ","]),
);

const HOLDERS = [
  ...["https://example.test/?next=", "https://example.test/?a=1&image=", "https://example.test/#/in?url="],
  ...["https://example.test/", "https://example.test/?", "https://www.google.com/url?q=", "https://href.li/?"],
  ...["https://a.awstrack.me/L0/", "https://www.bing.com/ck/a?u=a1", "app://open?link="],
];
const SPELLINGS = [(url) => url, encodeURIComponent, (url) => Buffer.from(url).toString("base64url")];

export const urlWithUrls = fc
  .tuple(
    fc.array(fc.tuple(fc.constantFrom(...HOLDERS), fc.constantFrom(...SPELLINGS)), { minLength: 1, maxLength: 2 }),
    fc.oneof(nearlyQuietUrl, joined(["/", "a", "?b=1", "%", " ", "..", "javascript:"], 4)),
  )
  .map(([layers, inner]) => layers.reduce((url, [holder, spell]) => holder + spell(url), inner));
