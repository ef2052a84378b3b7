import { hostMessages } from "../host/messages.js";
import { textMessages } from "../text/error.js";
import type { Problem } from "../text/problem.js";

// No wording quotes the input: in a URL that was split wrongly, any part may belong to a password.
export const parserMessages = {
  ...textMessages,
  ...hostMessages,
  "invalid-base": "The base is not an absolute URL ({cause}).",
  "invalid-URL-unit": "The character {character} is not valid here unless it is escaped.",
  "invalid-URL-unit.percent": 'This "%" is not followed by two hex digits.',
  "invalid-URL-unit.stripped": "Tabs, line breaks, and spaces or controls around a URL are not part of it.",
  "special-scheme-missing-following-solidus": 'This scheme should be followed by exactly "//".',
  "missing-scheme-non-relative-URL":
    'The URL has no scheme, such as "https://". Add one, or give a base to resolve it against.',
  "missing-scheme-non-relative-URL.opaque-base":
    "The URL has no scheme, and the base has no path to resolve it against: it takes only a #fragment.",
  "invalid-reverse-solidus": 'Browsers read this "\\" as "/". Most other parsers don\'t.',
  "invalid-credentials": "The URL holds credentials, which end up in logs, history and error reports.",
  "host-missing": "The URL needs a host here.",
  "port-out-of-range": "The port is greater than 65535, the highest there is.",
  "port-invalid": "A port can hold only the digits 0 to 9.",
  "port-invalid.password":
    'This is read as a port. If it starts a password, write its "#", "/" and "?" as %23, %2F and %3F.',
  "file-invalid-Windows-drive-letter": "This drive letter replaces the base's whole path.",
  "file-invalid-Windows-drive-letter-host": 'A drive letter stands where the host goes. Write "file:///" before it.',
} as const;

export const changeMessages = {
  "stripped-characters": "Tabs, line breaks, and spaces or controls around the URL are removed.",
  "scheme-case": "The scheme is written in lower case.",
  "from-base": "This is taken from the base.",
  "authority-slashes": 'Exactly "//" stands before the host.',
  "empty-credentials": "An empty username or password is left out.",
  "host-case": "The domain is written in lower case.",
  "host-decoded": "Escapes in the domain are decoded.",
  "host-punycode": "The domain is mapped to ASCII, with Punycode for its international labels.",
  "ipv4-spelling": "The IPv4 address is written as four decimal numbers.",
  "ipv6-spelling": "The IPv6 address is written in its shortest form.",
  "file-localhost": 'In a file URL, "localhost" is the same as no host.',
  "default-port": "The scheme's default port is left out.",
  "port-spelling": "An empty port, or a port's leading zeros, are left out.",
  "added-slash": 'The path starts with "/".',
  backslash: 'In this scheme, "\\" is read as "/".',
  "dot-segments": 'The segments "." and ".." are resolved.',
  "path-guard": '"/." keeps a path that starts with "//" from being read as a host.',
  "drive-letter": 'A drive letter is written with ":".',
  "added-escapes": "Characters that cannot stand here are percent-encoded as UTF-8.",
} as const;

export type ParserMessageId = keyof typeof parserMessages;
export type ParserProblem = Problem<ParserMessageId>;
export type ChangeCode = keyof typeof changeMessages;
