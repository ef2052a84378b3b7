import { decodeLegacy } from "../codec/charset.js";
import { decodeLenient, plusToSpace } from "../codec/utf8-decode.js";
import { domainToUnicode } from "../host/domain.js";
import { type HostKind, hostKind } from "../host/host.js";
import { MASK } from "../secrets/redact.js";
import type { Secret } from "../secrets/secret.js";
import { findSecrets } from "../secrets/secrets.js";
import type { Layout } from "../syntax/layout.js";
import { locatePairs, type PairSpan } from "../syntax/pairs.js";
import { rulesFor, type SchemeRules } from "../syntax/schemes.js";
import { trimmedSpan, withoutTabsAndNewlines } from "../syntax/stripping.js";
import { countBelow, indexOrEnd, type Span, textAt } from "../text/span.js";
import type { Tally } from "../text/tally.js";
import type { ParserProblem } from "../url/messages.js";
import { parseRecorded } from "../url/parse.js";
import type { Recorder } from "../url/recorder.js";
import type { Url } from "../url/url.js";
import { findInvalidUtf8 } from "./matches.js";

export type PartName =
  "protocol" | "username" | "password" | "host" | "hostname" | "port" | "pathname" | "search" | "hash";

/** Where each part was written. The delimiters in `protocol`, `search` and `hash` are part of them. */
export type PartSpans = Record<PartName | "userinfo", Span | null>;

function locateParts({ layout, positions }: Recorder, length: number): PartSpans {
  const at = (start = 0, end = 0): Span | null => (start < end ? positions.span(start, end) : null);
  const {
    authorityStart = 0,
    usernameEnd = 0,
    hostStart = 0,
    hostEnd = 0,
    pathStart,
    queryStart,
    fragmentStart = length,
  } = layout ?? {};
  return {
    protocol: at(0, layout?.protocolEnd),
    userinfo: at(authorityStart, hostStart - 1),
    username: at(authorityStart, usernameEnd),
    password: at(usernameEnd + 1, hostStart - 1),
    host: at(hostStart, pathStart),
    hostname: at(hostStart, hostEnd),
    port: at(hostEnd + 1, pathStart),
    pathname: at(pathStart, queryStart),
    search: layout && at(queryStart, fragmentStart),
    hash: at(fragmentStart, length),
  };
}

// A huge query is read in stretches of this length, so that its pairs are never all in memory.
const STRETCH = 65_536;

/** One input with all that is known of it, for the rules to judge and the report to show. Places are in `input`. */
export class Subject {
  readonly input: string;
  readonly base: string | undefined;
  /** Undefined for UTF-8. */
  readonly charset: string | undefined;
  readonly url: Url | null;
  readonly failure: ParserProblem | null;
  readonly recorder: Recorder;
  readonly layout: Layout | null;
  /** The input without the blanks around it. */
  readonly body: Span;
  readonly parts: PartSpans;
  /** How the program that this URL is for reads it. A text with no scheme counts as a web address. */
  rules: SchemeRules;
  /** Whether this is the URL behind `jdbc:`, which only its driver reads. */
  isBehindPrefix = false;
  /** When false, a rule that gives only notes may spare its work. */
  wantsNotes = true;
  readonly secrets: readonly Secret[];
  readonly hostKind: HostKind | null;
  readonly unicodeHostname: string;
  /** Whether the input is all visible ASCII, as most are. */
  readonly isPlain: boolean;
  #pairs: readonly PairSpan[] | undefined;
  #secretEnds: readonly number[] | undefined;

  /** `secrets` is for a caller that knows more than the input tells, such as the URL that it is compared with. */
  constructor(
    input: string,
    base: string | undefined,
    charset: string | undefined,
    tally: Tally,
    secrets: readonly Secret[] = findSecrets(input),
  ) {
    const { url, failure, recorder } = parseRecorded(input, base, tally);
    this.input = input;
    this.base = base;
    this.charset = charset;
    this.url = url;
    this.failure = failure;
    this.recorder = recorder;
    this.layout = recorder.layout;
    this.isPlain = !/[^!-~]/.test(input);
    this.body = trimmedSpan(input);
    this.parts = locateParts(recorder, input.length - recorder.positions.removedLength);
    this.rules = rulesFor(url?.href ?? (this.parts.protocol ? this.text(this.body) : "https:"));
    this.secrets = secrets;
    const hostname = url ? url.hostname : "";
    this.hostKind = hostname === "" ? null : hostKind(hostname, this.layout?.special === true);
    const rawHostname = this.parts.hostname ? this.text(this.parts.hostname) : "";
    this.unicodeHostname = this.hostKind === "domain" ? domainToUnicode(hostname, rawHostname) : hostname;
  }

