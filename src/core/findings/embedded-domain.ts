// A host whose first labels spell another domain, as `www.bank.com.other.example` does.
import { hasRealSuffix, siteOfDomain } from "../host/site.js";
import type { Span } from "../text/span.js";
import type { Collector, Severity } from "./collector.js";
import { locateLabels } from "./look-alikes.js";
import type { Subject } from "./subject.js";

const GENERIC = "(?:com|org|net|gov|edu|example\\.test)";
const SECOND_LEVEL = "(?:com?|org|net|gov|edu|ac|or|ne|go|gob)\\.[a-z]{2}";

/**
 * The endings that make a reader take a name for a domain, even with no scheme. Most top-level domains don't: `media`,
 * `cc` and `law` are departments in a host, and `md` and `py` end the names of files.
 */
export const FAMILIAR_SUFFIX: string = `(?:${SECOND_LEVEL}|${GENERIC})`;

interface Feature {
  /** Matches the start of a host, up to the end of the other domain. */
  pattern: RegExp;
  severity: Severity;
  /** Whether what it matched can be a domain. */
  isReal?(name: string): boolean;
}

/** In `www.net.uni.example`, no name stands before "net". */
function nameBefore(suffix: string, next: string): RegExp {
  return new RegExp(`^(?!www\\d?\\.${suffix}${next}).+?\\.${suffix}(?=${next})`);
}

const FEATURES: readonly Feature[] = [
  // `shop.co.jp.other.example`
  {
    pattern: nameBefore(SECOND_LEVEL, "\\."),
    severity: "warning",
    isReal: (name) => siteOfDomain(name).publicSuffix?.includes(".") === true,
  },
  // `www.bank.com.other.example`
  { pattern: nameBefore(GENERIC, "\\."), severity: "warning" },
  // `www.bank.com-login.example`
  { pattern: nameBefore("com", "-"), severity: "warning" },
  // `www.bank.de.other.example`. A department's host can look the same, as `www.lab.ee.uni.example` does.
  { pattern: /^www\.[^.]+\.[a-z]{2}(?=\.)/, severity: "note", isReal: hasRealSuffix },
];
const MAX_HOST_LENGTH = 254;
// Every URL passes through this. It matches wherever a feature does, with room for a site behind it.
const MAY_EMBED = /* @__PURE__ */ new RegExp(
  `\\.(?:com-|${SECOND_LEVEL}\\.|${GENERIC}\\.[^.]*\\.)|^www\\.[^.]+\\.[a-z]{2}\\.[^.]*\\.`,
);

interface EmbeddedDomain {
  imitated: string;
  site: string;
  severity: Severity;
}

export function findEmbeddedDomain(hostname: string): EmbeddedDomain | null {
  if (hostname.length > MAX_HOST_LENGTH || !MAY_EMBED.test(hostname)) return null;
  for (const { pattern, severity, isReal } of FEATURES) {
    const imitated = pattern.exec(hostname)?.[0];
    const site = imitated && siteOfDomain(hostname).registrableDomain;
    if (!imitated || !site || isReal?.(imitated) === false) continue;
    // `bank.com.cdn.bank.com` imitates nobody.
    if (`.${imitated}`.endsWith(`.${site.replace(/\.$/, "")}`)) return null;
    // `www.bank.com.au` has its "com" in its own suffix, and `www.bank.com.s3.amazonaws.com` as its own name.
    const isBeforeSite =
      imitated.length < hostname.length - site.length + (site.startsWith("com-") ? "com-".length : 0);
    if (isBeforeSite) return { imitated, site, severity };
  }
  return null;
}

export function checkEmbeddedDomain(subject: Subject, findings: Collector, hostname: Span): void {
  const { url, hostKind, input } = subject;
  const found = url && hostKind === "domain" ? findEmbeddedDomain(url.hostname) : null;
  if (!url || !found || subject.touchesSecret(hostname)) return;
  const { imitated, site, severity } = found;
  const labels = locateLabels(input, hostname, url.hostname.split(".").length);
  const { end } = labels[imitated.split(".").length - 1] ?? hostname;
  findings.add(severity, "embedded-domain", { start: hostname.start, end }, { args: { imitated, site } });
}
