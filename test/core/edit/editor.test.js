import { edit, parse } from "urlens";
import { expect, test } from "vitest";
import { refusal } from "../../support/refusal.js";

const withHost = (text) => text.replace(/^( ?)H(?!T)/, "$1https://example.test");
const run = (input, [method, ...args]) => String(edit(withHost(input))[method](...args));

test.each([
  ["H/f?n=a%20b&p=~/x&drop=1&sig=k", ["removeParam", "drop"], "H/f?n=a%20b&p=~/x&sig=k"],
  ["H/?raw&b=", ["appendParam", "c", "1"], "H/?raw&b=&c=1"],
  ["H/?q=%93%8C%8B%9E&n=1", ["setParam", "n", "2"], "H/?q=%93%8C%8B%9E&n=2"],
  ["HTTPS://Example.test:443/a?q=a%20b", ["appendSegment", "x/y"], "HTTPS://Example.test:443/a/x%2Fy?q=a%20b"],
  [
    "mailto:box@example.test?subject=two%20words",
    ["appendParam", "body", "a b"],
    "mailto:box@example.test?subject=two%20words&body=a%20b",
  ],
  ["H/?a=1#/list?page=2", ["appendParam", "b", "2"], "H/?a=1&b=2#/list?page=2"],
  ["H#/list?page=2", ["setParam", "page", 3], "H?page=3#/list?page=2"],
  ["H/?%FF=1&%FE=2", ["removeParam", "\uFFFD"], "H/?%FF=1&%FE=2"],
  ["H/?%FF=1&%EF%BF%BD=2", ["removeParam", "\uFFFD"], "H/?%FF=1"],
  ["H/?a=1 &b=2", ["removeParam", "b"], "H/?a=1 &"],
  ["H/a ?b=2", ["removeParam", "b"], "H/a ?"],
  ["H/?b=1 &a=2", ["sortParams"], "H/?a=2&b=1 &"],
  [" H/?a=1 \n", ["appendParam", "b", ""], " H/?a=1&b= \n"],
  ["H/?sig=a%2fb~c%20d&flag&&x=1&y=%", ["setParam", "x", "2"], "H/?sig=a%2fb~c%20d&flag&&x=2&y=%"],
  ["H/?%61+b=c+%7e", ["setParam", "a b", "c ~"], "H/?%61+b=c+%7e"],
  ["H/?flag", ["setParam", "flag", ""], "H/?flag="],
  ["H/?t=a&n=1&t=b", ["setParam", "t", "c"], "H/?t=c&n=1"],
  ["H/?t=a&n=1&t=b", ["setParam", "t", "c", { occurrence: 1 }], "H/?t=a&n=1&t=c"],
  ["H/?t=a&n=1&t=b", ["removeParam", "t", { occurrence: -2 }], "H/?n=1&t=b"],
  ["H/?t=a+b&n&t", ["renameParam", "t", "a&b"], "H/?a%26b=a+b&n&a%26b"],
  ["H/?a=1#f", ["removeParam", "a"], "H/#f"],
  ["H/?a=x+y&b=2&c", ["removeParam", (_name, value, index) => value === "x y" || index === 2], "H/?b=2"],
  ["H/?b=2&%61=3&&a=1", ["sortParams"], "H/?%61=3&a=1&&b=2"],
  ["H/?%FF=1&%FE=2", ["setParamAt", 1, { value: "x" }], "H/?%FF=1&%FE=x"],
  ["H/?a&b&c", ["moveParam", 0, -1], "H/?b&c&a"],
  ["/a?b=1", ["setParam", "b", "é"], "/a?b=%C3%A9"],
  ["//a/b", ["setParam", "c", "1"], "//a/b?c=1"],
  ["/a", ["set", "fragment", "x y"], "/a#x%20y"],
  ["H", ["appendSegment", "a"], "H/a"],
  ["H/a/", ["appendSegment", "b"], "H/a/b"],
  ["H/a/..", ["appendSegment", "b"], "H/a/../b"],
  ["foo://host?q", ["appendSegment", "a"], "foo://host/a?q"],
  ["H/a/./x/../b", ["setSegment", 1, "%2e"], "H/a/./x/../%252e"],
  ["H/%7e", ["setSegment", -1, "~"], "H/%7e"],
  ["H/a /b", ["removeSegment", 1], "H/a%20"],
  ["H/a/%2f/c?q", ["moveSegment", 1, 0], "H/%2f/a/c?q"],
  ["H/", ["set", "password", "x%41y"], "https://:x%2541y@example.test/"],
  ["https://u:p@Example.test", ["set", "password", ""], "https://u@Example.test"],
  ["https://u:p@Example.test", ["set", "username", "a@b"], "https://a%40b:p@Example.test"],
  ["https://u@Example.test", ["set", "username", ""], "https://Example.test"],
  ["HTTP://Example.test:80/%7e", ["set", "scheme", "https"], "https://Example.test:80/%7e"],
  ["HTTP://Example.test/", ["set", "hostname", "example.TEST"], "HTTP://Example.test/"],
  ["H:443/", ["set", "hostname", "München.de"], "https://xn--mnchen-3ya.de:443/"],
  ["H/", ["set", "hostname", "::1"], "https://[::1]/"],
  ["H:443/", ["set", "port", ""], "H/"],
  ["H:0443/", ["set", "port", "443"], "H:0443/"],
  ["H/a #b", ["set", "fragment", ""], "H/a%20"],

  ["H/?a=1", ["setParam", "a", 2, { ifAbsent: true }], "H/?a=1"],
  ["H/?a=1", ["setParam", "b", 2, { ifAbsent: true }], "H/?a=1&b=2"],
  ["H/?a=1", ["setParam", "a", null], "H/?a"],
  ["H/?a=1", ["appendParam", "b c", null], "H/?a=1&b%20c"],
  ["H/?a=1", ["setParamAt", 0, { name: "b", value: null }], "H/?b"],
  ["H/a?%7e#f", ["set", "path", "b c/%2F/?#\\ی"], "H/b%20c/%2F/%3F%23%5C%DB%8C?%7e#f"],
  ["H?q", ["set", "path", ""], "H/?q"],
  ["mailto:a@b?cc=c", ["set", "path", "x@y"], "mailto:x@y?cc=c"],
  ["H/%7e?a#f", ["set", "query", "?b=1 2&c=%26#"], "H/%7e?b=1%202&c=%26%23#f"],
  ["H/?a#f", ["set", "query", ""], "H/#f"],

  ["H/?t=%61&n=1&t=b", ["setParams", { t: ["a", "c", "d"], m: null }], "H/?t=%61&n=1&t=c&t=d&m"],
  ["H/?t=a&n=1&t=b", ["setParams", { t: [], n: undefined }], "H/?n=1"],
  ["H/?f[a]=1&x&f[b]=2", ["setParams", { f: { a: 3 } }], "H/?f[a]=3&x"],
  ["H/?id=1", ["setParams", { id: ["a,b", 2] }, { lists: "comma" }], "H/?id=a%2Cb,2"],
  ["H/", ["setParams", new Map([["at", new Date(0)]])], "H/?at=1970-01-01T00%3A00%3A00.000Z"],

  ["../a/b?x=%7e", ["setSegment", 0, "c/d"], "../c%2Fd/b?x=%7e"],
  ["a.png", ["setParam", "v", 2], "a.png?v=2"],
  ["my file.pdf", ["setParam", "v", 2], "my file.pdf?v=2"],
  ["img/a b", ["setParam", "v", 2], "img/a b?v=2"],
  ["my page?v=1", ["setParam", "v", 2], "my page?v=2"],
  ["{{ page }}", ["setParam", "v", 2], "{{ page }}?v=2"],
  [" page ", ["setParam", "v", 2], " page?v=2 "],
  ["#top", ["setParam", "v", 2], "?v=2#top"],
  ["", ["appendSegment", "a:b"], "a%3Ab"],
  ["a/b:c", ["removeSegment", 0], "./b:c"],
  ["a//other.test", ["removeSegment", 0], ".//other.test"],
  ["a?q", ["removeSegment", 0], "./?q"],
  ["a/b?q", ["set", "path", "../c"], "../c?q"],
  [" a/b?q", ["set", "path", "/c"], " /c?q"],
  ["/a/b?q", ["set", "path", "c"], "/c?q"],

  ["mailto:a@b?subject=C++", ["setParam", "subject", "C++"], "mailto:a@b?subject=C++"],
  ["mailto:a@b?subject=a+b", ["setParam", "subject", "a b"], "mailto:a@b?subject=a%20b"],
  ["mailto:a@b?x+y=1&z=+", ["removeParam", (name, value) => name === "x y" || value === "+"], "mailto:a@b?x+y=1"],
  ["s3://bucket/a#1?", ["appendSegment", "100% کتاب.txt"], "s3://bucket/a#1?/100% کتاب.txt"],
  ["s3://bucket/a%20b/../c", ["setSegment", 0, "a b"], "s3://bucket/a b/../c"],
  ["s3://bucket", ["set", "path", "/a b/%"], "s3://bucket/a b/%"],
])("%j, %j", (input, call, expected) => {
  expect(run(input, call)).toBe(withHost(expected));
});

