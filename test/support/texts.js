import fc from "fast-check";

export const joined = (pieces, maxLength = 12) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: "max" }).map((chosen) => chosen.join(""));

/** Well-formed values, rich in what breaks URLs. */
export const plainText = fc.oneof(
  joined([..."/\\?#&=+%@:;. \t\n\0'\"[]|~*aC1é😀", "..", "%2e", "%41", "فارسی", "\u200C", "\uFEFF", "\uFFFD"], 5),
  fc.string({ unit: "binary" }),
);

const SCHEMES = [
  "http:",
  "https:",
  "HTTPS:",
  "ws:",
  "ftp:",
  "file:",
  "FILE:",
  "foo:",
  "blob:",
  "mailto:",
  "a+b.c:",
  "",
];
const SLASHES = ["//", "//", "//", "//", "/", "", "///", "\\\\", "/\\", "\\"];
const USERINFO = ["", "", "", "", "u@", "u:p@", ":@", "@", "u:@", ":p@", "a@b:c:d@", "é ü:%4@"];
const HOST_PIECES = [
  ...[
    "example",
    "test",
    "a",
    "B",
    ".",
    ".",
    "-",
    "_",
    "0",
    "1",
    "08",
    "0x",
    "0xF",
    "255",
    "256",
    "4294967295",
    "localhost",
  ],
  ...[
    "%41",
    "%2e",
    "%",
    "é",
    "ß",
    "İ",
    "\u00AD",
    "。",
    "０",
    "ن",
    "\u200C",
    "भा",
    "xn--",
    "xn--ls8h",
    "C:",
    "C|",
    " ",
    "^",
  ],
];
const IPV6_PIECES = [":", ":", "::", "0", "1", "00a", "ffff", "FFFFF", "1.2.3.4", ".", "256", "1:2:3", "0:0", "%25e"];
const PORTS = ["", "", "", "", ":", ":80", ":443", ":0", ":0080", ":8080", ":65535", ":65536", ":x", ":21"];
const TAIL_PIECES = [
  ...[
    "/",
    "/",
    "/",
    "//",
    "\\",
    ".",
    "..",
    "/.",
    "/..",
    "%2e",
    "%2E",
    "a",
    "b",
    "C:",
    "c|",
    "?",
    "#",
    "&",
    "&",
    "=",
    "=",
    "+",
  ],
  ...[..." \t\n\r\0\x7f\"'<>`{}|^[]@:;~é😀", "\uD83D", "\uDE00", "\u200B", "\u200C", "ن", "\uFFFF"],
  ...["%", "%2", "%20", "%2F", "%25", "%2520", "%FF", "%C3%A9", "%E2%80%AE", "%u0627", "&amp;", "08:00+05:30"],
];

const pick = (choices) => fc.constantFrom(...choices);
const concatenated = (...parts) => fc.tuple(...parts).map((texts) => texts.join(""));
const blank = pick(["", "", "", "", "", "", " ", "\t", "\0 \n"]);

export const hostText = fc.oneof(
  pick(["example.test", "a.example.test", "127.0.0.1", "h"]),
  joined(HOST_PIECES, 5),
  joined(IPV6_PIECES, 8).map((address) => `[${address}]`),
);
export const tailText = joined(TAIL_PIECES);

/** Anything that might be typed for a URL. About half of it parses. */
export const urlText = fc.oneof(
  concatenated(blank, pick(SCHEMES), pick(SLASHES), pick(USERINFO), hostText, pick(PORTS), tailText, blank),
  concatenated(pick(["https://example.test/", "http://h/p?", "foo://h", "file:///", "foo:/", "foo:"]), tailText),
  joined([...SCHEMES, ...TAIL_PIECES, "h"], 8),
);

export const baseText = pick([
  ...[
    undefined,
    undefined,
    undefined,
    "http://u:p@h:1/a/b?q#f",
    "https://h/",
    "file:///C:/a/b",
    "file://h/a",
    "file:///C:",
  ],
  ...["foo://h", "foo://h/a//", "foo:/a/b", "foo:/.//a/b", "foo://", "mailto:a?b#c"],
]);
