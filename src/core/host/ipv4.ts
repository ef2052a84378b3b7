import { DOT, hexValue, isDigit } from "../text/ascii.js";
import { problem } from "../text/problem.js";
import type { HostObserver, HostProblem } from "./messages.js";

/** https://url.spec.whatwg.org/#ends-in-a-number-checker, for a lower-case domain. */
export function endsInNumber(domain: string): boolean {
  const end = domain.charCodeAt(domain.length - 1) === DOT ? domain.length - 1 : domain.length;
  let start = end;
  let decimal = true;
  for (; start > 0 && hexValue(domain.charCodeAt(start - 1)) >= 0; start--) {
    decimal &&= isDigit(domain.charCodeAt(start - 1));
  }
  if (start >= 2 && domain.startsWith("0x", start - 2)) start -= 2;
  else if (!decimal || start === end) return false;
  return start === 0 || domain.charCodeAt(start - 1) === DOT;
}

/** https://url.spec.whatwg.org/#ipv4-number-parser. NaN is failure. */
function parseNumber(part: string): number {
  const radix = part.startsWith("0x") ? 16 : part.startsWith("0") ? 8 : 10;
  let value = part === "" ? Number.NaN : 0;
  for (let index = radix === 16 ? 2 : 0; index < part.length; index++) {
    const digit = hexValue(part.charCodeAt(index));
    if (digit < 0 || digit >= radix) return Number.NaN;
    value = value * radix + digit;
  }
  return value;
}

/** https://url.spec.whatwg.org/#concept-ipv4-parser. Gives the serialized address. Places count from the domain's start. */
export function parseIpv4(domain: string, observer: HostObserver | null): string | HostProblem {
  let end = domain.length;
  if (domain.endsWith(".")) observer?.notice("IPv4-empty-part", end - 1, end);
  if (domain.endsWith(".")) end--;
  const parts = domain.slice(0, end).split(".", 5);
  if (parts.length < 4) observer?.notice("IPv4-too-few-parts", 0, end);
  if (parts.length > 4) return problem("IPv4-too-many-parts", 0, end);

  let address = 0;
  let start = 0;
  let tooLarge: HostProblem | null = null;
  let fits = true;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index] as string;
    const partEnd = start + part.length;
    const value = parseNumber(part);
    if (Number.isNaN(value)) return problem("IPv4-non-numeric-part", start, partEnd);
    if (part.length > 1 && part.startsWith("0")) observer?.notice("IPv4-non-decimal-part", start, partEnd);
    if (value > 255) tooLarge ??= problem("IPv4-out-of-range-part", start, partEnd);
    // The last part fills all the bytes that are left.
    const room = index === parts.length - 1 ? 256 ** (4 - index) : 256;
    fits &&= value < room;
    address = address * room + value;
    start = partEnd + 1;
  }
  if (tooLarge && !fits) return tooLarge;
  if (tooLarge) observer?.notice(tooLarge.id, tooLarge.start, tooLarge.end);
  return `${address >>> 24}.${(address >>> 16) & 255}.${(address >>> 8) & 255}.${address & 255}`;
}
