// The secrets in a header's value, by the header's grammar.
import { judgeInUrl, judgeName, looksGenerated } from "./names.js";
import { secretAt } from "./not-secret.js";
import { HEADERS, type HeaderRule } from "./rules.js";
import type { Secret } from "./secret.js";

const USUAL_SCHEME = /^(?:bearer|basic|digest|negotiate|ntlm|dpop|token|bot|oauth2?|api-?key|aws4-[\w-]+)(?: +|$)/i;
// HTTP allows any word as a scheme. One with digits could be a key, unless it is written like `SCRAM-SHA-256`.
const ANY_SCHEME = /^(?:[A-Za-z][A-Za-z-]{1,30}|[A-Z]+\d?(?:-[A-Z\d]+)+) +(?=\S)/;

/** The length of a well-known scheme such as `Bearer` and its spaces, or 0. */
export function skipUsualScheme(value: string): number {
  return USUAL_SCHEME.exec(value)?.[0].length ?? 0;
}

/** The same for any word that may be a scheme. */
export function skipScheme(value: string): number {
  const scheme = ANY_SCHEME.exec(value)?.[0] ?? "";
  return skipUsualScheme(value) || (looksGenerated(scheme) ? 0 : scheme.length);
}

export const HEADER_KEYWORDS: readonly string[] = HEADERS.map(({ ending }) => ending.replace(/.*-/, ""));

export function grammarOf(name: string): HeaderRule["grammar"] | undefined {
  const spelled = name.toLowerCase().replaceAll("_", "-");
  return HEADERS.find(({ ending }) => spelled.endsWith(ending))?.grammar;
}

// A cookie without "=" is a value with no name.
const COOKIE = /(?:[^;=]*=)?\s*([^;]*)/g;
// `Headers.get` joins several with commas, which `Expires` holds too.
const SET_COOKIE = /(?:^(?:[^;=]*=)?|, ?[^\s;,=]+=)\s*((?:[^;,\n]+|,(?! [^\s;,=]+=))*)|\n[^;=\n]*=([^;\n]*)/g;

function findCookies(value: string, pattern: RegExp): Secret[] {
  return [...value.matchAll(pattern)].flatMap(({ 0: pair, 1: first, 2: second, index }) => {
    const written = first ?? second ?? "";
    const start = index + pair.length - written.length;
    const quotes = /^".*"$/.test(written.trimEnd()) ? 1 : 0;
    return secretAt(value, start + quotes, start + written.trimEnd().length - quotes);
  });
}

// A password can look like these, but no token does.
const VARIABLE = /^(?:\$[a-z_]\w*|%\w+%|<[\w -]+>|\{[\w.]+\}|\[[a-z_ ]+\])$/i;

export function findInHeader(name: string, value: string, names: RegExp | null): Secret[] {
  const grammar = grammarOf(name);
  if (grammar && grammar !== "credentials") return findCookies(value, grammar === "cookies" ? COOKIE : SET_COOKIE);
  const verdict = judgeName(name, names);
  const trimmed = value.trim();
  if (!verdict || !judgeInUrl(verdict, trimmed, false)) return [];
  const scheme = verdict.isPassword ? 0 : (grammar ? skipScheme : skipUsualScheme)(trimmed);
  if (!verdict.isPassword && VARIABLE.test(trimmed.slice(scheme))) return [];
  const start = value.indexOf(trimmed);
  return secretAt(value, start + scheme, start + trimmed.length);
}
