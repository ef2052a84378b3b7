/** https://url.spec.whatwg.org/#special-scheme. These take a protocol: the lower-case scheme with its colon. */
export function defaultPort(protocol: string): number {
  switch (protocol) {
    case "https:":
    case "wss:":
      return 443;
    case "http:":
    case "ws:":
      return 80;
    case "ftp:":
      return 21;
    default:
      return -1;
  }
}

export function isSpecial(protocol: string): boolean {
  return defaultPort(protocol) >= 0 || protocol === "file:";
}
