import { codecMessages } from "../codec/messages.js";
import { codeOf } from "../text/message.js";
import { parserMessages } from "../url/messages.js";

// Arguments hold data only, never a phrase or a value from the query, so that they need no translation and leak nothing.
export const ruleMessages = {
  "missing-scheme-non-relative-URL.colon": 'The ":" after the scheme is missing.',
  "missing-scheme-non-relative-URL.scp": "This is an scp-style address, which Git and scp read, but it is not a URL.",
  "port-invalid.digits": "The port is written in digits of another script. Only 0 to 9 can stand here.",
  "wrapped-url": "Quotes or brackets were pasted along with the URL, and are read as part of it.",
  "wrapped-url.assignment": "The name of a variable was pasted along with the URL.",
  "json-escapes": 'The URL was copied from JSON, which writes each slash as "\\/".',
  "port-invalid.escaped-at":
    'The "@" before the host is escaped, so the password is read as a port. Write that one as "@".',
  "password-delimiter.parameter":
    'A raw "#" cuts this password short, because it starts the fragment. Write it as %23.',
  "unescaped-nested-url":
    'The URL in this value is not encoded, so the parameters after the next "&" go to the outer URL.',
  "encoded-url": "The whole URL was encoded as if it were one value, so it has no structure left. Encode only values.",
  "host-as-scheme": 'With no "https://" before it, the host is read as the scheme and the port as a path.',
  "host-as-scheme.username": 'With no scheme and "//" before it, the username is read as the scheme.',
  "doubled-scheme": "The scheme is written twice, so the second one is read as the host.",
  "password-delimiter":
    "The password seems to hold a raw {character}, so every parser finds the wrong host. Write it as {escape}.",
  "host-list": "A list of hosts is not one URL. Some database drivers accept it, but a URL has a single host.",
  "ipv6-zone-id": "The URL Standard has no zone ids in IPv6 addresses, so browsers refuse this one.",
  "unbracketed-ipv6": "An IPv6 address must stand in square brackets, or its colons are read as a port.",
  "plus-as-space.email": 'This "+" is read as a space, which breaks the e-mail address. A plus is written %2B.',
  "plus-as-space.phone": 'This "+" is read as a space, so the phone number loses it. A plus is written %2B.',
  "plus-as-space.time-zone": 'This "+" is read as a space, which breaks the time zone. A plus is written %2B.',
  "plus-as-space.base64": 'This "+" is read as a space, which breaks base64 text. A plus is written %2B.',
  "double-encoding": "This may be encoded twice: after decoding, it still holds percent escapes.",
  "stray-percent": 'This "%" starts no escape. Some servers refuse the request for it. A percent sign is written %25.',
  "stray-percent.unicode": "\"%u\" escapes come from JavaScript's old escape(), and most servers don't read them.",
  "invalid-bytes":
    "These bytes are not valid {charset} and are read as U+FFFD. They may be cut short or in another charset.",
  "html-entity":
    'An HTML entity stands for "&" here, so the name after it is misread. Was the URL copied from HTML source?',
  "lone-surrogate": `${codecMessages["lone-surrogate"]} It is replaced by U+FFFD.`,
  "repeated-key": "This name appears {count} times. Some stacks keep the first value, some the last, and some all.",
  "plus-in-path":
    'In a path, "+" is a plus and not a space. A server that decodes paths by form rules gets that wrong.',
  "encoded-slash": "%2F keeps a slash inside one segment, but some servers and proxies refuse it or split there.",
  "params-in-fragment": 'These parameters stand after "#", so they are never sent to the server.',
  "stacks-disagree": "Server stacks would see different data in this query.",
  "userinfo-as-host": 'What stands before "@" looks like a host but is a username. The real host is {host}.',
  "multiple-at-signs":
    'Several "@" stand before the host. Browsers read host {host}, Ruby refuses the URL and Java finds no host.',
  "backslash-host": 'Parsers disagree at this "\\": browsers read host {host}, but Python and PHP read {other}.',
  "backslash-host.plain": 'Browsers read this "\\" as "/" and find host {host}. Python, PHP, Go, Ruby and Java don\'t.',
  "mixed-scripts": "This label mixes {first} and {second} letters, which is how look-alike domains are made.",
  "disguised-ipv4": "This host is the IPv4 address {address}, written so that it doesn't look like it.",
  "invisible-character": "{codePoint} {name} stands here, and cannot be seen.",
  "invisible-character.direction":
    "{codePoint} {name} stands here. It cannot be seen, and can reorder the text on screen.",
  "secret-parameter": "This parameter looks like a secret. URLs end up in logs, history and Referer headers.",
  "nesting-limit": "URLs are nested more than {limit} deep here. The deeper ones were not inspected.",
} as const;

export const findingMessages = { ...parserMessages, ...ruleMessages } as const;

export type FindingId = keyof typeof findingMessages;

/**
 * Every code that a finding can have.
 * @example
 * FINDING_CODES.includes("stray-percent"); // => true
 */
export const FINDING_CODES: readonly string[] = Object.freeze(
  [...new Set(Object.keys(findingMessages).map(codeOf))].filter((code) => code !== "not-a-string"),
);
