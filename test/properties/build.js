import assert from "node:assert/strict";
import fc from "fast-check";
import qs from "qs";
import { parseTemplate } from "url-template";
import {
  edit,
  expand,
  formUrl,
  joinUrl,
  normalize,
  parseQuery,
  query,
  relative,
  tryParse,
  UrlError,
  url,
} from "urlens";
import { URL as OracleUrl } from "whatwg-url";
import { dataOf, isOracleBlind } from "../support/oracle.js";
import { hostText, plainText, tailText, urlText } from "../support/texts.js";

const isDots = (segment) => /^\.\.?$/.test(segment);

/** Null for a refusal. Any other error is a fault. */
function attempt(call) {
  try {
    return String(call());
  } catch (error) {
    if (error instanceof UrlError) return null;
    throw error;
  }
}

const editable = urlText.filter((input) => !isOracleBlind(input) && tryParse(input) !== null);
const name = fc.oneof(
  fc.constantFrom("a", "b", "", "é", " "),
  plainText.filter((text) => !text.includes("\uFFFD")),
);
const byName = ([a], [b]) => (a < b ? -1 : Number(a > b));

/** Each edit of a query, with what it should do to the list of pairs. */
const QUERY_EDITS = {
  appendParam: (pairs, key, value) => [...pairs, [key, value]],
  removeParam: (pairs, key) => pairs.filter(([other]) => other !== key),
  renameParam: (pairs, key, to) => pairs.map(([other, value]) => [other === key ? to : other, value]),
  sortParams: (pairs) => pairs.toSorted(byName),
  setParam(pairs, key, value) {
    const first = pairs.findIndex(([other]) => other === key);
    return QUERY_EDITS.removeParam(pairs, key).toSpliced(first < 0 ? pairs.length : first, 0, [key, value]);
  },
};

const outsideQuery = (text) =>
  text
    .replace(/^[\0- ]+|[\0- ]+$/g, "")
    .replace(/^([^?#]*)\?[^#]*/, "$1")
    .replace(/[\0- ]+$/, "");
const slotsOf = (text) => /^[^?#]*\?([^#]*)/.exec(text.replace(/[\0- ]+$/, ""))?.[1].split("&") ?? [];

const BASE = "https://example.test/v1";
const pathTrick = fc.constantFrom("", ".", "..", "%2e%2e", "/", "\\", "//other.test", "javascript:a", " ", "\t");

// qs reads a number as an index, and drops the keys of Object.prototype.
const key = plainText.map((text) => `k${text.replace(/[[\]]|%5[bd]/gi, "")}`);
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(plainText, fc.constant(null)),
    fc.array(tie("tree"), { minLength: 1, maxLength: 3 }),
    fc.dictionary(key, tie("tree"), { minKeys: 1, maxKeys: 3, noNullPrototype: true }),
  ),
}));

/** A character, and one way to write it in a query. */
const spelled = fc.constantFrom(
  ...["/ /", "/ %2f", "/ %2F", ", ,", "a a", "a %61", "ک ک", "ک %DA%a9", "🎉 🎉", "% %25"].map((pair) =>
    pair.split(" "),
  ),
  [" ", "+"],
  [" ", "%20"],
);

const escapedUrl = fc
  .tuple(
    fc.oneof(editable, fc.constantFrom("https://www.www.example.test/", "file:///", "data:")),
    fc.array(fc.constantFrom(..."% %2 %2e %2E %2f %25 %34 %41 %7e %ff 4 e . / | ? & = + # , utm_a sig".split(" "))),
  )
  .map(([start, pieces]) => start + pieces.join(""))
  .filter((input) => !isOracleBlind(input) && tryParse(input) !== null);

/** A URL cut at its delimiters, with each escape turned into its byte. */
const bytesOf = (input) =>
  new OracleUrl(input).href
    .split(/([:/@?&=+#])/)
    .map((piece) => piece.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))));

/** A query as its pairs, with few names so that they repeat, each written in one of two ways. */
const pairsOf = (names) => fc.array(fc.tuple(fc.constantFrom(...names), plainText, fc.boolean()), { maxLength: 6 });
const slotOf = ([key, value, isForm]) =>
  isForm ? String(new URLSearchParams([[key, value]])) : `${encodeURIComponent(key)}=${encodeURIComponent(value)}`;
const withSlots = (slots) => `${BASE}${slots.length > 0 ? "?" : ""}${slots.join("&")}#top?a=1`;
const plainPairs = (pairs) => pairs.map(([key, value]) => [key, value]);

