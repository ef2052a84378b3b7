import { escapeAlso } from "../edit/values.js";
import { ESCAPED_IN_FRAGMENT, ESCAPED_IN_PATH, ESCAPED_IN_SPECIAL_QUERY } from "../syntax/characters.js";
import { isSlashAt } from "../syntax/layout.js";
import { findProtocolEnd } from "../syntax/scheme.js";
import { indexOrEnd } from "../text/span.js";
import { templateError } from "./messages.js";
import { fillFragment, fillPath, fillQuery, type Places } from "./parts.js";
import { type Hole, holeError, readLiterals, Skeleton, type TemplateValue } from "./skeleton.js";

/** Whether a text has a scheme or a host of its own. On a web page, "\" is a slash too. */
export function leavesBase(text: string): boolean {
  return findProtocolEnd(text) > 0 || (isSlashAt(text, 0, true) && isSlashAt(text, 1, true));
}

/** Takes all before the query as the path. `split` would bring its code for hosts into `urlens/build`. */
export function placesIn(text: string): Places {
  const fragmentStart = indexOrEnd(text, "#", 0);
  const queryStart = indexOrEnd(text, "?", 0, fragmentStart);
  return { shape: "relative", special: true, pathStart: 0, queryStart, fragmentStart };
}

/**
 * The `url` template for a reference without a host. No value can make it climb, name a host or gain a scheme.
 * @throws {UrlError} naming the hole, when a value cannot be kept
 * @example
 * relative`/users/${"a/b"}?q=${"x y"}&page=${undefined}`; // => "/users/a%2Fb?q=x%20y"
 * relative`/users/${".."}`; // throws invalid-hole
 */
export function relative(strings: TemplateStringsArray, ...values: (TemplateValue | undefined)[]): string {
  const skeleton = new Skeleton(readLiterals(strings, values), values, 1);
  const layout = placesIn(skeleton.text);
  const [inScheme] = skeleton.holesIn(0, findProtocolEnd(skeleton.text));
  if (inScheme) throw holeError("invalid-hole.scheme", inScheme);
  if (leavesBase(skeleton.text)) throw templateError("not-relative");

  const isRooted = isSlashAt(skeleton.text, 0, true);
  const path = escapeAlso(fillPath(skeleton, layout), ESCAPED_IN_PATH) || (isRooted ? "/" : "");
  // An empty value would turn `/${a}/b` into `//b`, `${a}/b` into `/b`, and `${a}?b` into the current page.
  const changesKind = leavesBase(path) || path.startsWith("/") !== isRooted || (path === "" && layout.queryStart > 0);
  if (changesKind) throw holeError("invalid-hole.vanishes", skeleton.holesIn(0, layout.queryStart)[0] as Hole);
  return (
    path +
    escapeAlso(fillQuery(skeleton, layout, "query"), ESCAPED_IN_SPECIAL_QUERY) +
    escapeAlso(fillFragment(skeleton, layout), ESCAPED_IN_FRAGMENT)
  );
}
