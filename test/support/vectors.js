// Runs the URL vectors of web-platform-tests. It imports nothing, so that a browser can run it too.

export const GETTERS = [
  "href",
  "origin",
  "protocol",
  "username",
  "password",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
];

export const casesOf = (vectors) => vectors.filter((entry) => typeof entry === "object");

/** Each function gives the vectors that `URL` gets wrong. */
export function failedParsing(URL, vectors) {
  return casesOf(vectors).filter((vector) => {
    const url = URL.parse(vector.input, vector.base ?? undefined);
    if (!url || vector.failure) return Boolean(url) === Boolean(vector.failure);
    if ("searchParams" in vector && String(url.searchParams) !== vector.searchParams) return true;
    return GETTERS.some((name) => name in vector && url[name] !== vector[name]);
  });
}

export const setterCasesOf = ({ comment: _, ...bySetter }) =>
  Object.entries(bySetter).flatMap(([setter, vectors]) => vectors.map((vector) => ({ setter, ...vector })));

export function failedSetters(URL, vectors) {
  return setterCasesOf(vectors).filter(({ setter, href, new_value: value, expected }) => {
    const url = new URL(href);
    url[setter] = value;
    return Object.entries(expected).some(([name, wanted]) => url[name] !== wanted);
  });
}

/** An empty host cannot be tested through a URL. */
export const hostCasesOf = (vectors) => casesOf(vectors).filter(({ input }) => input !== "");

export function failedHosts(URL, vectors) {
  return hostCasesOf(vectors).filter(({ input, output }) => {
    const changed = new URL("https://x/x");
    changed.hostname = input;
    return (URL.parse(`https://${input}/x`)?.host ?? null) !== output || changed.hostname !== (output ?? "x");
  });
}