/** The pairs that each style writes for a list. */
const LIST_STYLES = {
  repeat: (key, items) => items.map((item) => [key, item]),
  brackets: (key, items) => items.map((item) => [`${key}[]`, item]),
  indices: (key, items) => items.map((item, index) => [`${key}[${index}]`, item]),
  comma: (key, items) => (items.length > 0 ? [[key, items.join(",")]] : []),
};

const TRACKING = ["utm_source", "UTM_é", "utm_", "gclid", "FBCLID", "_ga"];

export default {
  "a template keeps its structure and every value": fc.property(
    fc.array(plainText, { minLength: 9, maxLength: 9 }),
    fc.constantFrom(url, formUrl),
    ([a, b, c, d, e, f, g, h, i], tag) => {
      const built = attempt(
        () => tag`https://${a}:${b}@example.test/${c}${d}/.${e}/${[f, g]}?${h}=${i} ${a}&${[[b, [c, d]]]}#${e}${f}`,
      );
      const path = [c + d, `.${e}`, f, g];
      assert.equal(built === null, path.some(isDots));
      if (built === null) return;
      const params = [
        [h, `${i} ${a}`],
        [b, c],
        [b, d],
      ];
      const parts = {
        protocol: "https:",
        username: a,
        password: b,
        hostname: "example.test",
        port: "",
        fragment: e + f,
      };
      assert.deepEqual(dataOf(built), { ...parts, path, params });
    },
  ),

  "a hole in the host or the port cannot leave its place": fc.property(
    fc.oneof(hostText, plainText),
    fc.oneof(fc.nat(70000), plainText),
    (label, port) => {
      const built = isOracleBlind(label) ? null : attempt(() => url`https://${label}.example.test:${port}/x`);
      if (built === null) return;
      const { hostname, ...rest } = dataOf(built);
      assert.match(hostname, /.\.example\.test$/);
      assert.deepEqual(rest, {
        protocol: "https:",
        username: "",
        password: "",
        port: String(port).replace(/^443$/, ""),
        path: ["x"],
        params: [],
        fragment: "",
      });
    },
  ),

  "no value takes a relative template out of its place": fc.property(
    fc.array(fc.oneof(pathTrick, plainText), { minLength: 4, maxLength: 4 }),
    ([a, b, c, d]) => {
      for (const [build, path] of [
        [() => relative`/${a}/${b}${c}?q=${d}`, [a, b + c]],
        [() => relative`${a}/${b}${c}?q=${d}`, ["v1", a, b + c]],
      ]) {
        const built = attempt(build);
        assert.equal(built === null, a === "" || path.some(isDots));
        if (built === null) continue;
        const expected = { ...dataOf(BASE), path, params: [["q", d]] };
        assert.deepEqual(dataOf(new URL(built, `${BASE}/`).href), expected);
        assert.deepEqual(dataOf(joinUrl(BASE, built)), { ...expected, path: ["v1", a, b + c] });
      }
    },
  ),

  "qs reads back what query writes with indices": fc.property(
    fc.dictionary(key, tree, { noNullPrototype: true }),
    (data) => {
      const written = String(query(data, { lists: "indices" }));
      assert.deepEqual(qs.parse(written, { depth: 20, strictNullHandling: true }), data);
    },
  ),

  "a comma list keeps its items": fc.property(plainText, fc.array(plainText), (key, items) => {
    assert.deepEqual(parseQuery(String(query([[key, items]], { lists: "comma" }))).getList(key), items);
  }),

  "expand agrees with url-template": fc.property(
    fc.constantFrom("", "#", ".", ";", "?", "&"),
    fc.constantFrom("", "*"),
    // url-template leaves some escapes as they are, and writes empty values otherwise than the RFC does.
    fc.array(
      plainText.filter((text) => text !== "" && !text.includes("%")),
      { minLength: 3, maxLength: 3 },
    ),
    (operator, explode, [a, b, c]) => {
      const template = `/x?y{${operator}a,none,list${explode},map${explode}}`;
      const variables = { a, list: [b, c], map: { k: c } };
      assert.equal(expand(template, variables), parseTemplate(template).expand(variables));
    },
  ),

  "a second run of normalize changes nothing": fc.property(
    escapedUrl,
    fc.subarray(["removeTracking", "sortParams", "removeFragment", "removeWww", "removeTrailingSlash"]),
    (input, steps) => {
      const options = Object.fromEntries(steps.map((step) => [step, true]));
      const normal = normalize(input, options);
      assert.equal(normalize(normal, options), normal);
    },
  ),

  "normalize keeps the bytes of every segment and parameter": fc.property(escapedUrl, (input) => {
    assert.deepEqual(bytesOf(normalize(input)), bytesOf(input));
  }),

  "keepSpelling changes only the characters that were edited": fc.property(
    fc.array(spelled),
    fc.array(spelled),
    fc.array(spelled),
    plainText,
    (head, middle, tail, inserted) => {
      const [text, written] = [0, 1].map((side) => (list) => list.map((pair) => pair[side]).join(""));
      // The marks keep the edit from being read as one further left or right.
      const value = `${text(head)}(${inserted})${text(tail)}`;
      const input = `${BASE}?v=${written(head)}A${written(middle)}B${written(tail)}&x`;
      const edited = edit(input, { keepSpelling: true }).setParam("v", value).href;
      assert.equal(new URL(edited).searchParams.get("v"), value);
      assert.ok(edited.startsWith(`${BASE}?v=${written(head)}%28`) && edited.endsWith(`%29${written(tail)}&x`));
    },
  ),

  "a query edit changes its own pairs and no other byte": fc.property(
    // The oracle reads every plus as a space, which a mail program does not.
    editable.filter((input) => tryParse(input).protocol !== "mailto:"),
    fc.constantFrom(...Object.keys(QUERY_EDITS)),
    name,
    plainText,
    (input, method, key, value) => {
      const edited = String(method === "removeParam" ? edit(input).removeParam(key) : edit(input)[method](key, value));
      const before = dataOf(input);
      assert.deepEqual(dataOf(edited), { ...before, params: QUERY_EDITS[method](before.params, key, value) });
      assert.equal(outsideQuery(edited), outsideQuery(input));
      const untouched = slotsOf(input).filter((slot) => slot !== "" && dataOf(`x:?${slot}&`).params[0]?.[0] !== key);
      for (const slot of untouched) assert.ok(slotsOf(edited).includes(slot));
    },
  ),

  "a path edit does what it says, or is refused": fc.property(
    editable,
    fc.nat(3),
    fc.nat(3),
    plainText,
    (input, index, other, value) => {
      const before = dataOf(input);
      const { path } = before;
      const check = (call, expected) => {
        const edited = attempt(call);
        if (edited !== null) assert.deepEqual(dataOf(edited), { ...before, path: expected() });
        return edited;
      };
      const appended = check(
        () => edit(input).appendSegment(value),
        () => [...(path.at(-1) === "" ? path.slice(0, -1) : path), value],
      );
      const replaced = check(
        () => edit(input).setSegment(index, value),
        () => path.with(index, value),
      );
      check(
        () => edit(input).removeSegment(index),
        () => (path.length > 1 ? path.toSpliced(index, 1) : [""]),
      );
      check(
        () => edit(input).moveSegment(index, other),
        () => path.toSpliced(index, 1).toSpliced(other, 0, path[index]),
      );
      if (before.protocol === "https:" && !isDots(value)) {
        assert.notEqual(appended, null);
        assert.equal(replaced === null, index >= path.length);
      }
    },
  ),

  "setting a part changes that part alone": fc.property(
    editable,
    fc.constantFrom("username", "password", "fragment"),
    plainText,
    (input, part, value) => {
      const before = dataOf(input);
      const edited = attempt(() => edit(input).set(part, value));
      // Credentials are not set in front of what may be the rest of a password, or of `CORP\bob:pw@` and `c#:pw@`.
      const mayHoldCredentials = /(?::.*[/\\?#]|[\\#].*:).*@/s.test(input.slice(input.indexOf(":") + 1));
      if (edited === null && mayHoldCredentials && part !== "fragment") return;
      if (edited === null)
        return assert.ok(part !== "fragment" && (before.hostname === "" || before.protocol === "file:"));
      assert.deepEqual(dataOf(edited), { ...before, [part]: value });
      assert.equal(String(edit(edited).set(part, value)), edited);
    },
  ),

  "setParams replaces the pairs of its keys, and no other byte": fc.property(
    pairsOf(["a", "A", "a[]", "a[0]", "a[k]", "ab", "b", "é é", "é é[k]"]),
    fc.dictionary(
      fc.constantFrom("a", "b", "é é", "new&="),
      fc.oneof(plainText, fc.constant(undefined), fc.array(plainText, { maxLength: 3 }), fc.record({ k: plainText })),
    ),
    fc.constantFrom(...Object.keys(LIST_STYLES)),
    (pairs, data, lists) => {
      const edited = edit(withSlots(pairs.map(slotOf))).setParams(data, { lists }).href;
      const ownerOf = ([name]) => name.replace(/\[.*/, "");
      const isKept = (pair) => data[ownerOf(pair)] === undefined;
      const { params } = dataOf(edited);
      const slots = slotsOf(edited);
      assert.equal(edited, withSlots(slots));
      assert.equal(slots.length, params.length);
      assert.deepEqual(
        slots.filter((_, index) => isKept(params[index])),
        pairs.filter(isKept).map(slotOf),
      );
      for (const [key, value] of Object.entries(data)) {
        if (value === undefined) continue;
        const single = typeof value === "string" ? [key, value] : [`${key}[k]`, value.k];
        assert.deepEqual(
          params.filter((pair) => ownerOf(pair) === key),
          Array.isArray(value) ? LIST_STYLES[lists](key, value) : [single],
        );
      }
      assert.equal(edit(edited).setParams(data, { lists }).href, edited);
    },
  ),

  "an edit by position or occurrence changes that pair, or is refused": fc.property(
    pairsOf(["a", "A", "b"]),
    fc.integer({ min: -4, max: 4 }),
    fc.nat(4),
    plainText,
    fc.boolean(),
    (written, index, to, value, ignoreCase) => {
      const editor = edit(withSlots(written.map(slotOf)), { ignoreCase });
      const pairs = plainPairs(written);
      const check = (call, isPossible, expected) => {
        const edited = attempt(call);
        assert.deepEqual(edited && dataOf(edited).params, isPossible ? expected() : null);
      };
      const pair = pairs.at(index);
      check(
        () => editor.setParamAt(index, { name: `n${value}`, value }),
        pair,
        () => pairs.with(index, [`n${value}`, value]),
      );
      check(
        () => editor.moveParam(index, to),
        pair && to < pairs.length,
        () => pairs.toSpliced(index, 1).toSpliced(to, 0, pair),
      );
      const named = pairs.filter(([key]) => key === "a" || (ignoreCase && key === "A"));
      const chosen = named.at(index);
      check(
        () => editor.setParam("a", value, { occurrence: index }),
        chosen,
        () => pairs.map((other) => (other === chosen ? [other[0], value] : other)),
      );
      check(
        () => editor.removeParam("a", { occurrence: index }),
        chosen,
        () => pairs.filter((other) => other !== chosen),
      );
      check(
        () => editor.setParam("a", value, { ifAbsent: true }),
        true,
        () => (named.length > 0 ? pairs : [...pairs, ["a", value]]),
      );
    },
  ),

  "removeTracking removes the tracking pairs of an unsigned URL, and no other byte": fc.property(
    pairsOf([...TRACKING, "utm", "my_utm_a", "gclid2", "ref", "q"]),
    fc.constantFrom([], [], ["X-Amz-Signature=ab"]),
    (pairs, signature) => {
      const input = withSlots([...pairs.map(slotOf), ...signature]);
      const kept = withSlots(pairs.filter(([key]) => !TRACKING.includes(key)).map(slotOf));
      const expected = signature.length > 0 ? input : kept;
      assert.equal(edit(input).removeTracking().href, expected);
      assert.equal(normalize(input, { removeTracking: true }), normalize(expected));
    },
  ),

  "defaultScheme is put before a host, and before nothing else": fc.property(
    fc.constantFrom("https", "HTTP", "wss", "redis"),
    fc.constantFrom("example.test", "WWW.Example.test", "localhost", "münchen.de", "192.0.2.1", "[2001:db8::1]"),
    fc.oneof(
      fc.constant(""),
      fc.nat(65535).map((port) => `:${port}`),
    ),
    fc.oneof(
      fc.constant(""),
      fc.tuple(fc.constantFrom(..."/?#"), tailText).map((parts) => parts.join("")),
    ),
    (defaultScheme, host, port, tail) => {
      const rest = host + port + tail;
      const run = (input) => attempt(() => normalize(input, { defaultScheme }));
      const expected = normalize(`${defaultScheme}://${rest}`);
      for (const start of ["", " ", "//"]) assert.equal(run(start + rest), expected);
      assert.equal(run(`ftp://${rest}`), normalize(`ftp://${rest}`));
      assert.equal(run(`tel${port || ":1"}`), `tel${port || ":1"}`);
      for (const start of ["/", "./", "?", "#"]) assert.equal(run(start + rest), null);
      assert.equal(run(`bob@${host.replace(/^\[.*/, "example.test")}`), null);
    },
  ),
};
