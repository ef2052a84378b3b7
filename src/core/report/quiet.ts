// A shortcut for `check`: an ordinary web address, on which no rule can fire. It only accepts or declines.
import { findEmbeddedDomain } from "../findings/embedded-domain.js";
import { hasDoubtfulPlus } from "../findings/plus.js";
import { ASCII_SWAPS } from "../host/imitated-names.js";
import { findLookAlike } from "../host/look-alike.js";
import { findSecrets } from "../secrets/secrets.js";
import { SERVICE_KEYWORDS } from "../secrets/services.js";
import { splitPair } from "../syntax/pairs.js";
import { lazyPattern } from "../text/lazy-pattern.js";
import type { Shortcut } from "../url/fast/byte-lines.js";
import { MAX_LABEL_LENGTH, plainLineShortcut } from "../url/fast/byte-plain.js";
import { isLinkName } from "./destination.js";
import { MAY_WRAP, WRAPPING_PATHS, wrapperOf } from "./wrappers.js";

const NO_VALUE = "undefined|null|NaN|None";
// A strict DNS name that ends in letters, with no Punycode's two hyphens.
const HOST = `(?!${NO_VALUE})(?:[a-z\\d]+[.-])+[a-z]+`;
const PORT = "(?::[1-9]\\d{0,3})?";
// No escape, delimiter or mark that any rule looks for. A space, and brackets that pair, are nothing special in a path.
const PATH = `(?:/(?!${NO_VALUE}|\\.\\B)[\\w~,+-]*(?:(?:\\.(?!\\.)|%20|\\([\\w.,-]*\\))[\\w~,+-]*)*)+`;
const VALUE = `(?!${NO_VALUE})(?:[\\w/,+-]|\\.(?!\\.))+`;
const NAME = "[a-zA-Z][\\w-]*";
const QUERY = `(?:${NAME}=${VALUE}(?:&${NAME}=${VALUE})*|(?!${NO_VALUE})[a-zA-Z\\d]*)`;
const END = "(?:#[\\w/-]*)?)?(?<![.,])";

/** Its host, secrets, names and plus signs are still to be judged. */
const ORDINARY = lazyPattern(`^https?://(${HOST})${PORT}(?:(${PATH})(?:\\?(${QUERY}))?${END}$`, "");

const MAX_LENGTH = 2000;

function isHonest(hostname: string): boolean {
  return !findLookAlike(hostname) && !findEmbeddedDomain(hostname);
}

function hasNotableName(written: readonly string[]): boolean {
  // ASP.NET Core takes "a" and "A" for one name.
  const names = written.map((name) => name.toLowerCase());
  return names.some((name, index) => isLinkName(name) || names.indexOf(name) < index);
}

/** True only for a URL that has no finding, whatever the charset, and leads to no other. A base must itself parse. */
export function isSurelyQuiet(input: string): boolean {
  if (input.length > MAX_LENGTH) return false;
  const match = ORDINARY().exec(input);
  if (!match) return false;
  const { 1: hostname = "", 2: pathname = "/", 3: query } = match;
  if (hostname.length > MAX_LABEL_LENGTH || !isHonest(hostname)) return false;
  const pairs = query ? query.split("&").map((pair) => splitPair(pair)) : [];
  if (hasNotableName(pairs.map(([name]) => name)) || hasDoubtfulPlus(hostname, pathname, pairs)) return false;
  return findSecrets(input).length === 0 && !(MAY_WRAP.test(input) && wrapperOf(hostname, pathname));
}

/** Accepts the lines that are surely quiet by their bytes alone, as nine in ten are. It writes nothing. */
export function quietShortcut(): Shortcut {
  const noValues = NO_VALUE.split("|").map((word) => `/${word}`);
  return plainLineShortcut({
    words: [...noValues, ...SERVICE_KEYWORDS, ...WRAPPING_PATHS, ".com-"],
    siteWords: ASCII_SWAPS,
    acceptsHost: isHonest,
  });
}
