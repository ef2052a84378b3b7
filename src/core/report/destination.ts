// Where a link says that it leads. Nothing is opened, so a server is free to go elsewhere.

import { decodeBase64Text } from "../codec/base64.js";
import { parseQuery } from "../codec/params.js";
import { decodeLenient } from "../codec/utf8-decode.js";
import { findProtocolEnd, startsWithSchemeAndSlashes } from "../syntax/scheme.js";
import { rulesFor } from "../syntax/schemes.js";
import { tryParse } from "../url/parse.js";
import type { Url } from "../url/url.js";
import type { Report } from "./types.js";
import { MAY_WRAP, type Wrapper, wrapperOf } from "./wrappers.js";

const MAX_STEPS = 16;
const MAX_LAYERS = 4;
// The longest URL that Chromium opens.
const MAX_LENGTH = 2 * 1024 * 1024;
// Each hop repeats all the later ones.
const MAX_TOTAL_LENGTH = 2 * MAX_LENGTH;

// These names always mean "go there afterwards", as in `/login?next=/orders`.
const REDIRECT_NAME =
  /redir|^(?:next|continue|goto|forward|return|back|dest|destination|callback|success|relaystate|rd)(?:to)?(?:ur[il]|path|page)?$|returnto$|returnur[il]$/;
// These have other uses too, as in `/image?url=/logo.png`, so only a whole URL counts.
const LINK_NAME =
  /^(?:(?:ad|r|go|out|to|target|link|click|landing|jump|exit)?ur[il]|u|r|to|go|out|link|href|target|service)$/;

function plainName(name: string): string {
  if (name.length > 64) return "";
  return /[^a-z]/.test(name) ? name.toLowerCase().replace(/[^a-z]/g, "") : name;
}

/** Whether a parameter of this name may say where the link leads. */
export function isLinkName(name: string): boolean {
  const plain = plainName(name);
  return REDIRECT_NAME.test(plain) || LINK_NAME.test(plain);
}

/** Whether a value can be followed as it is. `isRedirect` admits `/orders` and `com.example.app:/done` too. */
function isLink(value: string, isRedirect: boolean): boolean {
  if (startsWithSchemeAndSlashes(value) || /^[/\\]{2}[^/\\]/.test(value)) return true;
  const protocolEnd = findProtocolEnd(value);
  if (protocolEnd === 0) return isRedirect && /^(?:\.{0,2}\/)/.test(value);
  // `next=id:42` is a cursor, and `next=https%3A%2F%2F…` must be decoded first.
  if (/^%2f/i.test(value.slice(protocolEnd, protocolEnd + 3))) return false;
  return rulesFor(value).family !== "unknown" || (isRedirect && value[protocolEnd] === "/");
}

/** Whether a parameter sends the browser to its value, which need not be a whole URL. */
export function redirectsTo(name: string, value: string): boolean {
  return REDIRECT_NAME.test(plainName(name)) && isLink(value, true);
}

/** The link in a value, under further layers of percent-encoding or base64. */
function peel(value: string, isRedirect: boolean): string | null {
  let text: string | null = value.trim();
  let mayBeRelative = isRedirect;
  for (let layer = 0; text && layer < MAX_LAYERS; layer++) {
    if (isLink(text, mayBeRelative)) return text;
    if (text.includes("%")) text = decodeLenient(text);
    else {
      text = text.length >= 8 ? decodeBase64Text(text) : null;
      // One random token in 256 starts with "/" once it is decoded.
      mayBeRelative &&= /^[!-~]+$/.test(text ?? "");
    }
  }
  return null;
}

/** From one hop to the next. */
export interface Step {
  /** Decoded, but not yet normalised. */
  link: string;
  /** The parameter that holds it, or null for the path or a bare query. */
  param: string | null;
  wrapper: string | null;
}

function unwrap(url: Url, { name, path = /^/, params, read = (written) => written }: Wrapper): Step | null {
  const param = params?.find((candidate) => url.params.get(candidate)) ?? null;
  if (params && param === null) return null;
  const written = param === null ? url.href.slice(url.layout.pathStart).replace(path, "") : url.params.get(param);
  const text = read(written ?? "") ?? "";
  // A mail program links `www.example.test/a` too, and the wrapper keeps it without a scheme.
  const link = peel(text, true) ?? (/^[\w-]+\.[\w.-]+(?:[/?#]|$)/.test(text) ? `http://${text}` : null);
  return link === null ? null : { link, param, wrapper: name };
}

function findInParams(url: Url): Step | null {
  const { search, hash } = url;
  // A link shortener may take the whole query, as in `/?https://example.test/`.
  if (/^\?https?:\/\//i.test(search)) return { link: search.slice(1) + hash, param: null, wrapper: null };
  const routeQuery = hash.indexOf("?");
  const pairs = [...url.params, ...(routeQuery < 0 ? [] : parseQuery(hash.slice(routeQuery)))];
  // A shorter value is no base64.
  const candidates = pairs.filter(([, value]) => value.length >= 8 || /[/\\:%]/.test(value));
  const named = candidates.map(([param, value]) => ({ param, value, name: plainName(param) }));
  for (const names of [REDIRECT_NAME, LINK_NAME]) {
    for (const { param, value, name } of named) {
      const link = names.test(name) ? peel(value, names === REDIRECT_NAME) : null;
      if (link !== null) return { link, param, wrapper: null };
    }
  }
  return null;
}

/** The link that a URL holds directly. */
export function nextStep(url: Url): Step | null {
  if (url.href.length > MAX_LENGTH || !MAY_WRAP.test(url.href)) return null;
  const { family } = rulesFor(url.protocol);
  if (family !== "web" && family !== "unknown") return null;
  const wrapper = /^https?:/.test(url.href) && wrapperOf(url.hostname, url.pathname);
  return (wrapper && unwrap(url, wrapper)) || findInParams(url);
}

export type Way = Pick<Report, "hops" | "unwrapped" | "destination">;

/** The way of a text that doesn't parse, or of one that leads no further. */
export function wayTo(href: string | null): Way {
  return { hops: href === null ? [] : [{ url: href, wrapper: null }], unwrapped: href, destination: null };
}

/** `redact` masks each hop before the next is read from it, since decoding may bring a secret to light. */
export function wayOf(start: Url, redact?: (href: string) => string): Way {
  let last: Way["hops"][number] = { url: start.href, wrapper: null };
  const hops = [last];
  let room = MAX_TOTAL_LENGTH;
  for (let url: Url | null = start; url && room > 0 && hops.length <= MAX_STEPS; room -= last.url.length) {
    const step = nextStep(url);
    const next: Url | null = step && tryParse(step.link, url);
    if (!step || !next) break;
    last.wrapper = step.wrapper;
    last = { url: redact ? redact(next.href) : next.href, wrapper: null };
    hops.push(last);
    url = last.url === next.href ? next : tryParse(last.url);
  }
  const opened = hops.find(({ wrapper }) => wrapper === null) ?? last;
  return { hops, unwrapped: opened.url, destination: hops.length > 1 ? last.url : null };
}

/** The way without the report, or null for a text that holds no other link. Most are answered without being parsed. */
export function findWay(text: string): Way | null {
  const url = MAY_WRAP.test(text) ? tryParse(text) : null;
  const way = url && wayOf(url);
  return way?.destination ? way : null;
}
