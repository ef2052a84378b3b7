// The rows of a report: components, segments and parameters, each decoded as the scheme's reader decodes it.
import { readField } from "../codec/connection-fields.js";
import { findFragmentQuery } from "../findings/parameters.js";
import type { PartName, Subject } from "../findings/subject.js";
import { nameEscaping, valueEscaping } from "../syntax/connection-options.js";
import { locatePairs, splitPair } from "../syntax/pairs.js";
import { locateParams, locateSegments, type Parts, splitSlot } from "../syntax/parts.js";
import type { Escaping } from "../syntax/schemes.js";
import { type Span, textAt } from "../text/span.js";
import type { Url } from "../url/url.js";
import type { ComponentRow, ParamRow, Report, SegmentRow } from "./types.js";

export class Rows {
  readonly #subject: Subject;
  readonly #parts: Parts | null;

  /** With no `parts`, the rows are cut as the standard cuts them. */
  constructor(subject: Subject, parts: Parts | null = null) {
    this.#subject = subject;
    this.#parts = parts;
  }

  #read(written: string, spelling: Escaping, isParam: boolean): string {
    if (spelling !== "form" && spelling !== "percent")
      return readField(written, { start: 0, end: written.length, spelling });
    return this.#subject.decode(written, isParam, spelling === "form");
  }

  decode(written: string, isParam: boolean): string {
    return this.#subject.rules.decodesEscapes ? this.#subject.decode(written, isParam) : written;
  }

  #component(value: string, span: Span | null, decoded: string = value): ComponentRow {
    return { raw: span ? textAt(this.#subject.input, span) : "", value, decoded, span };
  }

  #escapable(name: PartName, value = ""): ComponentRow {
    const { parts, charset, input, rules } = this.#subject;
    const span = parts[name];
    // The parser escapes written characters as UTF-8, which only a reader of UTF-8 escapes undoes.
    const readsWritten = charset !== undefined || !rules.decodesEscapes;
    const source = readsWritten && span && value !== "" ? textAt(input, span) : value;
    return this.#component(value, span, source && this.decode(source, name === "search"));
  }

  components(): Report["components"] {
    const { url, parts, unicodeHostname } = this.#subject;
    const port = url?.port ?? "";
    const origin = url?.origin ?? "";
    const { protocol, host } = parts;
    const originSpan =
      protocol && host && !parts.userinfo && origin !== "null" ? { start: protocol.start, end: host.end } : null;
    return {
      protocol: this.#component(url?.protocol ?? "", protocol),
      username: this.#escapable("username", url?.username),
      password: this.#escapable("password", url?.password),
      host: this.#component(url?.host ?? "", host, port === "" ? unicodeHostname : `${unicodeHostname}:${port}`),
      hostname: this.#component(url?.hostname ?? "", parts.hostname, unicodeHostname),
      port: this.#component(port, parts.port),
      pathname: this.#escapable("pathname", url?.pathname),
      search: this.#escapable("search", url?.search),
      hash: this.#escapable("hash", url?.hash),
      origin: this.#component(origin, originSpan),
    };
  }

  segment(raw: string, span: Span | null): SegmentRow {
    const path = this.#parts?.path;
    const value = path && path !== "standard" ? this.#read(raw, path.spelling, false) : this.decode(raw, false);
    return { raw, value, span };
  }

  segments(): SegmentRow[] {
    const { url, input, recorder, layout } = this.#subject;
    const path = this.#parts ? this.#parts.path : "standard";
    const spans = path === "standard" ? recorder.segments : path ? locateSegments(input, path) : [];
    const rows = spans.map((span) => this.segment(textAt(input, span), span));
    if (!url || (layout?.shape !== "relative" && url.protocol !== "file:")) return rows;
    // A base adds segments in front, and a drive letter is respelled.
    const all = url.layout.shape === "opaque" ? [] : url.pathname.split("/").slice(1);
    const inherited = all.slice(0, all.length - rows.length).map((raw) => this.segment(raw, null));
    if (rows[0] && inherited.length === 0 && /^[a-z]:$/i.test(all[0] as string)) rows[0].value = all[0] as string;
    return [...inherited, ...rows];
  }

  param(raw: string, span: Span | null): ParamRow {
    const { rules } = this.#parts?.connection ?? this.#subject;
    const [name, value] = this.#parts ? splitSlot(this.#parts, raw) : splitPair(raw);
    return {
      raw,
      name: this.#read(name, nameEscaping(rules), true),
      value: value === null ? null : this.#read(value, valueEscaping(rules, name), true),
      span,
    };
  }

  #pairs(pairs: readonly Span[]): ParamRow[] {
    return pairs.map(({ start, end }) => this.param(this.#subject.input.slice(start, end), { start, end }));
  }

  /** With `wanted`, written parameters that don't match it may be left out. */
  params(wanted?: RegExp): ParamRow[] {
    const { input, parts, url, layout } = this.#subject;
    if (parts.search || !url || layout?.shape !== "relative") {
      const pairs = this.#parts ? locateParams(this.#parts) : this.#subject.pairs;
      return this.#pairs(wanted ? pairs.filter((pair) => wanted.test(textAt(input, pair))) : pairs);
    }
    const inherited = url.search;
    return locatePairs(inherited, 1, inherited.length).map((pair) => this.param(textAt(inherited, pair), null));
  }

  /** A route's path, from the fragment as written. */
  routePath(fragment: string): string {
    const query = findFragmentQuery(fragment);
    return this.decode(fragment.slice(0, query < 0 ? undefined : Math.max(query - 1, 1)).replace(/^#!?/, ""), false);
  }

  route(): Report["route"] {
    const subject = this.#subject;
    const { hash } = subject.parts;
    if (!hash || !subject.rules.hasFragment) return null;
    const fragment = textAt(subject.input, hash);
    const query = findFragmentQuery(fragment);
    if (query < 0 && !/^#!?\//.test(fragment)) return null;
    const pairs = query < 0 ? [] : subject.pairsIn(hash.start + query, hash.end);
    return { path: this.routePath(fragment), params: this.#pairs(pairs) };
  }
}

export function requestOf(url: Url | null): Report["request"] {
  if (!url || !/^(?:http|ws)s?:$/.test(url.protocol)) return null;
  const { href, layout } = url;
  return { host: url.host, target: href.slice(layout.pathStart, layout.fragmentStart) };
}