test.each([
  ["H/", ["set", "port", "80x80"], "invalid-value"],
  ["H/", ["set", "port", "65536"], "invalid-value"],
  ["H/", ["set", "hostname", "a.test/b"], "invalid-value"],
  ["H/", ["set", "hostname", "a.test:81"], "invalid-value"],
  ["H/", ["set", "hostname", "0x7f.1"], "invalid-value"],
  ["H/", ["set", "hostname", ""], "invalid-value"],
  ["H/", ["set", "scheme", "ht tp"], "invalid-value"],
  ["H/", ["setParam", "a", undefined], "invalid-value"],
  ["H/", ["setParam", "a", "\uD83C"], "lone-surrogate"],
  ["H/", ["set", "constructor", "a"], "unknown-part"],
  ["H/a", ["setSegment", 0, ".."], "dot-segment"],
  ["H/a", ["setSegment", 1, "b"], "no-such-index"],
  ["H/?a=1", ["setParam", "a", "2", { occurrence: 1 }], "no-such-index"],
  ["mailto:a@b", ["appendSegment", "c"], "no-such-part"],
  ["//cdn.example.test/a", ["removeSegment", 0], "no-such-part"],
  ["foo://app:12#cd@db/main", ["set", "password", "new"], "edit-changes-meaning"],
  ["foo://c#:pw@db/main", ["set", "username", "eve"], "edit-changes-meaning"],
  ["http://CORP\\bob:pw@proxy.test/", ["set", "username", "eve"], "edit-changes-meaning"],
  ["file:///a", ["set", "port", "1"], "no-such-part"],
  ["/a", ["set", "hostname", "b"], "no-such-part"],
  ["mailto:a@b", ["set", "scheme", "https"], "edit-changes-meaning"],
  ["foo://h/a\\b", ["set", "scheme", "https"], "edit-changes-meaning"],
  ["foo:/a/b", ["setSegment", 0, ""], "edit-changes-meaning"],
  ["git@example.test:a/b", ["sortParams"], "missing-scheme-non-relative-URL"],
  ["not a url", ["setParam", "a", "1"], "missing-scheme-non-relative-URL"],
  ["Is it a URL? No.", ["setParam", "a", "1"], "missing-scheme-non-relative-URL"],
  ["H:70000/", ["sortParams"], "port-out-of-range"],
  ["/go//other.test/x", ["removeSegment", 0], "edit-changes-meaning"],
  ["/go/\\other.test/x", ["removeSegment", 0], "edit-changes-meaning"],
  ["/go/other.test", ["setSegment", 0, ""], "edit-changes-meaning"],
  ["/other.test//x", ["moveSegment", 1, 0], "edit-changes-meaning"],
  ["/a", ["set", "path", "//other.test"], "edit-changes-meaning"],
  ["a", ["set", "path", "//other.test"], "edit-changes-meaning"],
  ["/\\cdn.example.test/a", ["removeSegment", 0], "no-such-part"],
  ["H/", ["set", "path", "/100%"], "malformed-escape"],
  ["H/", ["setParam", "", null], "invalid-value"],
  ["H/", ["setParams", "a=1"], "invalid-data"],
  ["H/", ["setParams", { a: [{ b: 1 }] }], "invalid-data"],
  ["s3://bucket/a", ["appendSegment", "b/c"], "invalid-value"],
  ["s3://bucket/a", ["set", "fragment", "b"], "no-such-part"],
])("%j, %j is refused", (input, call, code) => {
  expect(refusal(() => run(input, call)).code).toBe(code);
});

