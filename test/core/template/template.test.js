import { formUrl, parse, parseQuery, query, url } from "urlens";
import { expect, test } from "vitest";
import { refusal } from "../../support/refusal.js";

const H = "https://example.test";

test.each([
  [() => url`${H}/items/${"a/b"}/edit?q=${"a b&c"}#${"x y"}`, `${H}/items/a%2Fb/edit?q=a%20b%26c#x%20y`],
  [() => formUrl`${H}/${"a b"}?${"a b"}=${"c+d"}`, `${H}/a%20b?a+b=c%2Bd`],
  [() => url`${H}/${""}/x?q=${""}`, `${H}//x?q=`],
  [() => url`${H}/${0}/${false}/${1n}`, `${H}/0/false/1`],
  [() => url`${H}/file${"."}txt`, `${H}/file.txt`],
  [() => url`${H}/${["a", "b/c"]}/d`, `${H}/a/b%2Fc/d`],
  [() => url`${H}/a/${[]}/b`, `${H}/a/b`],
  [() => url`${H}/?x=1&${{ tag: ["a", "b"], "a=": "" }}`, `${H}/?x=1&tag=a&tag=b&a%3D=`],
  [() => url`${H}/?${[["a", 1]]}&${new Map([["b", 2]])}&${parseQuery("c=3")}`, `${H}/?a=1&b=2&c=3`],
  [() => url`${H}/?${{ href: "x" }}`, `${H}/?href=x`],
  [() => url`${H}/?a=${undefined}&${undefined}&${{ b: undefined }}&${query({})}#f`, `${H}/#f`],
  [() => url`${H}/?a=1&b=${undefined}&c=${new Date(0)}`, `${H}/?a=1&c=1970-01-01T00%3A00%3A00.000Z`],
  [() => url`${H}/?${{ a: { b: 1 } }}&c%20d=${{ "e f": [2] }}`, `${H}/?a%5Bb%5D=1&c%20d%5Be%20f%5D=2`],
  [() => url`${H}/?x&${query({ a: ["b,", "c d"] }, { lists: "comma" })}`, `${H}/?x&a=b%2C,c%20d`],
  [() => url`${H}/?state=${query({ a: "b c" })}`, `${H}/?state=a%3Db%2520c`],
  [() => formUrl`${H}/?${query({ a: "b c%20" })}`, `${H}/?a=b+c%2520`],
  [() => url`${H}/?${{}}#f`, `${H}/#f`],
  [() => url`${H}/?tag=${["a", "b"]}&n=1`, `${H}/?tag=a&tag=b&n=1`],
  [() => url`${H}/?q=${"a"} ${""}`, `${H}/?q=a%20`],
  [() => url`${H}/?next=${new URL(`${H}/?a=%20`)}`, `${H}/?next=https%3A%2F%2Fexample.test%2F%3Fa%3D%2520`],
  [() => url`${`${H}/v1/`}/users/${7}`, `${H}/v1/users/7`],
  [() => url`${parse(`${H}/v1`)}/users`, `${H}/v1/users`],
  [() => url`${`${H}/v1/`}${"a/b"}`, `${H}/v1/a%2Fb`],
  [
    () => url`postgres://${"a@b"}:${"p#/%41"}@${"db.test"}:${5432}/main`,
    "postgres://a%40b:p%23%2F%2541@db.test:5432/main",
  ],
  [() => url`https://${"München"}.de/`, "https://xn--mnchen-3ya.de/"],
  [() => url`https://api${2}.example.test/`, "https://api2.example.test/"],
  [() => url`http://${"::1"}:${80}/`, "http://[::1]/"],
  [() => url`http://[${"::1"}]/`, "http://[::1]/"],
  [() => url`mailto:${"a?b"}@example.test?subject=${"a b"}`, "mailto:a%3Fb@example.test?subject=a%20b"],
])("builds %#", (build, href) => {
  expect(build().href).toBe(href);
});

