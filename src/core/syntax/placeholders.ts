// Text that stands for a value in documents, templates and code.
import type { Span } from "../text/span.js";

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
/** `%HOST%` */
export const WINDOWS_VARIABLE = "%[A-Z_]{3,}%";
export const ELLIPSIS = "…|\\.{3,}";

/** `{{ db.password }}`, `${DB_PASSWORD}`, `$(cat file)`, `%s`. The default in `${PASSWORD:-hunter2}` is a real value. */
export const NARROW_SUBSTITUTION =
  "\\$?\\{\\{ ?[\\w.| -]+\\}\\}|[$#]\\{[\\w.]+(?::?-\\$[^{}]*)?\\}|\\$\\((?:[a-z][\\w-]* [^()]*|\\w+)\\)|%(?:\\(\\w+\\))?s";
/** `$DB_HOST` and `$db_host`, but not `$eCr3t`. */
export const NARROW_VARIABLE = "\\$[A-Z][A-Z\\d]*(?:_[A-Z\\d]+)*|\\$[a-z]+(?:_[a-z]+)+";
/** `<your token>` and `<TOKEN>`, but not `<x9Q>`. */
export const NARROW_ANGLED_WORDS = "<(?:[a-z_ -]+|[A-Z_ -]+)>";
/** How a port's placeholder starts after its colon: `host:port`, `cache:${PORT}`, `db:$P`, `db:<n>`. It ignores case. */
export const PORT_PLACEHOLDER_START = "\\w*port\\w*\\b|\\$?\\{|\\$[A-Z_]+\\b|<\\w+>";

const PLACEHOLDER = /* @__PURE__ */ new RegExp(
  [
    // Any braces, with one more pair inside: ${HOST}, ${{ vars.HOST }}, {{ page }}, {% url %}, #{id}, {id}
    "[$#%@]?\\{(?:[^{}]|\\{[^{}]{0,200}\\}){0,200}\\}",
    `\\$${COMMAND}`,
    `\\\\${ESCAPED_GROUP}`,
    VARIABLE,
    // <token>, <%= id %>, [port], [:password]
    "<[^<>]{1,200}>|\\[(?![\\da-f]{0,4}:[\\da-f]{0,4}:)[:@,/?&]?[a-z](?:[^[\\]]|\\[[^[\\]]{0,50}\\]){0,100}\\]",
    WINDOWS_VARIABLE,
    // %query%, and strftime's %Y
    "%[A-Za-z_][A-Za-z_.-]{2,60}%(?![\\da-fA-F]{2})|%[YymHMS](?![a-z])",
    // Apache's %1, autoconf's @host@ and sed's __HOST__
    "%[1-9](?![\\da-fA-F])|(?<=[/:=])@[\\w.]{1,60}@|__[A-Z][A-Z_]{0,60}__",
    // printf's %s and %(name)s
    "%%|%(?![\\da-fA-F]{2})(?:\\(\\w+\\)|\\d\\$)?(?:[sdvq@]|[-+0]?\\d*(?:\\.\\d+)?l{0,2}[sdifrux](?![a-z]))",
    // A quote in code cuts one short, as in `{os.environ.get(`. Documentation in JSON may hold `&lt;name&gt;`.
    "\\$?\\{[^{}]{0,200}$|&lt;[^&]{1,200}(?:&gt;?|$)",
    // https://*.example.test/…, token=***
    `\\*+|${ELLIPSIS}`,
    // host:port, user:password@, key=YOUR_API_KEY
    "(?<=:)(?:port|PORT|[A-Za-z]+_?(?:Port|_port|PORT)|port\\d|[xX]{2,5})(?=[/?,;]|$)",
    "(?<=[:=])(?:(?:your|my|YOUR|MY|Your)[\\w-]*|(?:[A-Z]+_)*(?:TOKEN|KEY|SECRET|PASSWORD|PASS)|pass(?:word|wd)?|pwd|secret|token|[xX]{3,})(?=[@&;#]|$)",
  ].join("|"),
  "g",
);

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

export function findPlaceholders(url: string): Span[] {
  return Array.from(url.matchAll(PLACEHOLDER), ({ 0: text, index }) => ({ start: index, end: index + text.length }));
}

/** The URL with a harmless value of the same length in each placeholder, so that every place stays. */
export function fillPlaceholders(url: string): string {
  const authorityEnd = url.replace(PLACEHOLDER, (text) => "_".repeat(text.length)).search(/(?<!:|:\/)[/?#]|$/);
  return url.replace(PLACEHOLDER, (text: string, index: number) => {
    const isPort = url[index - 1] === ":" && index + text.length === authorityEnd && url.includes("//");
    return isPort ? "1".padStart(text.length, "0") : "x".repeat(text.length);
  });
}
