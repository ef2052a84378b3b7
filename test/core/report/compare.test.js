import { compare } from "urlens";
import { describe, expect, test } from "vitest";
import { refusal } from "../../support/refusal.js";

const H = "https://example.test";

describe("compare", () => {
  test.each([
    ["HTTPS://Example.test:443/a/../", `${H}/`, [true, true, true, true]],
    ["https://a.example.com/", "https://b.example.com:8443/", [false, false, true, true]],
    ["http://example.com/", "https://example.com/", [false, false, false, true]],
    ["https://a.github.io/", "https://b.github.io/", [false, false, false, false]],
    ["https://a.co.uk/", "https://b.co.uk/", [false, false, false, false]],
    ["https://10.0.0.1/", "https://11.0.0.1/", [false, false, false, false]],
    ["http://localhost:1/", "http://localhost:2/", [false, false, true, true]],
    ["myapp://a/", "myapp://a/", [true, false, false, false]],
    [`blob:${H}/1`, `${H}/`, [false, true, true, true]],
  ])("%s and %s", (a, b, expected) => {
    const { equal, sameOrigin, sameSite, schemelesslySameSite } = compare(a, b);
    expect([equal, sameOrigin, sameSite, schemelesslySameSite]).toEqual(expected);
  });

  test.each([
    ["/a?b=1#c", "/a?b=1#c", []],
    ["/%7e/b", "/~/c/d", ["segment 0 spelling", "segment 1 value", "segment 2 added"]],
    ["/a/./b", "/a/b", ["pathname spelling"]],
    ["/a+b", "/a%20b", ["segment 0 value"]],
    [
      "/?q=a+b&t=1&t=2&c",
      "/?q=a%20b&t=1&c=&n=1",
      ["param q 0 spelling", "param t 1 removed", "param c 0 value", "param n 0 added"],
    ],
    ["/?a=1&b=2", "/?b=2&a=1", ["search order"]],
    ["/?a=1&", "/?a=1", ["search spelling"]],
    ["/?a=%FF", "/?a=%FE", ["param a 0 value"]],
    ["/reports%2F2030/q1/r.pdf", "/reports/2030/q1/r.pdf", ["segment 0 value"]],
    ["/x/a/b/c/1", "/y/a%2Fb%2fc/2", ["segment 0 value", "segment 1 value", "segment 4 value"]],
    ["/api/users/42", "/api/v2/users/42", ["segment 1 added"]],
    ["/users/42", "/v2/user/42", ["segment 0 added", "segment 0 value"]],
    ["/a/b/c", "/b/c/a", ["segment 0 order"]],
    ["/./a/1", "/a/2", ["segment 1 value", "pathname spelling"]],
    ["/./a", "/./v2/a", ["segment 0 added"]],
    ["?id=1&id=2&id=3", "?id=2&id=3", ["param id 0 removed"]],
    ["?id=1&id=2", "?id=2&id=3", ["param id 0 removed", "param id 1 added"]],
    ["?a=%41&a=A", "?a=A", ["param a 0 removed"]],
    ["?a=1&b=2", "?b=3&a=1", ["param b 0 value", "search order"]],
    ["?a=1&b=%2F", "?a=1&&b=%2f", ["param b 0 spelling", "search spelling"]],
    ["/a", "/a ", ["pathname spelling"]],
    ["/a?b", "/a?b ", ["search spelling"]],
    [":/a", "/b", ["hostname spelling", "segment 0 value"]],
    ["/a?#", "/a", ["search spelling", "hash spelling"]],
    ["?tag=x%2By&tag=c", "?tag=c&tag=x+y", ["param tag 0 value", "search order"]],
    ["?u=a%252Fb&u=c", "?u=c&u=a%2Fb", ["param u 0 value", "search order"]],
    ["/x?", "/x?zz=1", ["param zz 0 added"]],
    ["?a=1&b=2", "?a=1&", ["param b 0 removed"]],
    ["?a=1&&b=2", "?a=1&c=3&b=2", ["param c 0 added"]],
    ["?&a=1", "?a=1&b=2", ["param b 0 added", "search spelling"]],
    ["#/cb?a=1&b=%2F", "#/cb?b=/&a=1", ["hash b 0 spelling", "hash order"]],
    ["#/cb", "#/done?a=1", ["hash value", "hash a 0 added"]],
    ["#a=1&b=2", "#a=1&b=3", ["hash b 0 value"]],
    ["#top", "#a=1", ["hash value"]],
    [":81/#é", "/#%c3%a9", ["port value", "hash spelling"]],
  ])("tells %s from %s", (a, b, expected) => {
    const describe = ({ part, name, index, kind }) =>
      [part, name, index, kind].filter((word) => word !== null).join(" ");
    expect(compare(H + a, H + b).differences.map(describe)).toEqual(expected);
  });

  const kinds = (a, b) => compare(a, b).differences.map(({ part, name, kind }) => `${name ?? part} ${kind}`);
  test.each([
    ["http://x.test:443/", "https://x.test:443/", ["protocol value"]],
    ["https:x.test/", "https://@x.test/", ["protocol spelling"]],
    [" https://x.test/", "https://x.test/", ["protocol spelling"]],
    ["mailto:a@x.test?subject=a+b", "mailto:a@x.test?subject=a%20b", ["subject value"]],
    ["mailto:a@x.test?subject=a+b", "mailto:a@x.test?subject=a%2Bb", ["subject spelling"]],
    ["s3://bucket/a%41", "s3://bucket/aA", ["segment value"]],
    ["jdbc:sqlserver://h;user=a;x=%41", "jdbc:sqlserver://h;user=a;y=1;x=A", ["y added", "x value"]],
    ["jdbc:mysql://h/a?x=1", "jdbc:mysql://h/b?x=2", ["pathname value", "x value"]],
  ])("follows the schemes of %s and %s", (a, b, expected) => expect(kinds(a, b)).toEqual(expected));

  test.each([
    ["/cb", "/cb/", /trailing slash/],
    ["", "/", /trailing slash/],
    ["/a%2Fb", "/a/b", /"%2F" against "\/"/],
    ["?s=read&s=write", "?s=write&s=read", /^Moved: s=(?:read|write)$/],
    ["?a=1&b=2&c=3&token=hunter2", "?token=hunter2&a=1&b=2&c=3", /^Moved: token=\*\*\*$/],
    ["/کتاب", `/${encodeURIComponent("كتاب")}`, /only look alike.*U\+06A9.*U\+0643/],
    ["/caf\u00e9", "/cafe\u0301", /only look alike.*U\+00E9.*U\+0065, U\+0301/],
    ["?q=ab", "?q=a\u200bb", /only look alike.*U\+200B ZERO WIDTH SPACE/],
    ["/Pay", "/\u0420ay", /only look alike.*U\+0050.*U\+0420/],
    ["/caf\u00e9", "/cafe", /^$/],
    ["/किताब", "/कताब", /^$/],
    ["?password=abکd", "?password=abكd", /^They differ inside the secret, first at character 3\.$/],
  ])("has a word for %s against %s", (a, b, expected) => {
    const [difference, ...others] = compare(H + a, H + b).differences;
    expect(others).toEqual([]);
    expect(difference.note?.message ?? "").toMatch(expected);
  });

  test("marks one place in a long token, and names it while the token is masked", () => {
    const [a, b] = ["%2B", "+"].map((plus) => `${H}/?token=${"Qx7".repeat(200)}${plus}${"Zk9".repeat(166)}`);
    const [[plain], [masked]] = [false, true].map((redact) => compare(a, b, { redact }).differences);
    expect(plain.marks).toEqual([{ a: { start: 606, end: 609 }, b: { start: 606, end: 607 } }]);
    expect(masked.marks).toEqual([{ a: { start: 6, end: 9 }, b: { start: 6, end: 9 } }]);
    expect(masked.note.args).toEqual({ position: 601, a: "%2B", b: "+" });
    expect(JSON.stringify(masked)).not.toMatch(/Qx7|Zk9/);
  });

  test("marks two places that lie a megabyte apart", () => {
    const [a, b] = ["1", "2"].map((digit) => `${H}/${digit}${"x".repeat(1e6)}${digit}`);
    expect(compare(a, b).differences[0].marks.map(({ a }) => a)).toEqual([
      { start: 0, end: 1 },
      { start: 1_000_001, end: 1_000_002 },
    ]);
  });

  test("masks a secret of either in both", () => {
    const secret = btoa("foobar123");
    const { differences } = compare(`${H}/f?e=1&sig=${secret}`, `${H}/f?e=1%26sig=${secret}&x=${secret}`, {
      redact: true,
    });
    expect(differences.map(({ a, b }) => [a?.raw, b?.raw])).toEqual([
      ["e=1", "e=1%26sig=***"],
      ["sig=***", undefined],
      [undefined, "x=***"],
    ]);
  });

  test.each([
    ["Zx81%2FQv%2B40", "Zx81/Qv+40", { position: 10, a: "%2B", b: "+" }],
    ["%2FZx81%2F%2B40", "/Zx81/+40", { position: 11, a: "%2B", b: "+" }],
    ["%2BZx81Qv40", "+Zx81Qv40", { position: 1, a: "%2B", b: "+" }],
    ["Zx81%3D%252B40", "Zx81=%2B40", { position: 8, a: "%252B", b: "%2B" }],
    ["Zx81%2FQv40", "Zx81/Qv41", { position: 11 }],
    ["Zx81%2FQv40", "Zx81/Qv40", { position: 5, a: "%2F", b: "/" }],
    ["Zx81Qv40", "Ay92Rw51", undefined],
  ])("names the place that matters in the masked secrets %s and %s", (a, b, expected) => {
    const [{ note }] = compare(`${H}/?sig=${a}`, `${H}/?sig=${b}`, { redact: true }).differences;
    expect(note?.args).toEqual(expected);
  });

  test.each([
    ["localhost:3000/cb", "localhost:3000/cb/", "a host-as-scheme, b host-as-scheme", ["added trailing-slash  "]],
    ["localhost:3000/cb", "http://localhost:3000/cb", "a host-as-scheme", ["value host-as-scheme  http:"]],
    [
      `${H}/?a=1&b=2&c=3`,
      `${H}/?a=1&amp;b=2&amp;c=3`,
      "b html-entity",
      ["value html-entity ?a=1&b=2&c=3 ?a=1&amp;b=2&amp;c=3"],
    ],
    [
      `${H}/?b=1&amp;a=2`,
      `${H}/?b=1&amp;a=3&amp;m=4`,
      "a html-entity, b html-entity",
      ["value  a=2 a=3", "added   m=4"],
    ],
    [
      "localhost:3000/cb?a=1&amp;b=2",
      "localhost:3000/cb?a=1&b=2",
      "a host-as-scheme, a html-entity, b host-as-scheme",
      ["value html-entity ?a=1&amp;b=2 ?a=1&b=2"],
    ],
    [`${H}/?q=it&#39;s&b=2`, `${H}/?q=it%27s&b=2`, "a html-entity", ["value html-entity.fragment q=it&#39;s q=it%27s"]],
    [`${H}/?a=1?b=2`, `${H}/?a=1&b=2`, "a second-question-mark", ["value second-question-mark ?a=1?b=2 ?a=1&b=2"]],
    [
      `${H}/?c=#fff&s=2`,
      `${H}/?c=%23fff&s=2`,
      "a params-in-fragment",
      ["value params-in-fragment.value c=#fff c=%23fff"],
    ],
  ])("lines up %s and %s as they were meant", (a, b, causes, rows) => {
    const comparison = compare(a, b);
    expect(comparison.causes.map(({ side, code }) => `${side} ${code}`).join(", ")).toBe(causes);
    expect(
      comparison.differences.map(({ kind, note, a, b }) => [kind, note?.messageId, a?.raw, b?.raw].join(" ")),
    ).toEqual(rows);
    expect(comparison.equal).toBe(false);
  });

  test("places the rows of a mended URL in the masked text as it was given", () => {
    const [a, b] = ["localhost:3000/?token=hunter2x&amp;n=1", "localhost:3000/?token=hunter2x&amp;n=2"];
    const start = "localhost:3000/?token=***&amp;".length;
    expect(compare(a, b, { redact: true }).differences.map(({ a }) => a)).toEqual([
      { raw: "n=1", value: "1", span: { start, end: start + 3 } },
    ]);
  });

  test("shows the whole mask in a row that the mending makes start inside a secret", () => {
    const { differences } = compare("app:a@b/cd@h", "https://app/v", { redact: true });
    expect(differences.filter(({ part }) => part === "segment").map(({ a }) => a.raw)).toEqual(["***@h"]);
  });

  test("does not add a scheme that would make the username the host", () => {
    expect(compare("foo:\\\\ é?@", "foo:\\\\ %C3%A9?@").differences.map(({ kind }) => kind)).toEqual(["spelling"]);
  });

  test.each([
    [`${H}/items/a%2Fb?x=1#top`, "/items/a/b?x=1", "a: nginx-uri"],
    ["/items/a/b", "/items/a%2Fb", "b: nginx-uri"],
    [`${H}/a//b`, "http://app:8080/a/b", "a: nginx-uri apache traefik"],
    ["//api/a", "/api/a", "a: nginx-uri apache apache-nocanon traefik"],
    ["/a/../b", "/b", "a: nginx-uri apache traefik"],
    [`${H}/سلام//a`, "/%D8%B3%D9%84%D8%A7%D9%85/a", "a: nginx-uri apache traefik"],
    ["/?a=1;b=2", "/?a=1&b=2", "a: traefik"],
    ["localhost:3000/a%2Fb", "/a/b", "a: nginx-uri"],
    // A browser does these by itself.
    [`${H}/a/../b`, "/b", null],
    [`${H}/é`, "/%C3%A9", null],
    ["/a%2Fb?x=1", "/a/b?x=2", null],
    ["/a", "/a", null],
    ["s3://bucket/a//b", "s3://bucket/a/b", null],
  ])("works backwards from %s and %s", (a, b, expected) => {
    const { forwarded } = compare(a, b);
    expect(forwarded && `${forwarded.sent}: ${forwarded.proxies.join(" ")}`).toBe(expected);
  });

  test("compares only the rest of a URL with a request target, which has no origin", () => {
    expect(compare(`${H}//a?b`, "//a?b")).toMatchObject({ equal: true, sameOrigin: false, differences: [] });
    expect(compare(`${H}/a/b`, "/a/c").differences).toMatchObject([{ b: { raw: "c", span: { start: 3, end: 4 } } }]);
    expect(compare("//a/b", "/b", { base: "https://a/" })).toMatchObject({ equal: true, sameOrigin: true });
  });

  test("tells identical from equal", () => {
    expect([compare(H, H), compare(H, `${H}/`)].map(({ identical, equal }) => [identical, equal])).toEqual([
      [true, true],
      [false, true],
    ]);
  });

  test("sees that masked secrets differ, without showing them", () => {
    const { differences } = compare("https://u:one@a.test/?token=one", "https://u:two@a.test/?token=two", {
      redact: true,
    });
    expect(differences.map(({ kind, a, b }) => [kind, a.value, b.value])).toEqual([
      ["value", "***", "***"],
      ["value", "***", "***"],
    ]);
  });

  test("refuses what would exhaust the heap", () => {
    expect(refusal(() => compare(H, H + "/".repeat(1_000_000))).code).toBe("too-many-parts");
  });

  test("refuses what doesn't parse", () => {
    expect(refusal(() => compare(H, "example.test")).code).toBe("missing-scheme-non-relative-URL");
  });
});
