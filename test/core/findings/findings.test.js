import { applyFixes, inspect } from "urlens";
import { expect, test } from "vitest";
import { refusal } from "../../support/refusal.js";
import { alarms, expectOneAlarm, shown, withHost } from "./support.js";

test.each([
  ["missing-scheme-non-relative-URL", "«example.test/page»", "H/page"],
  ["missing-scheme-non-relative-URL", "«//example.test/»", "H/"],
  ["missing-scheme-non-relative-URL", "«192.0.2.1:8080/x»", "https://192.0.2.1:8080/x"],
  ["missing-scheme-non-relative-URL", "«[::1]:8080/»", "https://[::1]:8080/"],
  ["missing-scheme-non-relative-URL", "«مثال.ایران/خانه»", "https://مثال.ایران/خانه"],
  ["missing-scheme-non-relative-URL", "«https//example.test/»", "H/"],
  ["missing-scheme-non-relative-URL", "«git@example.test:team/repo.git»", "ssh://git@example.test/team/repo.git"],
  ["missing-scheme-non-relative-URL", "«/just/a/path»"],
  ["missing-scheme-non-relative-URL", "«me@example.test»"],
  ["host-as-scheme", "«example.test:8080»/x", "H:8080/x"],
  ["host-as-scheme", "«localhost:3000»?a=1", "https://localhost:3000?a=1"],
  ["host-as-scheme", "«user:»pw@example.test/", "https://user:pw@example.test/"],
  ["host-as-scheme", "«user:»12#a@example.test/"],
  ["host-as-scheme", "«user:»123/ab@example.test/"],
  ["host-as-scheme", "«redis:6379»"],
  ["host-as-scheme", "«root:»pw@tcp(db:3306)/app"],
  ["missing-scheme-non-relative-URL", "«index.html»"],
  ["wrapped-url", '«DATABASE_URL="postgres://db/x"»', "postgres://db/x"],
  ["json-escapes", "«https:\\/\\/example.test\\/a?b=1\\u0026c=2»", "H/a?b=1&c=2"],
  ["port-invalid", "postgres://u:«p%40w%40db:5432»/x", "postgres://u:p%40w@db:5432/x"],
  ["password-delimiter", "postgres://db/x?password=«a#b»&n=1", "postgres://db/x?password=a%23b&n=1"],
  ["password-delimiter", "postgres://u:«a/b#c»@db/x", "postgres://u:a%2Fb%23c@db/x", /"\/", "#".*%2F, %23/],
  ["invalid-credentials", "https://«first.last@»example.test/"],
  [
    "double-encoding",
    "H/?u=https«%253A%252F%252Fa.test%253Fn%253Da%252526»b",
    "H/?u=https%3A%2F%2Fa.test%3Fn%3Da%2526b",
  ],
  ["double-encoding", "H/a«%252520»b", "H/a%20b"],
  ["doubled-scheme", "«http://https://»example.test/", "H/"],
  ["port-out-of-range", "H:«70000»/", undefined, /65535/],
  ["port-invalid", "H:«۸۰۸۰»/", "H:8080/"],
  ["port-invalid", "H:«४४३»/", "H:443/"],
  ["port-invalid", "H:«80x»/?to=me@example.test"],
  [
    "password-delimiter",
    "postgres://app:«ab#cd»@db.example.test/main",
    "postgres://app:ab%23cd@db.example.test/main",
    /"#"/,
  ],
  ["password-delimiter", "postgres://app:«12#cd»@db.example.test/main", "postgres://app:12%23cd@db.example.test/main"],
  ["password-delimiter", "mysql://app:«p@s/s?»@db/main", "mysql://app:p%40s%2Fs%3F@db/main"],
  ["password-delimiter", "redis://:«/a%»@db:6379", "redis://:%2Fa%25@db:6379"],
  ["password-delimiter", "https://user:«a\\b»@example.test/", "https://user:a%5Cb@example.test/"],
  ["multiple-at-signs", "postgres://«app:p@ss»@db.example.test/", "postgres://app:p%40ss@db.example.test/"],
  ["host-list", "mongodb://«a.example.test:27017,b.example.test:27017»/d", undefined, /list of hosts/],
  ["host-list", "mongodb://«a.example.test,b.example.test»/d"],
  ["ipv6-zone-id", "http://[fe80::1«%25eth0»]/", undefined, /zone ids/],
  ["ipv6-zone-id", "http://[fe80::1«%1»]:80/"],
  ["unbracketed-ipv6", "http://«2001:db8::1»/", "http://[2001:db8::1]/"],
  ["wrapped-url", "«<H/a>»", "H/a"],
  ["wrapped-url", '«"H/a",»', "H/a"],
  ["wrapped-url", " «“H/a”»", " H/a"],
  ["wrapped-url", "«`H/a>»", "H/a"],
  ["wrapped-url", 'H/a«">»', "H/a"],
  ["encoded-url", "«https%3A%2F%2Fexample.test%2Fitems%3Fq%3D1»", "H/items?q=1"],
  ["encoded-url", "«https%253a%252f%252fexample.test%252f»", "H/"],
  ["encoded-url", "«https%3A//example.test/a%2520b»", "H/a%20b"],
  ["userinfo-as-host", "https://«bank.example.test»@other.example/", undefined, /real host is other\.example/],
  ["userinfo-as-host", "https://«www.bank.test:443»@other.example/"],
  ["invalid-credentials", "https://«first.last:pw@»example.test/"],
  [
    "backslash-host",
    "https://a.example.test«\\»@b.example.test/",
    undefined,
    /host a\.example\.test.*Python and PHP read b\.example\.test/,
  ],
  ["backslash-host", "https://example.test«\\»a", "H/a"],
  ["backslash-host", "https:«\\\\»example.test/", "H/"],
  ["special-scheme-missing-following-solidus", "https:«/»example.test/", "H/"],
  ["mixed-scripts", "https://«\u0430pple».example/", undefined, /Cyrillic and Latin/],
  ["mixed-scripts", "https://www.«xn--pple-43d».example/"],
  ["mixed-scripts", "https://«g\u03BFogle».example/", undefined, /Latin and Greek/],
  ["mixed-scripts", "https://«한か».example/"],
  ["disguised-ipv4", "http://«0xC0.0.2.1»/", "http://192.0.2.1/", /192\.0\.2\.1/],
  ["disguised-ipv4", "http://«3221225985»:81/", "http://192.0.2.1:81/"],
  ["disguised-ipv4", "http://«0300.0.513»/", "http://192.0.2.1/"],
  ["disguised-ipv4", "http://«１９２。0。2。%31»/", "http://192.0.2.1/"],
  ["disguised-ipv4", "http://«[::ffff:c000:201]»/", "http://[::ffff:192.0.2.1]/"],
  ["invisible-character", "H/do«\u200B»cs", "H/docs", /U\+200B ZERO WIDTH SPACE/],
  ["invisible-character", "H/do«%E2%80%8B»cs", "H/docs"],
  ["invisible-character", "H/a«\u202E»gpj.exe", "H/agpj.exe", /RIGHT-TO-LEFT OVERRIDE/],
  ["invisible-character", "H/a«\u200C»b", "H/ab"],
  ["invisible-character", "«\uFEFF»H/", "H/"],
  ["invisible-character", "H/«\u00A0»", "H/"],
  ["invisible-character", "H/a«\r\n»b", "H/ab"],
  ["invisible-character", "https://exam«\u00AD»ple.test/", "H/"],
  ["invisible-character", "H:80«\u200E»/", "H:80/"],
  ["lone-surrogate", "H/«\uD83C»", undefined, /U\+FFFD/],
  ["plus-as-space", "H/?at=2030-01-02T08:00«+»05:30", "H/?at=2030-01-02T08:00%2B05:30"],
  ["plus-as-space", "H/?at=2030-01-02+08%3A00%3A00.5«+»0330", "H/?at=2030-01-02+08%3A00%3A00.5%2B0330"],
  ["plus-as-space", "H/?at=2030-01-02T08«+»05", "H/?at=2030-01-02T08%2B05"],
  ["plus-as-space", "H/?tz=GMT«+»3", "H/?tz=GMT%2B3"],
  ["plus-as-space", "H/?tz=«+»05:30", "H/?tz=%2B05:30"],
  ["plus-as-space", "H/?to=me«+»news%40example.test", "H/?to=me%2Bnews%40example.test"],
  ["plus-as-space", "H/?tel=«+»98+21+5550+1234", "H/?tel=%2B98+21+5550+1234"],
  ["plus-as-space", "H/?d=q83v«+ASN+»Fm/eJ==", "H/?d=q83v%2BASN%2BFm/eJ=="],
  ["plus-as-space", "H/?d=x9KqT2bLw«+»Zr7NcVd4Hs0a", "H/?d=x9KqT2bLw%2BZr7NcVd4Hs0a"],
  ["html-entity", "H/?a=1«&amp;»b=2", "H/?a=1&b=2"],
  ["html-entity", "H/?a=1«&amp;amp;b=2&#038;»c=3", "H/?a=1&b=2&c=3"],
  ["double-encoding", "H/items/a«%2520»b", "H/items/a%20b"],
  ["double-encoding", "H/?q=«%25D9%2581»", "H/?q=%D9%81"],
  ["double-encoding", "H/?u=https«%253A%252F%252F»a.test", "H/?u=https%3A%2F%2Fa.test"],
  ["double-encoding", "H/«%252e%252e»/a"],
  ["stray-percent", "H/?off=30«%»", "H/?off=30%25"],
  ["stray-percent", "H/«%s%»/", "H/%25s%25/"],
  ["stray-percent", "H/?q=«%u0641%u0627»", "H/?q=%D9%81%D8%A7"],
  ["invalid-bytes", "H/?q=«%D3%E1%C7%E3»"],
  ["invalid-bytes", "H/a«%E0%A4»"],
  ["secret-parameter", "H/?access_token=«abc»"],
  ["secret-parameter", "H/?key=«AIza0123456789abcdefg»"],
])("%s in %j", expectOneAlarm);

