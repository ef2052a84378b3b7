import assert from "node:assert/strict";
import fc from "fast-check";
import { COMPONENTS, decode, decodeBytes, encode, parseQuery } from "urlens/codec";
import { URLSearchParams as OracleParams } from "whatwg-url";
import { decodeLeniently } from "../support/oracle.js";
import { joined, plainText } from "../support/texts.js";

const escapedText = joined([
  ...[..."&&==?+%a é😀", "%2", "%26", "%C3", "%A9", "%E0", "%A4", "%F0%9F", "%98%80", "%ED", "%F4%90", "%c0", "\uD83C"],
  ...["%EF%BB%BF", "x".repeat(300)],
]);

const outcome = (call) => {
  try {
    return call();
  } catch {
    return null;
  }
};

export default {
  "decode undoes encode": fc.property(plainText, fc.constantFrom(...COMPONENTS), (value, component) => {
    fc.pre(component !== "segment" || !/^\.\.?$/.test(value));
    const written = encode(value, component);
    assert.equal(decode(written, component), value);
    assert.deepEqual([...decodeBytes(written, component)], [...Buffer.from(value)]);
    if (component === "form") assert.equal(`k=${written}`, String(new OracleParams({ k: value })));
    else assert.match(written, /^([\w.~-]|%[\dA-F]{2})*$/);
  }),

  "decode agrees with the runtime": fc.property(escapedText, (text) => {
    assert.equal(decode(text, "query", { lenient: true }), decodeLeniently(text));
    const strict = text.isWellFormed() ? outcome(() => decodeURIComponent(text)) : null;
    assert.equal(
      outcome(() => decode(text, "query")),
      strict,
    );
  }),

  "parseQuery agrees with whatwg-url": fc.property(escapedText, (query) => {
    assert.deepEqual([...parseQuery(query)], [...new OracleParams(query)]);
  }),
};
