// Text that stands for a value in documents, templates and code.
import { applyEdits, type Span } from "../text/span.js";

// The patterns that callers compose. A finder takes the wide ones, lest it cut a URL. A masker takes the narrow ones,
// since a password may look like anything.

/** `{{ page | escape }}` */
export const DOUBLE_BRACES = "\\{\\{[^{}\\r\\n]{1,200}\\}\\}";
/** `{% url 'a' %}` */
export const TEMPLATE_TAG = "\\{%[^{}\\r\\n]{1,200}%\\}";
/** `<%= id %>`, `<?= $id ?>` */
export const SCRIPT_TAG = "<[%?][^<>\\r\\n]{1,200}[%?]>";
/** `${HOST:-a/b}` and `#{id}`, from the brace on. */
export const INTERPOLATION = "(?<=[$#])\\{[^{}\\r\\n]{1,200}\\}";
/** `$(uname -s)`, from the bracket on. */
export const COMMAND = "(?<=\\$)\\([^()\\r\\n]{1,200}\\)";
/** `\(.id)` in jq and Swift, from the bracket on. */
export const ESCAPED_GROUP = "(?<=\\\\)\\((?:[^()\\r\\n]|\\([^()\\r\\n]{0,99}\\)){1,200}\\)";
/** `{id}`, `{?a,b}` */
export const BRACED_WORD = '\\{[^{}\\s"]{1,200}\\}';
/** `<your token>` */
export const ANGLED_WORDS = "<\\w[\\w -]{0,60}>";
/** `$host` */
export const VARIABLE = "\\$\\w+";
/** `%HOST%`, but not the `%AF_%` between the escapes of `%D8%AF_%D8%AC`. */
export const WINDOWS_VARIABLE = "%(?![A-F]{2}[A-Z_]*%[\\da-fA-F]{2})[A-Z_]{3,}%";
export const ELLIPSIS = "…|\\.{3,}";

/** `{{ db.password }}`, `${DB_PASSWORD}`, `$(cat file)`, `%s`. The default in `${PASSWORD:-hunter2}` is a real value. */
export const NARROW_SUBSTITUTION =
  "\\$?\\{\\{ ?[\\w.| -]+\\}\\}|[$#]\\{[\\w.]+(?::?-\\$[^{}]*)?\\}|\\$\\((?:[a-z][\\w-]* [^()]*|\\w+)\\)|%(?:\\(\\w+\\))?s";
/** `$DB_HOST` and `$db_host`, but not `$eCr3t`. */
export const NARROW_VARIABLE = "\\$[A-Z][A-Z\\d]*(?:_[A-Z\\d]+)*|\\$[a-z]+(?:_[a-z]+)+";
/** `<your token>` and `<TOKEN>`, but not `<x9Q>`. */
export const NARROW_ANGLED_WORDS = "<(?:[a-z_ -]+|[A-Z_ -]+)>";

/**
 * | Type | Is | So an edit |
 * |---|---|---|
 * | `control` | A template's branch or loop | stays before it |
 * | `unclosed` | One whose end is not in sight | stays before it |
 * | `positional` | Filled in by its order | keeps each, in order |
 * | `named` | Filled in by its name | may move or remove it whole |
 * | `sample` | A writer's word for a value, which no program fills in | treats it as text |
 */
export type PlaceholderType = "control" | "unclosed" | "positional" | "named" | "sample";

export interface Placeholder extends Span {
  type: PlaceholderType;
}

const NO_ESCAPE = "(?![\\da-fA-F]{2})";
const KEYWORD = "(?:end ?)?(?:if|else|elif|elsif|unless|for|range|with|case|when|end)\\b";

