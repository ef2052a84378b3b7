// The services that wrap a link in one of their own. docs/inspecting.md has the same rows.

import { decodeBase64Text } from "../codec/base64.js";
import { hostPattern } from "../host/host-pattern.js";
import {
  readAmp,
  readBing,
  readDisqus,
  readPostmark,
  readProofpoint2,
  readProofpoint3,
  readSegment,
} from "./wrapper-encodings.js";

export interface Wrapper {
  name: string;
  /** As `hostPattern` takes them. Only the service itself may be able to answer at these. */
  hosts: string;
  /** Left out, it is any path. */
  path?: RegExp;
  /** The parameters that may hold the link. Without any, it stands in what follows `path`. */
  params?: readonly string[];
  /** Undoes the service's own encoding of that value, or of all that follows `path`. */
  read?(written: string): string | null;
  /** The repository or the manual that shows this form. */
  source: string;
}

// The files are brave-lists/debounce.json, data.min.json, src/kachi/rules/ and decode.py.
const BRAVE = "brave/adblock-lists";
const CLEAR_URLS = "ClearURLs/Rules";
const KACHI = "ninoseki/kachi";
const CARDI = "cardi/proofpoint-url-decoder";

const SAFE_LINKS = { name: "Microsoft Safe Links", params: ["url"], source: "wtimme/firefox-remove-safelinks" };
const PROOFPOINT = { name: "Proofpoint URL Defense", hosts: "urldefense.proofpoint.com urldefense.com urldefense.us" };

