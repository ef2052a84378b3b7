// Mistakes that make the whole URL fail, or split in another way than its author meant.
import { isIpv6 } from "../host/ipv6.js";
import { MAX_PORT } from "../syntax/port.js";
import { type Span, textAt } from "../text/span.js";
import { tryParse } from "../url/parse.js";
import type { Collector, Diagnosis } from "./collector.js";
import { diagnoseHostList } from "./connections.js";
import { askDrivers } from "./drivers.js";
import { diagnoseFilePath } from "./file-paths.js";
import type { FindingId } from "./messages.js";
import { diagnoseCutPassword, diagnoseRawPassword } from "./passwords.js";
import { diagnosePasting } from "./pasted.js";
import { diagnosePunctuation } from "./punctuation.js";
import type { Subject } from "./subject.js";

const NUMERIC_SCHEME =
  /^(?:tel|sms|mms|fax|callto|facetime|skype|sips?|urn|isbn|issn|pmid|data|javascript|about|mailto|news):$/;

/** Whether the port is that of SSH, mail, a database or a queue. The missing scheme is then not https. */
export function hasServicePort(text: string): boolean {
  return /^[^/?#]*:(?:22|25|587|1433|1521|3306|5432|5672|6379|9092|11211|27017)(?:[/?#]|\s*$)/.test(text.slice(0, 600));
}

function hostAsScheme(subject: Subject): Diagnosis {
  const { layout, parts, secrets, input } = subject;
  if (layout?.shape !== "opaque" || !parts.protocol || !parts.pathname || NUMERIC_SCHEME.test(layout.protocol))
    return null;
  const asHttps = hasServicePort(input) ? null : tryParse(`https://${textAt(input, subject.body)}`);
  const withScheme = (id: FindingId, span: Span, suitsHttps: boolean): Diagnosis => ({
    id,
    span,
    replacement: suitsHttps ? `https://${textAt(input, span)}` : undefined,
  });
  if (
    secrets[0]?.kind === "password" &&
    secrets[0].start === parts.protocol.end &&
    subject.rules.family !== "connection"
  ) {
    // After "https://", the username of `app:12#a@db` would be the host.
    return withScheme("host-as-scheme.username", parts.protocol, Boolean(asHttps?.password));
  }
  const port = /^\d{1,5}(?=\/|$)/.exec(textAt(input, parts.pathname))?.[0];
  if (!port || Number(port) > MAX_PORT) return null;
  const span = { start: parts.protocol.start, end: parts.pathname.start + port.length };
  return withScheme("host-as-scheme", span, asHttps !== null);
}

function doubledScheme({ input, body }: Subject): Diagnosis {
  const found = /^(?:https?:\/\/){1,8}(?=https?:?\/\/)(https?):?\/\//i.exec(textAt(input, body));
  if (!found) return null;
  const span = { start: body.start, end: body.start + found[0].length };
  return { id: "doubled-scheme", span, replacement: `${found[1]}://` };
}

/** Whether one letter was added, dropped, changed, or swapped with the next. */
function isOneSlipFrom(written: string, meant: string): boolean {
  let same = 0;
  while (same < meant.length && written[same] === meant[same]) same++;
  const [left, right] = [written.slice(same), meant.slice(same)];
  const swapped = right.charAt(1) + right.charAt(0) + right.slice(2);
  return left.slice(1) === right || left === right.slice(1) || left.slice(1) === right.slice(1) || left === swapped;
}

// Schemes of real programs that are one letter away, and `http2`.
const REAL_NEIGHBOUR = /^(?:shttp|http[uxmi\d]|ht[cs]p|[nsr]ttp|hxxp)$/;

function mistypedScheme({ input, layout, parts, rules }: Subject): Diagnosis {
  if (layout?.special && parts.protocol && input.startsWith("://", parts.protocol.end)) {
    const span = { start: parts.protocol.end - 1, end: parts.protocol.end + 3 };
    return { id: "mistyped-scheme.colon", span, replacement: "://" };
  }
  if (rules.family !== "unknown" || !parts.protocol || !parts.host || !layout) return null;
  const scheme = layout.protocol.slice(0, -1);
  if (scheme.length > 6 || REAL_NEIGHBOUR.test(scheme)) return null;
  const meant = (scheme.includes("s") ? ["https", "http"] : ["http", "https"]).find((web) =>
    isOneSlipFrom(scheme, web),
  );
  if (!meant) return null;
  const span = { start: parts.protocol.start, end: parts.protocol.end - 1 };
  return { id: "mistyped-scheme", span, args: { scheme: meant }, replacement: meant };
}

function ipv6Form({ input, parts: { host }, url }: Subject): Diagnosis {
  if (!host || url) return null;
  const written = textAt(input, host);
  const zone = /^(\[[\da-f:.]+)(%[^\]]*)\]/i.exec(written);
  if (zone) {
    const span = { start: host.start + (zone[1] as string).length, end: host.start + zone[0].length - 1 };
    const { accepting } = askDrivers(input);
    return accepting === "" ? { id: "ipv6-zone-id", span } : { id: "ipv6-zone-id.accepted", span, args: { accepting } };
  }
  const [, address = "", port = ""] = /^(.{2,45}):(\d{2,5})$/.exec(written) ?? [];
  const mayHavePort = Number(port) <= MAX_PORT && isIpv6(address);
  if (!mayHavePort) return isIpv6(written) ? { id: "unbracketed-ipv6", span: host, replacement: `[${written}]` } : null;
  // `2001:db8::1:8080` is an address by itself too. Nobody has the address `::1:8080`.
  if (isIpv6(written) && address !== "::1") return { id: "unbracketed-ipv6.port", span: host };
  return { id: "unbracketed-ipv6", span: host, replacement: `[${address}]:${port}` };
}

/** Finds the one mistake, if any, from which the parser's own complaints follow. */
export function checkStructure(subject: Subject, findings: Collector): void {
  const found =
    diagnoseFilePath(subject) ??
    diagnosePasting(subject) ??
    hostAsScheme(subject) ??
    doubledScheme(subject) ??
    mistypedScheme(subject) ??
    diagnoseRawPassword(subject) ??
    diagnoseHostList(subject) ??
    ipv6Form(subject) ??
    diagnoseCutPassword(subject) ??
    diagnosePunctuation(subject);
  if (!found) return;
  const { id, span, ...details } = found;
  findings.rootCause = findings.keep(subject.url ? "warning" : "error", id, span, details);
}
