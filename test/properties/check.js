import assert from "node:assert/strict";
import fc from "fast-check";
import { inspect } from "urlens";
import { checkByReport, checkUrl } from "../../src/core/report/check.ts";
import { lintUrl } from "../../src/core/report/lint.ts";
import { isSurelyQuiet } from "../../src/core/report/quiet.ts";
import { buildAutomaton, runAutomaton } from "../../src/core/url/fast/byte-automaton.ts";
import { loadLines } from "../../src/core/url/fast/workspace.ts";
import { isQuietLine, nearlyQuietUrl, urlWithUrls } from "../support/nearly-quiet.js";
import { joined, urlText } from "../support/texts.js";

const placeholders = joined(["{", "}", "$", "a", "<", ">", "[", "]", "%s", "%", ":", "/", "?", "=", "@"], 10);

export default {
  "a URL that is surely quiet has no finding, and leads to no other": fc.property(
    fc.oneof({ arbitrary: nearlyQuietUrl, weight: 8 }, urlWithUrls, urlText),
    (input) => {
      if (!isSurelyQuiet(input) && !isQuietLine(input)) return;
      assert.equal(inspect(input).destination, null);
      assert.deepEqual(checkByReport(input, { nested: true }), []);
      assert.deepEqual(inspect(input, { charset: "shift_jis", base: "https://base.test/" }).findings, []);
    },
  ),

  "an automaton stops where the first needle ends, or at a byte outside its alphabet": fc.property(
    fc.array(joined([..."abA/-"], 4).filter(Boolean), { maxLength: 5 }),
    joined([..."aaabbAB//-é"], 12),
    (needles, text) => {
      loadLines(Buffer.from(`${text}\n`));
      const ends = needles.map((needle) => {
        const index = text.toLowerCase().indexOf(needle.toLowerCase());
        return index < 0 ? text.length : index + needle.length - 1;
      });
      const expected = Math.min(text.search(/[^abAB/]|$/), ...ends);
      assert.equal(runAutomaton(buildAutomaton(/[abAB/]/, needles), 0), expected);
    },
  ),

  "check gives the same with a report as without": fc.property(
    fc.oneof(nearlyQuietUrl, urlWithUrls, urlText),
    fc.record({ nested: fc.boolean(), redact: fc.boolean(), secretNames: fc.constantFrom(undefined, [], ["q"]) }),
    (input, options) => assert.deepEqual(checkUrl(input, options), checkByReport(input, options)),
  ),

  "leaving out notes changes no other finding": fc.property(fc.oneof(nearlyQuietUrl, urlWithUrls, urlText), (input) => {
    const [all, graver] = [true, false].map((notes) =>
      checkUrl(input, { nested: true, notes }).filter(({ severity }) => severity !== "note"),
    );
    assert.deepEqual(graver, all);
  }),

  "check gives the findings that inspect shows": fc.property(urlText, (input) => {
    const { findings } = inspect(input, { redact: true });
    assert.deepEqual(
      checkUrl(input).map(
        ({ input, originalSpan, originalReplacement, isNested, hasSafeFix, mayBeMeantInCode, ...finding }) => finding,
      ),
      findings.filter(({ causedBy }) => causedBy === undefined),
    );
  }),

  "the linter's places lie in the URL": fc.property(
    urlText,
    placeholders,
    fc.constantFrom("url", "relative", "target", "bare"),
    (start, rest, kind) => {
      const url = start + rest;
      for (const { originalSpan } of lintUrl({ url, kind }))
        assert.ok(0 <= originalSpan.start && originalSpan.start <= originalSpan.end && originalSpan.end <= url.length);
    },
  ),
};