export const WRAPPERS: readonly Wrapper[] = [
  // Mail filters
  { ...SAFE_LINKS, hosts: "*.safelinks.protection.outlook.com *.safelinks.protection.office365.us" },
  { ...SAFE_LINKS, hosts: "statics.teams.cdn.office.net", path: /^\/evergreen-assets\/safelinks\// },
  { ...SAFE_LINKS, hosts: "outlook.office.com", path: /^\/mail\/safelink\.html$/ },
  { ...PROOFPOINT, path: /^\/v1\/url$/, params: ["u"], source: KACHI },
  { ...PROOFPOINT, path: /^\/v2\/url$/, params: ["u"], read: readProofpoint2, source: CARDI },
  { ...PROOFPOINT, path: /^\/v3\/__/, read: readProofpoint3, source: CARDI },
  { name: "Barracuda", hosts: "linkprotect.cudasvc.com", params: ["a"], source: KACHI },
  { name: "FireEye", hosts: "protect2.fireeye.com", path: /^\/v1\/url$/, params: ["u"], source: KACHI },
  { name: "Sophos", hosts: "*.protection.sophos.com", params: ["u"], read: decodeBase64Text, source: KACHI },
  { name: "Trend Micro", hosts: "*-ctp.trendmicro.com", params: ["url"], source: KACHI },
  // Senders of mail
  { name: "Amazon SES", hosts: "*.awstrack.me", path: /^\/L0\//, read: readSegment, source: BRAVE },
  { name: "Postmark", hosts: "click.pstmrk.it", path: /^\/(?=[23]t?s?m?\/)/, read: readPostmark, source: BRAVE },
  { name: "Mailchimp", hosts: "*.mailchimp.com", path: /^\/mctx\/clicks$/, params: ["url"], source: BRAVE },
  // Search engines and caches
  { name: "Google", hosts: "*.google.*", path: /^\/url$/, params: ["url", "q"], source: CLEAR_URLS },
  { name: "Google Ads", hosts: "www.googleadservices.com", path: /^\/pagead\/aclk$/, params: ["adurl"], source: BRAVE },
  { name: "Bing", hosts: "*.bing.com", path: /^\/ck\/a$/, params: ["u"], read: readBing, source: "searxng/searxng" },
  { name: "DuckDuckGo", hosts: "*.duckduckgo.com", path: /^\/l\/?$/, params: ["uddg"], source: CLEAR_URLS },
  { name: "AMP", hosts: "*.google.*", path: /^\/amp\/(?=(?:s\/)?[^/]{1,253}\.)/, read: readAmp, source: BRAVE },
  {
    name: "AMP",
    hosts: "*.cdn.ampproject.org *.bing-amp.com",
    path: /^\/(?:[cvir]|wp)\//,
    read: readAmp,
    source: "developers.google.com/amp/cache/overview",
  },
  // Links that users post
  { name: "YouTube", hosts: "*.youtube.com", path: /^\/redirect$/, params: ["q"], source: CLEAR_URLS },
  { name: "Facebook", hosts: "*.facebook.com *.messenger.com", path: /^\/l\.php$/, params: ["u"], source: CLEAR_URLS },
  {
    name: "Facebook",
    hosts: "*.facebook.com",
    path: /^\/flx\/warn\/?$/,
    params: ["u"],
    source: "doggy8088/TampermonkeyUserscripts",
  },
  { name: "Instagram", hosts: "l.instagram.com", path: /^\/$/, params: ["u"], source: CLEAR_URLS },
  { name: "WhatsApp", hosts: "l.wl.co", path: /^\/l$/, params: ["u"], source: KACHI },
  { name: "Reddit", hosts: "out.reddit.com", params: ["url"], source: CLEAR_URLS },
  { name: "Reddit", hosts: "click.redditmail.com", path: /^\/CL0\//, read: readSegment, source: BRAVE },
  { name: "Disqus", hosts: "*.disq.us", path: /^\/(?:url)?$/, params: ["url"], read: readDisqus, source: CLEAR_URLS },
  { name: "Steam", hosts: "steamcommunity.com", path: /^\/linkfilter\/$/, params: ["url"], source: CLEAR_URLS },
  { name: "Tumblr", hosts: "t.umblr.com", path: /^\/redirect$/, params: ["z"], source: CLEAR_URLS },
  { name: "VK", hosts: "vk.com", path: /^\/away\.php$/, params: ["to"], source: CLEAR_URLS },
  { name: "href.li", hosts: "href.li", path: /^\/(?:\?|$)/, source: CLEAR_URLS },
  // Affiliate networks
  { name: "Awin", hosts: "www.awin1.com", path: /^\/(?:cread|awclick)\.php$/, params: ["ued", "p"], source: BRAVE },
  { name: "Rakuten", hosts: "click.linksynergy.com", path: /^\/deeplink/, params: ["murl"], source: BRAVE },
  { name: "Skimlinks", hosts: "go.skimresources.com go.redirectingat.com", params: ["url"], source: BRAVE },
];

let patterns: { anyHost: RegExp; hosts: RegExp[] } | undefined;

/** Takes the parts of an http or https URL. */
export function wrapperOf(hostname: string, pathname: string): Wrapper | undefined {
  patterns ??= {
    anyHost: hostPattern(WRAPPERS.map(({ hosts }) => hosts).join(" ")),
    hosts: WRAPPERS.map(({ hosts }) => hostPattern(hosts)),
  };
  const { anyHost, hosts } = patterns;
  if (!anyHost.test(hostname)) return undefined;
  return WRAPPERS.find(({ path }, index) => hosts[index]?.test(hostname) && path?.test(pathname) !== false);
}

/** A wrapper that needs no query has one of these in its path. */
const WRAPPING_SEGMENTS = "amp|v3|L0|CL0|c|v|i|r|wp|2|2t|2s|2m|2ts|2tm|2sm|2tsm|3|3t|3s|3m|3ts|3tm|3sm|3tsm";
export const WRAPPING_PATHS: readonly string[] = /* @__PURE__ */ WRAPPING_SEGMENTS.split("|").map(
  (name) => `/${name}/`,
);
/** Matches every URL that holds another. */
export const MAY_WRAP: RegExp = /* @__PURE__ */ new RegExp(`\\?|/(?:${WRAPPING_SEGMENTS})/`);
