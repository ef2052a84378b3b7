import fc from "fast-check";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../../src/web/link.ts";

// People hold links like these. Never change one to make it pass.
test.each([
  [
    "#v=1&view=inspect&url=https%3A%2F%2Fexample.test%2F%D9%81%3Fq%3Da%2Bb%2520c%23x&end",
    { view: "inspect", fields: { url: "https://example.test/ف?q=a+b%20c#x", base: "", charset: "utf-8" } },
  ],
  [
    "#v=1&view=inspect&url=..%2Fa%3Ftoken%3D%2A%2A%2A&base=https%3A%2F%2Fexample.test%2F&charset=shift_jis&masked=1&end",
    { fields: { url: "../a?token=***", base: "https://example.test/", charset: "shift_jis" }, wasMasked: true },
  ],
  [
    "#v=1&view=encode&value=a%0D%0Ab&text=%2525D3&charset=windows-1256&layers=2&lenient=1&sender=go-path-escape&receiver=php&end",
    {
      view: "encode",
      fields: {
        value: "a\r\nb",
        text: "%25D3",
        charset: "windows-1256",
        layers: "2",
        lenient: "1",
        sender: "go-path-escape",
        receiver: "php",
      },
    },
  ],
  [
    "#v=1&view=compare&a=http%3A%2F%2Fa.test&b=http%3A%2F%2Fb.test&from-a-later-release=1&end",
    { view: "compare", fields: { a: "http://a.test", b: "http://b.test", base: "" }, wasMasked: false },
  ],
])("version 1 opens: %s", (link, expected) => {
  expect(readLink(link)).toMatchObject({ kind: "link", ...expected });
});

test.each([
  "#section",
  "#view=inspect&url=a&end",
  "#v=1&view=settings&end",
  "#v=1&view=inspect&url=%E0%A4&end",
  "#v=1&view=inspect&url=100%&end",
  "#v=1&view=inspect&charset=klingon&end",
  "#v=1&view=encode&layers=999999&end",
  "#v=1&view=encode&receiver=cobol&end",
])("%s is damaged", (link) => {
  expect(readLink(link)).toEqual({ kind: "damaged" });
});

test("a link that is cut anywhere is damaged", () => {
  const link = writeLink("compare", { a: "https://a.test/?x&end", b: "https://b.test/", base: "" }, true);
  for (let end = 2; end < link.length; end++) expect(readLink(link.slice(0, end)).kind).toBe("damaged");
});

test("another version is named, whatever follows it", () => {
  expect(readLink("#v=2&%%%")).toEqual({ kind: "unknown-version", version: "2" });
});

test("any text comes back exactly, also after the runtime's URL has held the link", () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(..."%+&=#\r\n 25"), fc.string({ unit: "binary", maxLength: 1 })),
  });
  fc.assert(
    fc.property(fc.record({ a: text, b: text, base: text }, { noNullPrototype: true }), (fields) => {
      const { hash } = new URL(writeLink("compare", fields, true), "https://example.test/");
      expect(readLink(hash).fields).toEqual(fields);
    }),
  );
});

test("secrets are masked in every field unless they are asked for", () => {
  const fields = { url: "/a?token=hunter2", base: "https://app:hunter2@example.test/", charset: "utf-8" };
  expect(writeLink("inspect", fields, false)).not.toContain("hunter2");
  expect(readLink(writeLink("inspect", fields, true))).toMatchObject({ fields, wasMasked: false });
});