test.each([
  ["H/?a=1&b=2", []],
  ["H/?tag=a&tag=b", ["repeated-key"]],
  ["H/?a=1&a=2&b.c=3", ["stacks-disagree", "repeated-key"]],
  ["H/?a.b=1", ["stacks-disagree"]],
  ["H/?a[]=1&b[]=2", ["stacks-disagree", "invalid-URL-unit"]],
  ["H/?raw&q=", []],
  ["H/?a=1;b=2", ["stacks-disagree"]],
  ["H/#/list?page=2", []],
  ["H/guide.pdf#page=2", []],
  ["H/#/list?utm_source=a", ["params-in-fragment"]],
  ["H/?a=1#top&b=2", ["params-in-fragment"]],
  ["H/files/annual+report.pdf", ["plus-in-path"]],
  ["https://bucket.s3.amazonaws.com/c++", ["plus-in-path"]],
  ["H/users/undefined", ["missing-value"]],
  ["H/?user_id=null", ["missing-value"]],
  ["H/?parent=null", []],
  ["H/docs/Global_Objects/undefined", []],
  ["H/guide.", ["trailing-punctuation"]],
  ["javascript:void(0)", ["script-url"]],
  ["H/?next=/cart?id=1&tab=2", ["unescaped-nested-url"]],
  ["H/c++/", []],
  ["H/in%2fout", ["encoded-slash"]],
  ["H/#top?utm_source=a", ["params-in-fragment"]],
  ["ssh://git@example.test/repo", ["invalid-credentials"]],
])("%s draws only the notes %j", (input, codes) => {
  expect(shown(input).map(({ code, severity }) => [code, severity])).toEqual(codes.map((code) => [code, "note"]));
});

