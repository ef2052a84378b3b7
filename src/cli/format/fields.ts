import { inspect, type Report, siteOf, type Url } from "../../index.js";
import { UsageError } from "../failure.js";

/** Null for what the URL lacks. */
export type FieldValue = string | readonly string[] | null;

/** The decoded parts of a URL. */
interface Decoded {
  readonly segments: readonly string[];
  readonly params: { getAll(name: string): readonly string[] };
}

export interface Subject {
  input: string;
  url: Url;
  decoded: Decoded;
}

export interface Field {
  /** As it stands between the braces. */
  name: string;
  /** Whether its text can hold any character, where a normalised part holds only printable ASCII. */
  isFreeText: boolean;
  read(subject: Subject): FieldValue;
}

const PLAIN_FIELDS: Readonly<Record<string, (url: Url) => string | null>> = {
  href: (url) => url.href,
  origin: (url) => url.origin,
  protocol: (url) => url.protocol,
  username: (url) => url.username,
  password: (url) => url.password,
  host: (url) => url.host,
  hostname: (url) => url.hostname,
  port: (url) => url.port,
  pathname: (url) => url.pathname,
  search: (url) => url.search,
  hash: (url) => url.hash,
  scheme: (url) => url.protocol.slice(0, -1),
  path: (url) => url.pathname,
  query: (url) => url.search.slice(1),
  fragment: (url) => url.hash.slice(1),
  domain: (url) => siteOf(url).registrableDomain,
  suffix: (url) => siteOf(url).publicSuffix,
};

const KNOWN = [...Object.keys(PLAIN_FIELDS), "param:NAME", "params:NAME", "segment:INDEX", "input"].join(", ");

function freeTextReader(name: string): Field["read"] {
  if (name === "input") return ({ input }) => input;
  const [, kind, argument = ""] = /^(\w+):(.*)$/s.exec(name) ?? [];
  if (kind === "param") return ({ decoded }) => decoded.params.getAll(argument)[0] ?? null;
  if (kind === "params") return ({ decoded }) => decoded.params.getAll(argument);
  if (kind !== "segment") throw new UsageError(`The format has the unknown field {${name}}. The fields are: ${KNOWN}.`);
  if (!/^-?\d+$/.test(argument)) throw new UsageError("A segment is picked by number: {segment:0}, or {segment:-1}.");
  const index = Number(argument);
  return ({ decoded }) => decoded.segments.at(index) ?? null;
}

export function findField(name: string): Field {
  const plain = Object.hasOwn(PLAIN_FIELDS, name) && PLAIN_FIELDS[name];
  if (plain) return { name, isFreeText: false, read: ({ url }) => plain(url) };
  return { name, isFreeText: true, read: freeTextReader(name) };
}

/** A `Url` decodes as UTF-8. Another charset takes a report. */
export function decodeIn(charset: string, input: string, base: string | undefined): Decoded {
  const { segments, params }: Report = inspect(input, { base, charset });
  return {
    segments: segments.map(({ value }) => value),
    params: { getAll: (wanted) => params.filter(({ name }) => name === wanted).map(({ value }) => value ?? "") },
  };
}