  /** The URL behind `jdbc:` or `r2dbc:`, where the driver reads an ordinary one. Its places count from its own start. */
  behindPrefix(): Subject | null {
    const { input, rules, body } = this;
    if (rules.family !== "connection" || rules.optionSeparator !== "&") return null;
    // MySQL also takes `//(host=a,port=1)` and `//[a:1,b:2]`.
    const prefix = /^(?:jdbc|r2dbcs?):(?:\w+:){0,2}?(?=[a-z][\w+]*:\/\/(?!address=|\(|\[[^\]]*[,(]))/i.exec(
      input.slice(body.start, body.start + 300),
    );
    if (!prefix) return null;
    const offset = body.start + prefix[0].length;
    const secrets = this.secrets
      .filter(({ start }) => start >= offset)
      .map(({ kind, start, end }) => ({ kind, start: start - offset, end: end - offset }));
    const inner = new Subject(input.slice(offset), undefined, this.charset, this.recorder.tally, secrets);
    inner.rules = rules;
    inner.isBehindPrefix = true;
    return inner;
  }

  get pairs(): readonly PairSpan[] {
    const { search } = this.parts;
    this.#pairs ??= search ? this.pairsIn(search.start + 1, search.end) : [];
    return this.#pairs;
  }

  forEachPair(visit: (pair: PairSpan) => void): void {
    const { search } = this.parts;
    if (!search || search.end - search.start <= STRETCH) {
      for (const pair of this.pairs) visit(pair);
      return;
    }
    for (let start = search.start + 1; start < search.end; ) {
      const end = indexOrEnd(this.input, "&", start + STRETCH, search.end);
      for (const pair of this.pairsIn(start, end)) visit(pair);
      start = end;
    }
  }

  pairsIn(start: number, end: number): PairSpan[] {
    const pairs = locatePairs(this.input, start, end);
    return this.isPlain ? pairs : pairs.filter((pair) => this.text(pair) !== "");
  }

  /** A span's text as the parser sees it. */
  text(span: Span): string {
    const written = textAt(this.input, span);
    return this.isPlain ? written : withoutTabsAndNewlines(written);
  }

  /** Decodes written text leniently, as the scheme's reader does. `inQuery` says that it is a parameter's name or value. */
  decode(written: string, inQuery: boolean, isForm: boolean = inQuery && this.rules.plusIsSpace): string {
    const whole = this.isPlain ? written : withoutTabsAndNewlines(written).toWellFormed();
    const text = isForm ? plusToSpace(whole) : whole;
    const charset = this.charsetOf(text, inQuery);
    return charset === undefined ? decodeLenient(text) : decodeLegacy(text, charset, false);
  }

  /** Undefined for UTF-8. Browsers write only the query in a page's charset, so elsewhere valid UTF-8 stays UTF-8. */
  charsetOf(written: string, inQuery: boolean): string | undefined {
    if (this.charset === undefined || inQuery) return this.charset;
    // ISO-2022-JP is all ASCII bytes, and shows only by its escape character.
    return findInvalidUtf8(written) || /%1b/i.test(written) ? this.charset : undefined;
  }

  touchesSecret({ start, end }: Span): boolean {
    if (this.secrets.length === 0) return false;
    this.#secretEnds ??= this.secrets.map((secret) => secret.end);
    return (this.secrets[countBelow(this.#secretEnds, start + 1)]?.start ?? end) < end;
  }

  /** `text` for a message, unless it comes from a secret. */
  quote(text: string, from: Span | null): string {
    return from && this.touchesSecret(from) ? MASK : text;
  }
}
