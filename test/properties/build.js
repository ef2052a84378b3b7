import assert from "node:assert/strict";
import fc from "fast-check";
import { edit, formUrl, tryParse, UrlError, url } from "urlens";
import { dataOf, isOracleBlind } from "../support/oracle.js";
import { hostText, plainText, urlText } from "../support/texts.js";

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

  "a query edit changes its own pairs and no other byte": fc.property(
    editable,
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
      // Credentials are not set in front of what may be the rest of a password.
      if (edited === null && /:.*[/\\?#].*@/s.test(input.slice(input.indexOf(":") + 1)) && part !== "fragment") return;
      if (edited === null)
        return assert.ok(part !== "fragment" && (before.hostname === "" || before.protocol === "file:"));
      assert.deepEqual(dataOf(edited), { ...before, [part]: value });
      assert.equal(String(edit(edited).set(part, value)), edited);
    },
  ),
};
