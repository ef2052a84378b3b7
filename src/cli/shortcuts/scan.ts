// Proves from bytes alone that the parser would leave a web URL as it is. It only accepts or declines.

/** The places that `scanOrigin` and `scanRest` find. Each part of the URL lies between two of them. */
export const MARK = {
  start: 0,
  schemeEnd: 1,
  protocolEnd: 2,
  hostStart: 3,
  hostEnd: 4,
  portStart: 5,
  pathStart: 6,
  pathEnd: 7,
  /** At the "?", unless the query is empty. */
  searchStart: 8,
  queryStart: 9,
  queryEnd: 10,
  /** At the "#", unless the fragment is empty. */
  hashStart: 11,
  fragmentStart: 12,
  end: 13,
} as const;

export function createMarks(): Int32Array {
  return new Int32Array(MARK.end + 1);
}

const [HOST, PATH, QUERY, FRAGMENT] = [1, 2, 4, 8];
const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (byte <= 0x20 || byte >= 0x7f) return 0;
  return (
    (/[a-z\d_-]/.test(character) ? HOST : 0) |
    (/["#/<>?\\^`{}]/.test(character) ? 0 : PATH) |
    (/["#'<>]/.test(character) ? 0 : QUERY) |
    (/["<>`]/.test(character) ? 0 : FRAGMENT)
  );
});

const [NUMBER_SIGN, PERCENT, DOT, SLASH, ZERO, COLON, QUESTION_MARK] = [0x23, 0x25, 0x2e, 0x2f, 0x30, 0x3a, 0x3f];
const MAX_PORT = 65535;

/** A line's ending is in no class, so this stops there at the latest. */
function skip(bytes: Uint8Array, from: number, kind: number): number {
  let index = from;
  while ((CLASSES[bytes[index] as number] as number) & kind) index++;
  return index;
}

/** Past "http:" or "https:" when "//" follows, or -1. */
function scanProtocol(bytes: Uint8Array, start: number): number {
  if (bytes[start] !== 0x68 || bytes[start + 1] !== 0x74 || bytes[start + 2] !== 0x74 || bytes[start + 3] !== 0x70) {
    return -1;
  }
  const colon = start + (bytes[start + 4] === 0x73 ? 5 : 4);
  return bytes[colon] === COLON && bytes[colon + 1] === SLASH && bytes[colon + 2] === SLASH ? colon + 1 : -1;
}

/** Past a lower-case domain, or -1. Its last label starts with a letter, so it is no IPv4 address. */
function scanDomain(bytes: Uint8Array, start: number): number {
  for (let label = start; ; ) {
    const end = skip(bytes, label, HOST);
    if (end === label) return -1;
    if (bytes[end] !== DOT) return (bytes[label] as number) >= 0x61 ? end : -1;
    label = end + 1;
  }
}

/** Past a port that is spelled the shortest way and is no default, or -1. */
function scanPort(bytes: Uint8Array, start: number): number {
  let port = 0;
  let index = start;
  for (; port <= MAX_PORT; index++) {
    const digit = (bytes[index] as number) - ZERO;
    if (!(digit >= 0 && digit <= 9)) break;
    port = port * 10 + digit;
  }
  return index === start || bytes[start] === ZERO || port > MAX_PORT || port === 80 || port === 443 ? -1 : index;
}

/** Sets the marks up to `pathStart`. Nothing after a good origin can make a URL fail. */
export function scanOrigin(bytes: Uint8Array, start: number, end: number, marks: Int32Array): boolean {
  const protocolEnd = scanProtocol(bytes, start);
  const hostEnd = protocolEnd < 0 ? -1 : scanDomain(bytes, protocolEnd + 2);
  if (hostEnd < 0) return false;
  const hasPort = bytes[hostEnd] === COLON;
  const pathStart = hasPort ? scanPort(bytes, hostEnd + 1) : hostEnd;
  if (pathStart < 0) return false;
  const after = bytes[pathStart];
  if (pathStart !== end && after !== SLASH && after !== QUESTION_MARK && after !== NUMBER_SIGN) return false;
  marks[MARK.start] = start;
  marks[MARK.schemeEnd] = protocolEnd - 1;
  marks[MARK.protocolEnd] = protocolEnd;
  marks[MARK.hostStart] = protocolEnd + 2;
  marks[MARK.hostEnd] = hostEnd;
  marks[MARK.portStart] = hasPort ? hostEnd + 1 : hostEnd;
  marks[MARK.pathStart] = pathStart;
  return true;
}

function mayBeDotSegment(bytes: Uint8Array, start: number): boolean {
  const first = bytes[start];
  return first === DOT || (first === PERCENT && bytes[start + 1] === 0x32 && ((bytes[start + 2] ?? 0) | 0x20) === 0x65);
}

/** After `scanOrigin`, sets the other marks. */
export function scanRest(bytes: Uint8Array, end: number, marks: Int32Array): boolean {
  let pathEnd = marks[MARK.pathStart] as number;
  if (bytes[pathEnd] !== SLASH) return false;
  while (bytes[pathEnd] === SLASH) {
    if (mayBeDotSegment(bytes, pathEnd + 1)) return false;
    pathEnd = skip(bytes, pathEnd + 1, PATH);
  }
  const queryStart = bytes[pathEnd] === QUESTION_MARK ? pathEnd + 1 : pathEnd;
  const queryEnd = queryStart > pathEnd ? skip(bytes, queryStart, QUERY) : pathEnd;
  const fragmentStart = bytes[queryEnd] === NUMBER_SIGN ? queryEnd + 1 : queryEnd;
  if ((fragmentStart > queryEnd ? skip(bytes, fragmentStart, FRAGMENT) : queryEnd) !== end) return false;
  marks[MARK.pathEnd] = pathEnd;
  marks[MARK.searchStart] = queryStart < queryEnd ? pathEnd : queryEnd;
  marks[MARK.queryStart] = queryStart;
  marks[MARK.queryEnd] = queryEnd;
  marks[MARK.hashStart] = fragmentStart < end ? queryEnd : end;
  marks[MARK.fragmentStart] = fragmentStart;
  marks[MARK.end] = end;
  return true;
}
