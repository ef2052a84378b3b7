import { encodeText } from "../codec/encode.js";
import { protectEnd, textOf } from "../edit/values.js";
import { split } from "../syntax/layout.js";
import { rulesFor } from "../syntax/schemes.js";
import { parse, tryParse } from "../url/parse.js";
import type { Url } from "../url/url.js";
import { absoluteError } from "./messages.js";
import { fillFragment, fillPath, fillQuery } from "./parts.js";
import { fillHost, fillPort } from "./server.js";
import { holeError, readLiterals, Skeleton, type TemplateValue } from "./skeleton.js";

/** The base in hole 1, joined to the literal text after it. */
function continueBase(value: unknown, literal: string, isLastHole: boolean): string {
  const written = textOf(value);
  const base = written?.isWellFormed() ? tryParse(written) : null;
  if (!written || !base) throw absoluteError("invalid-hole.base", { hole: 1 });
  const { href, layout } = base;
  if (literal === "" && isLastHole) return href;
  const lacksFragment = layout.fragmentStart === href.length;
  const lacksQuery = layout.queryStart === href.length;
  if (literal.startsWith("#") ? lacksFragment : literal.startsWith("?") && lacksQuery) return href + literal;
  if (lacksQuery && layout.shape !== "opaque") {
    if (literal.startsWith("/")) return (href.endsWith("/") && base.pathname ? href.slice(0, -1) : href) + literal;
    if (written.endsWith("/") && base.pathname) return href + literal;
  }
  throw absoluteError("invalid-hole.base-join", { hole: 1 });
}

function toSkeleton(strings: TemplateStringsArray, values: readonly unknown[]): Skeleton {
  const literals = readLiterals(strings, values);
  if (literals[0] !== "" || values.length === 0) return new Skeleton(literals, values, 1);
  const start = continueBase(values[0], literals[1] as string, values.length === 1);
  return new Skeleton([start, ...literals.slice(2)], values.slice(1), 2);
}

function build(strings: TemplateStringsArray, values: readonly unknown[], isForm: boolean): Url {
  const skeleton = toSkeleton(strings, values);
  const layout = split(skeleton.text, "");
  const [inScheme] = skeleton.holesIn(0, layout.protocolEnd);
  if (inScheme) throw holeError("invalid-hole.scheme", inScheme);
  const component = isForm && rulesFor(skeleton.text).plusIsSpace ? "form" : "query";

  const text =
    skeleton.fill(0, layout.hostStart, (value) => encodeText(value, "userinfo")) +
    fillHost(skeleton, layout) +
    fillPort(skeleton, layout) +
    fillPath(skeleton, layout) +
    fillQuery(skeleton, layout, component) +
    fillFragment(skeleton, layout);

  // An empty value can bring slashes together, and make a host of what follows.
  const [inPath] = skeleton.holesIn(layout.pathStart, layout.queryStart);
  if (inPath && split(text, "").shape !== layout.shape) throw holeError("invalid-hole.vanishes", inPath);
  if (layout.protocolEnd === 0) {
    throw absoluteError("missing-scheme-non-relative-URL.template", {}, { start: 0, end: text.length });
  }
  return parse(protectEnd(text));
}

/**
 * Builds a URL. The literal text fixes its structure, and each hole is encoded for the place where it stands, so every
 * value reads back exactly. A hole at the very start is a base URL. For a reader that decodes no escapes, as that of
 * `s3:` or `jdbc:sqlserver:`, use `edit`.
 * @throws {UrlError} naming the hole, when a value cannot be kept
 * @example
 * url`https://example.test/items/${"a/b"}?q=${"x y&z"}`.href; // => "https://example.test/items/a%2Fb?q=x%20y%26z"
 * url`${"https://example.test/v1/"}/users/${7}`.href; // => "https://example.test/v1/users/7"
 */
export function url(strings: TemplateStringsArray, ...values: (TemplateValue | undefined)[]): Url {
  return build(strings, values, false);
}

/**
 * Like `url`, but writes the query by the form convention, with `+` for a space. Where a plus is no space, as in
 * `mailto:`, it writes `%20`.
 * @example
 * formUrl`https://example.test/${"a b"}?q=${"a b"}`.href; // => "https://example.test/a%20b?q=a+b"
 */
export function formUrl(strings: TemplateStringsArray, ...values: (TemplateValue | undefined)[]): Url {
  return build(strings, values, true);
}