test.each([
  [2, () => url`${H}/items/${".."}/edit`],
  [3, () => url`${H}/${"."}${"."}/`],
  [2, () => url`${H}/%2e${""}/`],
  [2, () => url`${H}/${["a", "."]}`],
  [2, () => url`${H}/${"a"}/../b`],
  [2, () => url`${H}/%${"41"}`],
  [2, () => url`${H}/?q=%4${"1"}`],
  [2, () => url`${H}/${undefined}`],
  [2, () => url`${H}/?q=${null}`],
  [3, () => url`${H}/${1}#${Number.NaN}`],
  [2, () => url`${H}/?q=a${undefined}`],
  [2, () => url`${H}/?${{ a: Number.NaN }}`],
  [2, () => url`${H}/?a=${[{ b: 1 }]}`],
  [2, () => url`${H}/a${query({ b: 1 })}`],
  [2, () => url`${H}/?${["a", "b"]}`],
  [2, () => url`${H}/?${new Date(0)}`],
  [2, () => url`${H}/x${["a"]}`],
  [2, () => url`${H}/?a&${""}`],
  [2, () => url`${H}/${"\uD83C"}${"\uDF89"}`],
  [1, () => url`${"example.test"}/a`],
  [1, () => url`${`${H}/?a=1`}/b`],
  [1, () => url`${`${H}/#f`}?b=1`],
  [1, () => url`${H}${".evil.test"}`],
  [1, () => url`http${"s"}://example.test/`],
  [1, () => url`https://${"evil.test/"}.example.test/`],
  [1, () => url`https://${"a@evil.test"}/`],
  [1, () => url`https://${"a.test:81"}/`],
  [1, () => url`https://${""}/evil.test`],
  [1, () => url`https://${"evil.test。a"}.example.test/`],
  [1, () => url`https://${"0x7f.1"}/`],
  [1, () => url`https://example.test${".evil.test"}/`],
  [1, () => url`https://example.test${"/path"}`],
  [1, () => url`https://example.test:${"80@evil.test"}/`],
  [1, () => url`https://example.test:${70000}/`],
  [1, () => url`foo:/${""}/evil.test`],
])("refuses hole %i (%#)", (hole, build) => {
  const { code, message } = refusal(build);
  expect([code, message.slice(0, 7)]).toEqual(["invalid-hole", `Hole ${hole} `]);
});

test("refuses a call that is no template, since its values are already mixed in", () => {
  expect(refusal(() => url(`${H}/a`)).code).toBe("not-a-template");
});

test("refuses an indented line, whose spaces would join the value before it", () => {
  const build = () => url`${H}/?q=${"a"}
    &b=1`;
  expect(refusal(build).code).toBe("not-a-template");
});

test("names the hole and the path to a value that cannot be written", () => {
  expect(refusal(() => url`${H}/?filter=${{ age: Number.NaN }}`).message).toMatch(
    /^Hole 2 .* filter\[age\], which is NaN/,
  );
});

test("points a template without a scheme to relative", () => {
  const { code, message } = refusal(() => url`/users/${1}`);
  expect([code, message.includes("relative`")]).toEqual(["missing-scheme-non-relative-URL", true]);
});

test.each([
  [() => formUrl`mailto:a@b.test?s=${"a b"}`, "s=a%20b"],
  [() => formUrl`${"MAILTO:a@b.test"}?${{ s: "a b" }}`, "s=a%20b"],
  [() => formUrl`postgres://db/x?${query({ s: "a b" })}`, "s=a%20b"],
  [() => formUrl`s3://bucket/k?s=${"a b"}`, "s=a%20b"],
  [() => formUrl`myapp://cb?s=${"a b"}`, "s=a+b"],
])("formUrl writes a plus only where it is a space: %s", (build, written) => {
  expect([build().search, build().params.get("s")]).toEqual([`?${written}`, "a b"]);
});

test("escapes a value even for a reader that decodes none, and Url reads it back", () => {
  const [key, login] = [url`s3://bucket/${"my report.pdf"}`, url`jdbc:mariadb://db/x?password=${"a@b!"}`];
  expect([key.href, key.segments]).toEqual(["s3://bucket/my%20report.pdf", ["my report.pdf"]]);
  expect([login.search, login.params.get("password")]).toEqual(["?password=a%40b%21", "a@b!"]);
});
