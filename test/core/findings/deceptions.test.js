import { inspect } from "urlens";
import { describe, expect, test } from "vitest";
import { readingOf, visitUrls } from "../../../src/core/document/find.ts";
import { checkUrl } from "../../../src/core/report/check.ts";
import { lintUrl } from "../../../src/core/report/lint.ts";

describe("embedded-domain", () => {
  const found = (host) => checkUrl(`https://${host}/`).filter(({ code }) => code === "embedded-domain");

  test.each([
    ["www.bank.com.secure-login.example", "www.bank.com", "secure-login.example", "warning"],
    ["shop.co.jp.x7.example", "shop.co.jp", "x7.example", "warning"],
    ["tax.gov.uk.refund.example", "tax.gov.uk", "refund.example", "warning"],
    ["login.bank.com.a.b.other.co.uk", "login.bank.com", "other.co.uk", "warning"],
    ["bank.com.someone.github.io", "bank.com", "someone.github.io", "warning"],
    ["bank.example.test.other.example", "bank.example.test", "other.example", "warning"],
    ["www.bank.com-login.example", "www.bank.com", "com-login.example", "warning"],
    ["bank.com.my.example", "bank.com", "my.example", "warning"],
    ["bank.com.zz.other.example", "bank.com", "other.example", "warning"],
    ["www.bank.de.other.example", "www.bank.de", "other.example", "note"],
  ])("%s starts like %s, and is %s", (host, imitated, site, severity) => {
    expect(found(host)).toMatchObject([
      { severity, args: { imitated, site }, span: { start: 8, end: 8 + host.indexOf(".", imitated.length) } },
    ]);
  });

  test.each([
    "www.bank.com",
    "www.bank.com.",
    "www.bank.com.au",
    "a.b.shop.co.jp",
    "www.net.uni.example",
    "web.media.uni.example",
    "docs.aws.shop.example",
    "api.test.shop.example",
    "www.com-magazine.example",
    "www.bank.com.s3.amazonaws.com",
    "bank.com.cdn.bank.com",
    "bank.com.au.cdn.bank.com.au",
    "api.go.de.shop.example",
  ])("%s has none", (host) => expect(found(host)).toEqual([]));

  test("an empty label hides nothing", () => {
    expect(found("www.bank.com..other.example")).toHaveLength(1);
  });

  test("another spelling of the host hides nothing", () => {
    expect(inspect("https://WWW.Bank.COM。other.example/").findings.map(({ code }) => code)).toContain(
      "embedded-domain",
    );
  });
});

describe("link-text-host", () => {
  function found(text, syntax) {
    const all = [];
    visitUrls(text, readingOf(text, { syntax }), (occurrence) => all.push(...lintUrl(occurrence)));
    return all.filter(({ code }) => code === "link-text-host");
  }
  const OTHER = "https://other.example/";
  const safeLinks = (link) => `https://a.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}`;

  test.each([
    ["html", `<a href="${OTHER}">https://bank.example.test/</a>`, "example.test"],
    ["html", `<A title="a>b" HREF=${OTHER} alt='>'>\n <b>www.</b>bank&#46;com </A>`, "bank.com"],
    ["html", `<a href="${OTHER}">Sign in at https://bank.com.</a>`, "bank.com"],
    ["html", `<a href="${OTHER}">bank\u200b.co.uk/login</a>`, "bank.co.uk"],
    ["html", `<a href="${OTHER}">https://bank.com/a/long/pa…</a>`, "bank.com"],
    ["html", '<a href="//other.example/bank.com">https://bank.com</a>', "bank.com"],
    ["html", '<a href="https://bank.com@other.example/">bank.com</a>', "bank.com"],
    ["html", `<a href="${safeLinks(`${OTHER}?next=https://bank.com/`)}">https://bank.com/</a>`, "bank.com"],
    ["html", `<a href="https://www.google.com/url?q=${OTHER}">www.google.com</a>`, "google.com"],
    ["markdown", `See [https://bank.example.test/](${OTHER}).`, "example.test"],
    ["markdown", `[**\`bank.com\`**](<${OTHER}> "title")`, "bank.com"],
    ["markdown", `Go <a href="${OTHER}">bank.com</a>`, "bank.com"],
  ])("in %s, %s names %s", (syntax, text, named) => {
    expect(found(text, syntax)).toMatchObject([{ severity: "warning", args: { named, site: "other.example" } }]);
  });

  test.each([
    ["html", '<a href="https://login.bank.com/a">www.bank.com</a>'],
    ["html", '<a href="https://xn--mnchen-3ya.de/">https://münchen.de</a>'],
    ["html", `<a href="${safeLinks("https://bank.com/")}">https://bank.com/</a>`],
    ["html", `<a href="${safeLinks(OTHER)}">${safeLinks(OTHER)}</a>`],
    ["html", `<a href="${OTHER}"><img src="https://bank.com/a.png" alt="bank.com"></a> https://bank.com/`],
    ["html", `<a href="${OTHER}">one<a href="https://bank.com/">bank.com</a>`],
    ["html", '<a href="https://www.bank.co.uk/">https://www.bank.co…</a>'],
    ["html", '<a href="/about">bank.com</a> <a href="mailto:a@other.example">bank.com</a>'],
    ["html", '<a href="https://{{ host }}/">bank.com</a> <a href="https://{{host}}/">bank.com</a>'],
    ["html", '<a href="http://127.0.0.1:3000/">http://localhost:3000</a>'],
    ["markdown", `[README.md](${OTHER}) [setup.py](${OTHER}) [ASP.NET](${OTHER}) [Socket.IO](${OTHER})`],
    ["markdown", `[![build](https://img.bank.com/a.svg)](${OTHER}) ![https://bank.com/](${OTHER})`],
    ["markdown", `[![build](https://img.bank.com/a(b).svg)](${OTHER})`],
    ["html", `<a href="${OTHER}"><img src="https://bank.com/${"a".repeat(3000)}"></a>`],
    ["markdown", `[How we moved bank.com](${OTHER}) [a@bank.com](${OTHER})`],
    ["markdown", `\`[https://bank.com/](${OTHER})\``],
  ])("in %s, %s has none", (syntax, text) => expect(found(text, syntax)).toEqual([]));

  test("a repository that is called after a domain draws only a note", () => {
    expect(found("[bank.org](https://other.example/bank/bank.org)", "markdown")).toMatchObject([{ severity: "note" }]);
  });

  test("it repeats no secret", () => {
    const findings = found(`[https://bank.com/?token=S1x9Kq](${OTHER}?token=S2x9Kq)`, "markdown");
    expect(findings).toHaveLength(1);
    expect(JSON.stringify(findings)).not.toContain("x9Kq");
  });
});

test.each([
  ["/doc/https:%252F%252Ffiles.example.test%252Fa", "/doc/https:%2F%2Ffiles.example.test%2Fa"],
  ["/?u=https%3A%252F%252Fa.test%252F%253Fb=1", "/?u=https%3A%2F%2Fa.test%2F%3Fb=1"],
  ["/doc/https:%2F%2Ffiles.example.test%2Fa%2520b", undefined],
])("a URL in %s whose colon was left alone is mended as %s", (rest, fixed) => {
  const finding = inspect(`https://example.test${rest}`).findings.find(({ code }) => code === "double-encoding");
  expect(finding?.fix).toBe(fixed && `https://example.test${fixed}`);
});
