import fc from "fast-check";

const COUNT = 10_000;
const pick = (...choices) => fc.constantFrom(...choices);
const word = fc.stringMatching(/^[a-z]{3,9}$/);
const token = fc.stringMatching(/^[A-Za-z0-9]{8,16}$/);
const domain = fc
  .tuple(pick("www.", "api.", "shop.", ""), word, pick(".com", ".org", ".co.uk", ".de"))
  .map((parts) => parts.join(""));
const path = fc.array(word, { minLength: 2, maxLength: 4 }).map((segments) => `/${segments.join("/")}`);
const value = fc.oneof(
  word,
  token,
  fc.nat(99_999),
  fc.tuple(word, pick("+", "%20", "%2F"), word).map((parts) => parts.join("")),
);
const query = fc
  .array(fc.tuple(word, value), { minLength: 4, maxLength: 6 })
  .map((pairs) => pairs.map((pair) => pair.join("=")).join("&"));

/** Lines as a program gets them from a file: slices of one text. */
const sample = (arbitrary) => fc.sample(arbitrary, { seed: 1, numRuns: COUNT, unbiased: true }).join("\n").split("\n");

export const shortUrls = sample(fc.tuple(domain, path).map(([host, rest]) => `https://${host}${rest}`));
export const queries = sample(query);
export const longUrls = sample(
  fc.tuple(domain, path, query).map(([host, rest, search]) => `https://${host}${rest}?id=7&${search}`),
);

const MISSPELLINGS = [
  (host, rest) => `HTTPS://${host.toUpperCase()}${rest}`,
  (host, rest) => `https://${host}:443${rest}`,
  (host) => `https://${host}`,
  (host, rest) => `https://${host}${rest}/.././index.html`,
  (host, rest) => `https://${host}${rest}/two words?q=a b`,
  (host, rest) => `https://${host}${rest}/فارسی?q=हिन्दी`,
  (host, rest) => `  https://${host}${rest}\t `,
  (host, rest) => `https://${host}${rest.replaceAll("/", "\\")}`,
  (host, rest) => `https://münchen.${host}${rest}`,
  (_, rest) => `http://0xC0.0.2.1${rest}`,
];
const misspelled = (misspellings) =>
  sample(fc.tuple(pick(...misspellings), domain, path).map(([misspell, host, rest]) => misspell(host, rest)));

export const untidyUrls = misspelled(MISSPELLINGS);
export const connectionStrings = misspelled([(host, rest) => `postgres://app:secret@${host}:5432${rest}?ssl=true`]);
export const relativeUrls = misspelled([(_, rest) => rest, (_, rest) => `..${rest}?page=2`]);
export const rareScriptUrls = misspelled([(host, rest) => `https://ελλάδα.${host}${rest}`]);
export const plainValues = sample(token);
export const mixedValues = sample(
  fc.tuple(word, pick(" ", "/", "&", "=", " فارسی "), word).map((parts) => parts.join("")),
);