test.each([
  "H/می\u200Cخواهم?q=نیم\u200Cفاصله",
  `H/${encodeURIComponent("کتاب\u200Cها")}`,
  "H/क्\u200Dष/क्\u200Cष",
  "https://क्\u200Dष.example.test/",
  "https://ひらがなカタカナ漢字abc.example.test/",
  "https://삼성電子sds.example.test/",
  "https://пример-1.example.test/",
  "https://مثال۱۲.example.test/",
  "H/👨\u200D👩\u200D👧/❤\uFE0F/1\uFE0F\u20E3?q=東京\u3000駅",
  "H/?q=red+shoes&t=The+Lord+Of+The+Rings&m=iPhone+15+ProMax+256GB&e=1+1=",
  "H/?at=2030-01-02+08:00&open=09:00+to+17:00&q=contact+me%40example.test",
  "H/?to=me%2Bnews@example.test&tel=%2B98+21+5550+1234",
  "mailto:a@example.test?cc=me+news@example.test",
  "H:8443/@user/a@b?to=me@example.test",
  "http://localhost:3000/node_modules/@scope/pkg@1.2.3/index.js",
  `H/?next=${encodeURIComponent("https://other.test/a%20b?q=%D9%81&u=https%3A%2F%2Fthird.test")}`,
  `H/?next=${encodeURIComponent("/a%20b")}&off=100%25de&q=50%25`,
  'H/?q="exact"&r=<b>',
  "H/?key=colour&code=DE&sid=12",
  "http://192.0.2.1./",
  "H/PDF%E2%80%8C%D9%87%D8%A7/90\u200Cها",
  "H/?q=contact+me@example.test&hours=09:00+12:00&t=meeting+10:30+11:30",
  "H/?token=ETH&signature=false",
  "tel:911",
  "data:image/png,%89PNG",
])("%j draws no warning", (input) => {
  expect(alarms(input)).toEqual([]);
});