test("an editor is not changed by its edits", () => {
  const editor = edit(parse("https://example.test/?a=1"), { form: true });
  expect(JSON.stringify([editor.setParam("a", "x y"), editor])).toBe(
    '["https://example.test/?a=x+y","https://example.test/?a=1"]',
  );
});

test.each([
  ["urlens", parse("https://example.test/a")],
  ["the runtime", new URL("https://example.test/a")],
  ["an editor", edit("https://example.test/a")],
])("takes a URL object of %s", (_, link) => {
  expect(edit(link).setParam("b", 1).href).toBe("https://example.test/a?b=1");
});

test("the form convention is not used where a plus is a plus", () => {
  expect(edit("mailto:a@b", { form: true }).setParam("subject", "a b").href).toBe("mailto:a@b?subject=a%20b");
});

test("ignoreCase matches names in any case, and keeps their spelling", () => {
  const link = edit("/?Page=1&PAGE=2&%C3%89=3", { ignoreCase: true });
  expect(link.setParam("page", 5).href).toBe("/?Page=5&%C3%89=3");
  expect(link.removeParam("é").href).toBe("/?Page=1&PAGE=2");
  expect(link.renameParam("page", "p").href).toBe("/?p=1&p=2&%C3%89=3");
  expect(link.setParams({ page: 5 }).href).toBe("/?Page=5&%C3%89=3");
});

test("refuses what is past its limits", () => {
  const longPath = edit("/a".repeat(1_000_001));
  expect(refusal(() => longPath.setSegment(0, "b")).code).toBe("input-too-long");
  expect(longPath.setParam("b", 1).href.slice(-6)).toBe("/a?b=1");
  expect(refusal(() => edit(`jdbc:sqlserver://db${";a=1".repeat(20_000)}`).sortParams()).code).toBe("input-too-long");
});

test.each(["data:text/html,<a href=/?z=1&a=2&utm_source=x", " JavaScript:a?z&b:c"])(
  "clean-ups leave the content of %j",
  (text) => {
    expect(edit(text).sortParams().removeTracking().href).toBe(text);
  },
);
