import { loadSuffixList } from "./suffix-list.cjs";

/**
 * A domain's place under the Public Suffix List, private entries such as `github.io` included.
 * @example
 * siteOf(parse("https://www.example.co.uk/")); // => { registrableDomain: "example.co.uk", publicSuffix: "co.uk" }
 */
export interface Site {
  registrableDomain: string | null;
  publicSuffix: string | null;
}

const LOOKUP = { allowPrivateDomains: true, extractHostname: false, validateHostname: false, detectIp: false };

/** https://url.spec.whatwg.org/#host-public-suffix, for a parsed domain. A trailing dot stays on both results. */
export function siteOfDomain(domain: string): Site {
  const name = domain.endsWith(".") ? domain.slice(0, -1) : domain;
  const suffix = name === "" || name.endsWith(".") ? null : loadSuffixList().getPublicSuffix(name, LOOKUP);
  if (!suffix) return { registrableDomain: null, publicSuffix: null };
  const dot = name.length - suffix.length - 1;
  const labelStart = dot > 0 ? name.lastIndexOf(".", dot - 1) + 1 : dot;
  return { registrableDomain: labelStart < dot ? domain.slice(labelStart) : null, publicSuffix: domain.slice(dot + 1) };
}

/** Whether a name ends in a real top-level domain, or in one that is kept for examples. */
export function hasRealSuffix(name: string): boolean {
  return /\.(?:test|example|invalid|localhost)$/.test(name) || loadSuffixList().parse(name).isIcann === true;
}
