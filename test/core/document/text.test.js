// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the documents hold placeholders
import { findUrls } from "urlens";
import { describe, expect, test } from "vitest";
import { readShared } from "../../support/shared-data.js";
import { expectMarked } from "./marks.js";

describe.each(["text", "log"])("prose, read as %s", (syntax) => {
  test.each([
    "Old map (⸠H/Bridge_(steel)⸡).",
    "⸠H/guide⸡, then retry",
    "⸠H/راهنما⸡، سپس",
    "⸠H/किताब⸡।",
    "见⸠H/路径⸡。 请访问⸠H⸡，然后⸠H⸡获取，⸠H⸡。好",
    "نشانی ما⸠H/help⸡",
    "«⸠H/راهنما⸡»را و \u2066⸠H/a⸡\u2069",
    "curl -s '⸠H/a?b=1&c=2⸡' -o x",
    "curl '⸠H/?f=(a=1)⸡' <⸠H/a)b⸡> `⸠H/a⸡`s **⸠H/b⸡** |⸠H/c⸡|d|",
    '{"a":"see ⸠H/y⸡","b":[\'at ⸠H/z⸡\',\'c\']}',
    '⸠H/?q={"a":1}&b="c"⸡ ⸠H/l\'eau⸡ ⸠H⸡\'s',
    "<td>⸠H/a⸡</td>⸠H/b⸡<br>⸠H/c⸡<img src=x>",
    "\x1b[4;32m⸠H/a⸡\x1b[0m \\x1b[1m⸠H/b⸡\\x1b[0m \x1b[1m⸠mailto:a@example.test⸡",
    'print("a\\n⸠H/a⸡\\n")',
    "Done.⸠H/a⸡ -⸠H/b⸡ 1.⸠H/c⸡ u%3D⸠H/d⸡",
    "⸠H/a⸡,⸠H/b⸡;⸠H?u=H/c,H/d⸡ ⸠H⸡,200,ok",
    "⸠H/web/2030/H/a⸡",
    "⸠H:70000/⸡ ⸠H:port/a⸡ ⸠http://[::1]:80/⸡ ⸠https://a.example\\@b.example/⸡ ⸠https:/example.test⸡",
    "⸠hxxps://login[.]other[.]example/a⸡ ⸠https://bank.example∕login.other.example/⸡ ⸠https://*.example.test⸡",
    "⸠git+ssh://git@h:2222/a.git@main⸡ ⸠com.example.app://cb⸡ ⸠file:///tmp/a⸡ ⸠s3://bucket/key⸡.",
    "⸠mailto:a@example.test?subject=Hi⸡, ⸠tel:+1-555-0100⸡, ⸠urn:isbn:0451450523⸡, ⸠magnet:?xt=urn:btih:a⸡.",
    "⸠data:image/png;base64,iVBOR+/w==⸡ ⸠data:,Hi⸡ \"⸠data:image/svg+xml,<svg fill='#fff'/>⸡\" ⸠javascript:alert(1)⸡",
    "⸠jdbc:oracle:thin:@db:1521/x⸡ ⸠jdbc:mysql://(host=h,password=s)/db⸡ ⸠blob:H/1⸡",
    "⸠postgresql://u:p@h1:5432,h2:5432/db⸡ ⸠postgresql://u:p@/db?host=/run/pg⸡",
    '⸠jdbc:sqlserver://db:1433;user=app;password=a)b"c<;encrypt=true⸡',
    "(⸠jdbc:sqlserver://db;password={a b}}c}⸡)",
    '["⸠redis://cache:6379⸡","bob@example.test"] (⸠http://web:3000⸡),bob@example.test',
    'psql "⸠postgres://app:a b@db/main⸡" -c "select 1"',
    "⸠https://${HOST}:${PORT}/v1⸡ ⸠H/users/{id}⸡ ⸠H/{{ page }}⸡ ⸠H/bot<token>/a⸡ ⸠H/?k=<your key>⸡ ⸠H{/a}{?b,c}⸡",
    "${API:-⸠H/v1⸡} $(curl ⸠H/$(uname -s)⸡)",
    "⸠H/a⸡\r\n⸠H/b⸡\r\n",
    "note:later 10:30 std::vector image: ghcr.io/org/app@sha256:abcd",
    "data:1 metadata:text/x,y tel:home mailto: C://Users https:// https://... example.com",
  ])("%s", (marked) => expectMarked(marked, { syntax }));

  test.each([..."!\"#$%&'()*+,./:;<=>?@[\\]^`{|}~"])("a password with %s stays whole", (mark) => {
    expectMarked(`to ⸠postgres://app:ab${mark}cd@db.example.test/main⸡, then`, { syntax });
    expectMarked(`(⸠https://app:${mark}ab${mark}@example.test/⸡)`, { syntax });
    expectMarked(`to ⸠jdbc:sqlserver://db;password=ab${mark}cd;encrypt=true⸡.`, { syntax });
  });
});

test.each([
  "See ⸠example.com/a?u=H/b⸡ and ⸠H/c⸡, or...⸠example.org:8080⸡.",
  "访问⸠example.com⸡获取",
  "index.html src/main.py 1.2.3 bob.co@example.com e.g. snake_case.io",
])("bare: %s", (marked) => expectMarked(marked, { bare: true }));

test("a full stop inside quotes is the sentence's in prose, and the URL's in a log", () => {
  expectMarked('He said "⸠H/a⸡."', { syntax: "text" });
  expectMarked('200 "⸠H/a.⸡" "curl"', { syntax: "log" });
});

test("what is found is plain data", () => {
  expect(findUrls("at a1://b")).toStrictEqual([{ url: "a1://b", span: { start: 3, end: 9 } }]);
});

const detectionTest = readShared("unicode/LinkDetectionTest.txt");

test.skipIf(!detectionTest)("Unicode's LinkDetectionTest.txt", () => {
  const hasMailbox = (line) => /^[^/]*@/.test(line);
  const lines = detectionTest.split("\n").filter((line) => line.trim() && !line.startsWith("#") && !hasMailbox(line));
  expect(lines.length).toBeGreaterThanOrEqual(313);
  for (const line of lines) {
    // The one departure: a URL with a scheme is found even if it is broken or holds credentials.
    const marked = line.includes("⸠") ? line : line.replace(/http:\/\/\S*[^\s.]/, "⸠$&⸡");
    expectMarked(marked, { bare: true }, false);
  }
});

test.each([
  (token) => `postgres://app:${token}@db.example.test/main`,
  (token) => `jdbc:sqlserver://db;password=${token};encrypt=true`,
  (token) => `jdbc:sqlserver://db;password={${token} x};encrypt=true`,
])("a token of 2,000 characters is found whole in connection string %#", (write) => {
  const url = write("aB3)x/9+>Q".repeat(200));
  expect(findUrls(`tried ${url}, twice`).map((found) => found.url)).toEqual([url]);
});

test.each(["h.test", "a-longer-name.test"])("an = in the text behind a URL does not move its end, on %s", (host) => {
  const found = findUrls(`https:\\/\\/h\`https://${host}/"?=@`);
  expect(found.at(-1).url).toBe(`https://${host}/`);
});

test.each(["redis://:)a@cache", "redis://a<b@cache"])(
  "%s is found whole, though prose would end in its login",
  (url) => {
    expect(findUrls(`see ${url} now`).map((found) => found.url)).toEqual([url]);
  },
);
