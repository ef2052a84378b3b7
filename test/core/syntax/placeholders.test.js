import { expect, test } from "vitest";
import { findPlaceholders, PLACEHOLDERS } from "../../../src/core/syntax/placeholders.ts";

test.each(PLACEHOLDERS)("a %s placeholder: %s", (type, example) => {
  const url = `https://h.test/${example}`;
  expect(findPlaceholders(url)).toMatchObject([{ type, end: url.length }]);
});

test.each(["%D8%AF_%D8%AC", "%E0%A4%AE_%E0%A4%95", "a%20d", "?a=1&b=100%25", "@bob/post"])("%s is none", (tail) => {
  expect(findPlaceholders(`https://h.test/${tail}`)).toEqual([]);
});

test("stops at its limit, and reads the next URL from its start", () => {
  expect(findPlaceholders("%%".repeat(2 ** 20 + 5)).length).toBe(2 ** 20);
  expect(findPlaceholders("/{a}")).toEqual([{ type: "named", start: 1, end: 4 }]);
});