/** Of two rows that match at one place, the first wins. */
export const PLACEHOLDERS: readonly [PlaceholderType, example: string, source: string][] = [
  ["control", "{% if a %}", `\\{%-? ?${KEYWORD}[^{}]{0,200}\\}`],
  ["control", "{{#a}}", `\\{\\{-? ?(?:[#/^]|${KEYWORD})[^{}]{0,200}\\}\\}`],
  ["control", "<% if a %>", "<%(?![=-])[^<>]{1,200}>"],
  ["positional", "{:x}", "\\{(?:[:!][^{}]{1,20})?\\}"],
  ["named", "{{ page }}", "[$#%@]?\\{(?:[^{}]|\\{[^{}]{0,200}\\}){0,200}\\}"],
  ["named", "$(uname -s)", `\\$${COMMAND}`],
  ["named", "\\(.id)", `\\\\${ESCAPED_GROUP}`],
  ["named", "$host", VARIABLE],
  ["named", "<?= $a->b ?>", "<\\?(?:[^?]|\\?(?!>)){1,200}\\?>"],
  ["named", "<token>", "<[^<>]{1,200}>"],
  ["sample", "[:port]", "\\[(?![\\da-f]{0,4}:[\\da-f]{0,4}:)[:@,/?&]?[a-z](?:[^[\\]]|\\[[^[\\]]{0,50}\\]){0,100}\\]"],
  ["named", "%HOST%", WINDOWS_VARIABLE],
  ["named", "%query%", `%[A-Za-z_][A-Za-z_.-]{2,60}%${NO_ESCAPE}`],
  ["named", "%Y", "%[YymHMS](?![a-z])"],
  ["named", "%1", "%[1-9](?![\\da-fA-F])"],
  ["named", "=@host@", "(?<=[/:=])@[\\w.]{1,60}@"],
  ["named", "__HOST__", "__[A-Z][A-Z_]{0,60}__"],
  ["sample", "%%", "%%"],
  ["positional", "%02d", "%0\\d[dx](?![a-z\\d])"],
  ["positional", "%s", `%${NO_ESCAPE}(?:\\(\\w+\\)|\\d\\$)?(?:[sdvq@]|[-+0]?\\d*(?:\\.\\d+)?l{0,2}[sdifrux](?![a-z]))`],
  ["unclosed", "{os.environ.get(", "[$#]?\\{[^{}]{0,200}$|\\$\\([^)]{0,200}$"],
  ["sample", "&lt;name&gt;", "&lt;[^&]{1,200}(?:&gt;?|$)"],
  ["sample", "***", `\\*+|${ELLIPSIS}`],
  ["sample", ":port", "(?<=:)(?:port|PORT|[A-Za-z]+_?(?:Port|_port|PORT)|port\\d|[xX]{2,5})(?=[/?,;]|$)"],
  ["sample", "=YOUR_KEY", "(?<=[:=])(?:(?:your|my|YOUR|MY|Your)[\\w-]*|[xX]{3,})(?=[@&;#]|$)"],
  ["sample", "=API_KEY", "(?<=[:=])(?:[A-Z]+_)*(?:TOKEN|KEY|SECRET|PASSWORD|PASS)(?=[@&;#]|$)"],
  ["sample", ":password", "(?<=[:=])(?:pass(?:word|wd)?|pwd|secret|token)(?=[@&;#]|$)"],
];

/** Every row starts at one of these signs, or behind a ":" or "=". Most characters are neither, and try no row. */
const ROW_START = "(?:(?=[{<$#%@\\\\[_&*….])|(?<=[:=]))";

let anyRow: RegExp | undefined;

// A regular expression in a schema or in code, such as `https://([^/]+)/.*` or `https://hooks\.example\.test/\w+`.
const PATTERN = /\[(?:\^|[^\]]{0,9}(?:a-z|A-Z|0-9))|\\[.SwdW\d]|\.[*+]|\(\?|[\])]\{\d/;

// `SASL_SSL://broker:9093` is a name and a port to Kafka, and no URL to any parser.
const LISTENER = /^[a-z\d]+_\w*:\/\/[^/@]*$/i;

/** Whether the text describes URLs, or is the start of one: `https://` in a sentence, or before `+ host` in code. */
export function isNoAddress(url: string): boolean {
  return (
    /^[^/?#]*:\/*$|^[^/?#]*\/\/[^/?#]*[:@[]$|^data:[^,]*,?$/.test(url) ||
    LISTENER.test(url) ||
    (!/^file:/i.test(url) && PATTERN.test(url.split(/[?#](?!:)/, 1)[0] as string))
  );
}

// As many as the longest editable URL can hold. Many more would fill the heap.
const MOST_PLACEHOLDERS = 1024 * 1024;

export function findPlaceholders(url: string): Placeholder[] {
  anyRow ??= new RegExp(`${ROW_START}(?:${PLACEHOLDERS.map(([, , source]) => `(${source})`).join("|")})`, "g");
  const placeholders: Placeholder[] = [];
  // `matchAll` would copy the long pattern for each URL.
  anyRow.lastIndex = 0;
  for (let match = anyRow.exec(url); match && placeholders.length < MOST_PLACEHOLDERS; match = anyRow.exec(url)) {
    const [type] = PLACEHOLDERS[match.indexOf(match[0], 1) - 1] as (typeof PLACEHOLDERS)[number];
    placeholders.push({ type, start: match.index, end: anyRow.lastIndex });
  }
  return placeholders;
}

/** The text with `filler` over each of the spans, which are in order, so that every place stays. */
export function blankOut(text: string, spans: readonly Span[], filler: string): string {
  return applyEdits(
    text,
    spans.map(({ start, end }) => ({ start, end, text: filler.repeat(end - start) })),
  );
}

/** Where the path, query or fragment starts, or the text's length. A placeholder may hold those delimiters too. */
export function findAuthorityEnd(url: string, placeholders: readonly Span[] = findPlaceholders(url)): number {
  return blankOut(url, placeholders, "_").search(/(?<!:|:\/)[/?#]|$/);
}

/** The URL with a harmless value of the same length in each placeholder. */
export function fillPlaceholders(url: string): string {
  const placeholders = findPlaceholders(url);
  if (placeholders.length === 0) return url;
  const authorityEnd = findAuthorityEnd(url, placeholders);
  const fillings = placeholders.map(({ start, end }) => {
    const isPort = url[start - 1] === ":" && end === authorityEnd && url.includes("//");
    return { start, end, text: isPort ? "1".padStart(end - start, "0") : "x".repeat(end - start) };
  });
  return applyEdits(url, fillings);
}
