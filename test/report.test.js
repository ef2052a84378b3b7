import { compare, inspect } from "urlens";
import { describe, expect, test } from "vitest";
import { refusal } from "./support/refusal.js";

const H = "https://example.test";

describe("inspect", () => {
  test("gives each component as typed, normalised and decoded", () => {
    const input = " HTTPS://us%65r:pw@München.de:4\t43/a b?q=a+b#é ";
    const rows = Object.entries(inspect(input).components).map(([name, { raw, value, decoded, span }]) => {
      expect(span ? input.slice(span.start, span.end) : "").toBe(raw);
      return [name, raw, value, decoded];
    });
    expect(rows).toEqual([
      ["protocol", "HTTPS:", "https:", "https:"],
      ["username", "us%65r", "us%65r", "user"],
      ["password", "pw", "pw", "pw"],
      ["host", "München.de:4\t43", "xn--mnchen-3ya.de", "münchen.de"],
      ["hostname", "München.de", "xn--mnchen-3ya.de", "münchen.de"],
      ["port", "4\t43", "", ""],
      ["pathname", "/a b", "/a%20b", "/a b"],
      ["search", "?q=a+b", "?q=a+b", "?q=a b"],
      ["hash", "#é", "#%C3%A9", "#é"],
      ["origin", "", "https://xn--mnchen-3ya.de", "https://xn--mnchen-3ya.de"],
    ]);
  });

  test("lists every pair in order, and tells no value from an empty one", () => {
    const { params } = inspect(`${H}/?c=red&n=1&c=blue&c&c=`);
    expect(params.map(({ name, value }) => [name, value])).toEqual([
      ["c", "red"],
      ["n", "1"],
      ["c", "blue"],
      ["c", null],
      ["c", ""],
    ]);
  });

  test("keeps the spans that it found when the parse fails", () => {
    const { href, components, params } = inspect(`${H}:70000/a?b=1`);
    expect([href, components.hostname.span, params[0].value]).toEqual([null, { start: 8, end: 20 }, "1"]);
  });

  test("shows a Persian host beside its Punycode", () => {
    const { host, findings } = inspect("https://نامه\u200Cها.example.test/");
    expect(host).toMatchObject({ ascii: "xn--mgba3gcha2927b.example.test", unicode: "نامه\u200Cها.example.test" });
    expect(findings).toEqual([]);
  });

  test("shows a hash route, which the server never gets", () => {
    const { params, route, request } = inspect("https://u:p@example.test:81/?a=1#/list?page=2");
    expect([params.length, request]).toEqual([1, { host: "example.test:81", target: "/?a=1" }]);
    expect(route).toMatchObject({ path: "/list", params: [{ name: "page", value: "2" }] });
  });

  test("sees no route after a # in a password", () => {
    expect(inspect("postgres://app:a#b@db.example.test/main?ssl=1").route).toBeNull();
  });

  test("gives no span to what the base supplied", () => {
    const { segments, params } = inspect("#f", { base: `${H}/a?q=1` });
    expect([...segments, ...params].map(({ value, span }) => [value, span])).toEqual([
      ["a", null],
      ["1", null],
    ]);
  });

  test("reads escapes in a legacy charset, and typed characters as they are", () => {
    const { params, findings } = inspect(`${H}/?q=%D3%E1%C7%E3&r=سلام`, { charset: "windows-1256" });
    expect(params.map(({ value }) => value)).toEqual(["سلام", "سلام"]);
    expect(findings.filter(({ severity }) => severity !== "note")).toEqual([]);
  });

  test("unfolds eight levels of nested URLs, and says that it stopped", () => {
    let input = `${H}/0`;
    for (let level = 1; level <= 10; level++) input = `${H}/${level}?next=${encodeURIComponent(input)}`;
    let report = inspect(input);
    while (report.params[0].nested) report = report.params[0].nested;
    expect([report.segments[0].value, report.findings.map(({ code }) => code)]).toEqual(["2", ["nesting-limit"]]);
  });

  test("unfolds a redirect to a path, against the outer origin", () => {
    expect(inspect(`${H}/login?next=%2Fa%3Fb%3D1`).params[0].nested.href).toBe(`${H}/a?b=1`);
  });

  // A Unicode-aware pattern keeps a stack entry for each character that it repeats over.
  test.each([
    ["db://u:", "۱", "x/", "port-invalid"],
    ["db://a,", "ن", ":x/", "port-invalid"],
  ])("survives %s and millions of %s", (start, piece, end, code) => {
    expect(inspect(start + piece.repeat(2 ** 23) + end).findings.map((finding) => finding.code)).toContain(code);
  });

  test("counts what is past the hundredth of a code", () => {
    const { findings, changes, omitted } = inspect(`${H}/${"% /".repeat(150)}`);
    expect([findings.filter(({ code }) => code === "stray-percent").length, changes.length]).toEqual([100, 100]);
    expect(omitted).toEqual({ "stray-percent": 50, "added-escapes": 50, "invalid-URL-unit": 200 });
  });

  test.each([
    ["https://xn--mnchen-3ya.de/%d9%81?q=%E0%A4%B9", "https://münchen.de/ف?q=ह"],
    [`${H}/%D9%85%DB%8C%E2%80%8C%D8%B1%D9%88%D9%85`, `${H}/می\u200Cروم`],
    [`${H}/a%2Fb%20%25%FF%E2%80%AE%E2%80%8B%C2%A0%E2%81%84`, `${H}/a%2Fb%20%25%FF%E2%80%AE%E2%80%8B%C2%A0%E2%81%84`],
    ["https://xn--pple-43d.example/", "https://xn--pple-43d.example/"],
  ])("makes %s readable", (input, readable) => {
    expect(inspect(input).readable).toBe(readable);
  });
});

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
    [":81/#é", "/#%c3%a9", ["port value", "hash spelling"]],
  ])("tells %s from %s", (a, b, expected) => {
    const describe = ({ part, name, index, kind }) =>
      [part, name, index, kind].filter((word) => word !== null).join(" ");
    expect(compare(H + a, H + b).differences.map(describe)).toEqual(expected);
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
