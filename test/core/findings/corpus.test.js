import { inspect } from "urlens";
import { describe, expect, test } from "vitest";
import { isSurelyQuiet } from "../../../src/core/report/quiet.ts";
import { isQuietLine } from "../../support/nearly-quiet.js";
import { readCorpus } from "../../support/shared-data.js";

const corpus = readCorpus();

// How many real URLs show each finding. When a count moves, read the URLs behind it before you change it.
const COUNTS = {
  // A bare `https://`.
  "error host-missing": 1,
  // `&amp;`, and 11 with `&quot;`.
  "warning html-entity": 542,
  // Session ids.
  "warning secret-parameter": 14,
  // A "\" before each "%" tears a character apart.
  "warning invalid-bytes": 3,
  "warning plus-as-space": 1,
  // A customer's domain under its host's, as in `name.com.tripod.com`.
  "warning embedded-domain": 3,
  // Departments and regions, as in `www.tik.ee.ethz.ch`.
  "note embedded-domain": 20,
  // A "_" in a label, or a quote that the list's CSV source left before the host.
  "note domain-to-ASCII": 197,
  // `\%20`, also from the list's source.
  "note invalid-reverse-solidus": 156,
  "note invalid-URL-unit": 36,
  // A ";" in the query, or a "." in a name.
  "note stacks-disagree": 17,
};

describe.skipIf(!corpus)("48,000 real URLs", () => {
  const reports = (corpus ?? []).map((url) => ({ url, findings: inspect(url).findings }));

  test("each code is shown as often as it is known to be due", () => {
    const counts = {};
    for (const { findings } of reports) {
      const shown = findings.filter(({ causedBy }) => !causedBy).map(({ severity, code }) => `${severity} ${code}`);
      for (const key of new Set(shown)) counts[key] = (counts[key] ?? 0) + 1;
    }
    expect(counts).toEqual(COUNTS);
  });

  test("every &amp; draws a warning", () => {
    const isWarned = ({ code, severity }) => code === "html-entity" && severity === "warning";
    expect(reports.filter(({ url, findings }) => url.includes("&amp;") && !findings.some(isWarned))).toEqual([]);
  });

  test.each([isSurelyQuiet, isQuietLine])("$name accepts nine in ten, and none with a finding", (accepts) => {
    const quiet = reports.filter(({ url }) => accepts(url));
    expect(quiet.filter(({ findings }) => findings.length > 0)).toEqual([]);
    expect(quiet.length / reports.length).toBeGreaterThan(0.9);
  });
});
