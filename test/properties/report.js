import assert from "node:assert/strict";
import fc from "fast-check";
import { compare, inspect, parse, redact, tryParse } from "urlens";
import { dataOf, isOracleBlind } from "../support/oracle.js";
import { baseText, joined, urlText } from "../support/texts.js";
import { GETTERS } from "../support/vectors.js";

/** A password with raw delimiters, in which every piece of a word is a marker that nothing else holds. */
const password = fc
  .tuple(
    fc.constantFrom("QZ", "7917", "QZ.QZ"),
    joined([..."#/?@:=&%+ \\;", "QZ", "QZ", "7917"], 5),
    fc.constantFrom("QZ", "7917", ""),
  )
  .map((pieces) => pieces.join(""));
const connection = fc
  .tuple(
    fc.constantFrom(
      "postgres://app",
      "https://user",
      "redis://",
      "jdbc:mysql://root",
      '"amqp://guest',
      " mongodb+srv://a%40b",
    ),
    password,
    fc.constantFrom(
      "db.example.test/main",
      "db.example.test:5432",
      "db.example.test",
      "10.0.0.1:1/x?ssl=1",
      "[::1]/",
      "localhost/a#b",
    ),
  )
  // The documented gap: a password that reads as a host and a path or query, before what reads as an e-mail address.
  .filter(([, secret, rest]) => rest !== "db.example.test" || !/^\d+\/|@.+[/?]/.test(secret))
  .map(([start, secret, rest]) => `${start}:${secret}@${rest}`);
const LEAK = /QZ|7917/i;

const withoutSpans = (value) => JSON.stringify(value, (key, item) => (key === "span" ? undefined : item));

export default {
  "inspect equals parse, and its changes give href": fc.property(urlText, baseText, (input, base) => {
    const url = tryParse(input, base);
    const report = inspect(input, { base });
    assert.deepEqual(JSON.parse(JSON.stringify(report)), report);
    assert.equal(report.href, url?.href ?? null);
    assert.equal(
      report.findings.some(({ severity }) => severity === "error"),
      url === null,
    );
    for (const { span } of [...report.findings, ...report.changes])
      assert.ok(span.start >= 0 && span.start <= span.end && span.end <= input.length);
    if (!url) return;
    for (const name of GETTERS.slice(1)) assert.equal(report.components[name].value, url[name]);
    assert.deepEqual(
      report.segments.map(({ value }) => value),
      url.segments,
    );
    assert.deepEqual(
      report.params.map(({ name, value }) => [name, value ?? ""]),
      [...url.params],
    );
    const replayed = report.changes.reduceRight(
      (text, { span, after }) => text.slice(0, span.start) + after + text.slice(span.end),
      input,
    );
    assert.equal(replayed, url.href);
  }),

  "the readable form holds the same data": fc.property(urlText, (input) => {
    const { href, readable } = inspect(input);
    if (href === null || isOracleBlind(href)) return;
    assert.deepEqual(dataOf(readable), dataOf(href));
    assert.ok(compare(readable, href).differences.every(({ kind }) => kind === "spelling"));
    assert.doesNotMatch(readable, /[\p{Cc}\p{Bidi_Control}\u200B]/u);
  }),

  "a fix changes only its span, and its finding is then gone": fc.property(
    fc.oneof({ arbitrary: urlText, weight: 5 }, connection),
    baseText,
    (input, base) => {
      for (const { messageId, span, fix } of inspect(input, { base }).findings) {
        if (fix === undefined) continue;
        assert.notEqual(fix, input);
        assert.ok(fix.startsWith(input.slice(0, span.start)) && fix.endsWith(input.slice(span.end)));
        const end = fix.length - (input.length - span.end);
        const left = inspect(fix, { base }).findings.filter(
          (other) => other.messageId === messageId && other.span.start < end && other.span.end > span.start,
        );
        assert.deepEqual(left, []);
      }
    },
  ),

  "no password is left by redact, a masked report or a message": fc.property(connection, (input) => {
    assert.doesNotMatch(redact(input), LEAK);
    assert.doesNotMatch(redact(`https://example.test/?next=${encodeURIComponent(input)}`), LEAK);
    assert.doesNotMatch(withoutSpans(inspect(input, { redact: true })), LEAK);
    for (const { message } of inspect(input).findings) assert.doesNotMatch(message, LEAK);
    if (!tryParse(input))
      assert.throws(
        () => parse(input),
        (error) => !LEAK.test(`${error.message} ${withoutSpans({ ...error })}`),
      );
  }),

  "a masked report has the same rows and findings": fc.property(fc.oneof(urlText, connection), (input) => {
    const [plain, masked] = [inspect(input), inspect(input, { redact: true })];
    const shape = ({ segments, params, findings }) => [
      segments.length,
      params.length,
      findings.map(({ code }) => code),
    ];
    assert.deepEqual(shape(masked), shape(plain));
    assert.equal(masked.input, redact(input));
    for (const { span } of [...masked.findings, ...masked.changes, ...Object.values(masked.components)]) {
      assert.ok(!span || (span.start >= 0 && span.start <= span.end && span.end <= masked.input.length));
    }
  }),
};
