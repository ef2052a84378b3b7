import { URL as OracleUrl } from "whatwg-url";
import { GETTERS } from "./vectors.js";

export const gettersOf = (url) => url && Object.fromEntries(GETTERS.map((name) => [name, url[name]]));

/** Where whatwg-url 16 is known to miss the standard: bad Punycode in an ASCII domain, and astral userinfo. */
export const isOracleBlind = (text) => /xn--|[\u{10000}-\u{10FFFF}].*@/isu.test(text.replace(/[\t\n\r]/g, ""));

export const decodeLeniently = (text) =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    Buffer.from(
      Buffer.from(text)
        .toString("latin1")
        .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
      "latin1",
    ),
  );

/** The data in a URL, by an independent parser. */
export function dataOf(text) {
  const url = new OracleUrl(text);
  const isOpaque = !url.pathname.startsWith("/") && !url.href.startsWith(`${url.protocol}//`);
  return {
    protocol: url.protocol,
    username: decodeLeniently(url.username),
    password: decodeLeniently(url.password),
    hostname: url.hostname,
    port: url.port,
    path: isOpaque ? decodeLeniently(url.pathname) : url.pathname.split("/").slice(1).map(decodeLeniently),
    params: [...url.searchParams],
    fragment: decodeLeniently(url.hash.slice(1)),
  };
}
