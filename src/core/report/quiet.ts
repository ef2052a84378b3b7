// A shortcut for `check`: an ordinary web address, on which no rule can fire. It only accepts or declines.
import { findEmbeddedDomain, MAY_EMBED } from "../findings/embedded-domain.js";
import { ASCII_SWAP } from "../host/imitated-names.js";
import { findLookAlike } from "../host/look-alike.js";
import { findSecrets } from "../secrets/secrets.js";
import { anyKeyword, SERVICE_KEYWORDS } from "../secrets/services.js";
import { splitPair } from "../syntax/pairs.js";
import { lazyPattern } from "../text/lazy-pattern.js";
import { holdsLink } from "./destination.js";
import { WRAPPING_PATH } from "./wrappers.js";

const NO_VALUE = "undefined|null|NaN|None";
// A strict DNS name that ends in letters, with no Punycode's two hyphens, and too short to have a label that is too long.
const HOST = `(?![^/]{64}|${NO_VALUE})(?:[a-z\\d]+[.-])+[a-z]+`;
const PORT = "(?::[1-9]\\d{0,3})?";
// No escape, delimiter or mark that any rule looks for. A space, and brackets that pair, are nothing special in a path.
const PATH = `(?:/(?!${NO_VALUE})[\\w~,-]*(?:(?:\\.(?!\\.)|%20|\\([\\w.,-]*\\))[\\w~,-]*)*)+`;
const PAIR = `[a-zA-Z][\\w-]*=(?!${NO_VALUE})(?:[\\w/,-]|\\.(?!\\.))+`;
const END = "(?:#[\\w/-]*)?)?$(?<![.,])";

/** Its host, secrets and query are still to be judged. */
const ORDINARY = lazyPattern(`^https?://(${HOST})${PORT}(?:${PATH}(?:\\?(${PAIR}(?:&${PAIR})*))?${END}`, "");

const NO_KEYWORD = `(?!.*?(?:${anyKeyword(SERVICE_KEYWORDS)}|${WRAPPING_PATH}))`;
const NO_IMITATION = `(?![^/]*?(?:(?:${ASCII_SWAP.source})[^./]*\\.[a-z]+(?![^/:])|${MAY_EMBED.source}))`;
/** Ordinary, with nothing that those judges look for. Nine in ten URLs need only this one search. */
const PLAIN = lazyPattern(`^${NO_KEYWORD}https?://${NO_IMITATION}${HOST}${PORT}(?:${PATH}${END}`, "i");
const MAX_LENGTH = 2000;

/** ASP.NET Core takes "a" and "A" for one name. */
function hasRepeatedName(query: string): boolean {
  const names = query.split("&").map((pair) => splitPair(pair)[0].toLowerCase());
  return new Set(names).size < names.length;
}

/** True only for a URL that has no finding, whatever the charset, and leads to no other. A base must itself parse. */
export function isSurelyQuiet(input: string): boolean {
  if (input.length > MAX_LENGTH) return false;
  if (PLAIN().test(input)) return true;
  const [, host, query] = ORDINARY().exec(input) ?? [];
  if (!host || findLookAlike(host) || findEmbeddedDomain(host)) return false;
  if (query?.includes("&") && hasRepeatedName(query)) return false;
  return findSecrets(input).length === 0 && !holdsLink(input);
}
