import { inspect } from "urlens";
import { expect, test } from "vitest";

test.each([
  ["foo:/%E2%80%AE/a", undefined],
  ["foo:/\u200B/@", undefined],
  ["foo:/%E2%80%AEb/a", "foo:/b/a"],
  ["https://example.test/%E2%80%AE/a", "https://example.test//a"],
])("taking an invisible character out of %j makes no host", (input, fix) => {
  expect(inspect(input).findings.find(({ code }) => code === "invisible-character").fix).toBe(fix);
});
