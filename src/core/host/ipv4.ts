import { DOT, hexValue, isDigit, ZERO } from "../text/ascii.js";
import { problem } from "../text/problem.js";
import { indexOrEnd } from "../text/span.js";
import type { HostObserver, HostProblem } from "./messages.js";

function hasHexPrefix(text: string, index: number): boolean {
  return text.charCodeAt(index + 1) === 0x78 && text.charCodeAt(index) === ZERO;
}

/** https://url.spec.whatwg.org/#ends-in-a-number-checker, for a lower-case domain. */
export function endsInNumber(text: string, domainStart = 0, domainEnd: number = text.length): boolean {
  const end = text.charCodeAt(domainEnd - 1) === DOT ? domainEnd - 1 : domainEnd;
  let start = end;
  let decimal = true;
  for (; start > domainStart && hexValue(text.charCodeAt(start - 1)) >= 0; start--) {
    decimal &&= isDigit(text.charCodeAt(start - 1));
  }
  if (start >= domainStart + 2 && hasHexPrefix(text, start - 2)) start -= 2;
  else if (!decimal || start === end) return false;
  return start === domainStart || text.charCodeAt(start - 1) === DOT;
}

/** https://url.spec.whatwg.org/#ipv4-number-parser. NaN is failure. */
function parseNumber(domain: string, start: number, end: number): number {
  if (start === end) return Number.NaN;
  const radix = domain.charCodeAt(start) !== ZERO ? 10 : end - start > 1 && hasHexPrefix(domain, start) ? 16 : 8;
  let value = 0;
  for (let index = radix === 16 ? start + 2 : start; index < end; index++) {
    const digit = hexValue(domain.charCodeAt(index));
    if (digit < 0 || digit >= radix) return Number.NaN;
    value = value * radix + digit;
  }
  return value;
}

/** https://url.spec.whatwg.org/#concept-ipv4-parser. Gives the serialized address. Places count from the domain's start. */
export function parseIpv4(domain: string, observer: HostObserver | null): string | HostProblem {
  const end = domain.charCodeAt(domain.length - 1) === DOT ? domain.length - 1 : domain.length;
  if (end < domain.length) observer?.notice("IPv4-empty-part", end, end + 1);
  const partEnds: number[] = [];
  for (let dot = -1; dot < end && partEnds.length < 5; partEnds.push(dot)) dot = indexOrEnd(domain, ".", dot + 1, end);
  if (partEnds.length < 4) observer?.notice("IPv4-too-few-parts", 0, end);
  if (partEnds.length > 4) return problem("IPv4-too-many-parts", 0, end);

  let address = 0;
  let start = 0;
  let tooLarge: HostProblem | null = null;
  let fits = true;
  for (let index = 0; index < partEnds.length; index++) {
    const partEnd = partEnds[index] as number;
    const value = parseNumber(domain, start, partEnd);
    if (Number.isNaN(value)) return problem("IPv4-non-numeric-part", start, partEnd);
    if (partEnd - start > 1 && domain.charCodeAt(start) === ZERO)
      observer?.notice("IPv4-non-decimal-part", start, partEnd);
    if (value > 255) tooLarge ??= problem("IPv4-out-of-range-part", start, partEnd);
    // The last part fills all the bytes that are left.
    const room = partEnd === end ? 0x1_0000_0000 / (1 << (8 * index)) : 256;
    fits &&= value < room;
    address = address * room + value;
    start = partEnd + 1;
  }
  if (tooLarge && !fits) return tooLarge;
  if (tooLarge) observer?.notice(tooLarge.id, tooLarge.start, tooLarge.end);
  return `${address >>> 24}.${(address >>> 16) & 255}.${(address >>> 8) & 255}.${address & 255}`;
}