test("the fix for a bracket takes in its partner", () => {
  expect(shown("H/?sort[by]=a").at(-1).fix).toBe(withHost("H/?sort%5Bby%5D=a"));
});

test.each([
  ["H/a b c d", "H/a%20b%20c%20d"],
  ['H/?f={"a":"b c"}', "H/?f=%7B%22a%22:%22b%20c%22%7D"],
  ["H/a\\b\\c", "H/a/b/c"],
  ["H/5%/?a=6%&b=7%", "H/5%25/?a=6%25&b=7%25"],
  ["H/a\u200Bb/c\u202Ed", "H/ab/cd"],
  ["H/a%2520b?q=c%2520d", "H/a%20b?q=c%20d"],
  [`H/${"a ".repeat(300)}b`, `H/${"a%20".repeat(300)}b`],
])("one habit in %j is one finding, with one fix for all its places", (input, fix) => {
  expect(shown(input).map((finding) => finding.fix)).toEqual([withHost(fix)]);
});

test("a message names no character of a secret, and masking leaves its words whole", () => {
  for (const input of ["H/?token=a|b", "H/?token=a\u200Bb", "H/a b?token=abc&q=c d"]) {
    const words = (options) => inspect(withHost(input), options).findings.map(({ message }) => message);
    expect(words({ redact: true })).toEqual(words());
    expect(words().join()).not.toMatch(/\||200B/);
  }
});

test.each(["file://C|/x", "H:99999/?a=5%", "https://exa mple.test/a b"])(
  "%s has no fix, since none would parse",
  (input) => {
    expect(inspect(withHost(input)).findings.filter(({ fix }) => fix !== undefined)).toEqual([]);
  },
);

test("applyFixes applies all fixes of the named codes, also past the hundredth", () => {
  expect(applyFixes(withHost(`H/${"%/".repeat(150)}a b`), ["stray-percent"])).toBe(
    withHost(`H/${"%25/".repeat(150)}a b`),
  );
  expect(refusal(() => applyFixes(withHost(`H/${"%/".repeat(100_001)}`), ["stray-percent"])).code).toBe(
    "too-many-fixes",
  );
  for (const codes of [["nope"], "html-entity"])
    expect(refusal(() => applyFixes("a", codes)).code).toBe("unknown-code");
  expect(applyFixes("<example.test/a>", ["wrapped-url", "missing-scheme-non-relative-URL"])).toBe(withHost("H/a"));
});
