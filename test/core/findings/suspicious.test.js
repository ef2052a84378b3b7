import { inspect } from "urlens";
import { expect, test } from "vitest";
import { alarms, expectOneAlarm } from "./support.js";

test.each([
  [
    "look-alike-host",
    "https://«еріс».com/",
    undefined,
    /U\+0435.*U\+0456.* epic\.com\. The real host is xn--e1awd7f\.com/,
  ],
  ["look-alike-host", "https://www.«xn--80ak6aa92e».com/", undefined, / www\.apple\.com\./],
  ["look-alike-host", "https://«ɡoogle».com/", undefined, /U\+0261.* google\.com/],
  [
    "look-alike-host",
    "https://bank.«example∕login».other.example/",
    undefined,
    /U\+2215.* bank\.example\/login.*real host is bank\.xn--.*\.other\.example/,
  ],
  ["look-alike-host", "ssh://«ɡitlab».example/a", undefined, / gitlab\.example/],
  ["mixed-scripts", "https://«pаypal».example/", undefined, /Latin and Cyrillic.*U\+0430.* paypal\.example/],
  ["invalid-credentials", "https://«bank@»other.example/", undefined, /real host is other\.example/],
  ["invalid-credentials", "https://«bank.example-login@»other.example/", undefined, /real host is other\.example/],
  [
    "userinfo-as-host",
    "https://«bank.example.test:x»@other.example/login@bank.example.test/",
    undefined,
    /real host is other\.example/,
  ],
  ["defanged-url", "«hxxps://login[.]other[.]example/a»", "https://login.other.example/a"],
  ["defanged-url", "«hXXp[://]192.0.2[.]1:8080/a[.]php»", "http://192.0.2.1:8080/a.php"],
  ["defanged-url", "«other(dot)example/a»", "https://other.example/a"],
  ["script-url", "«javascript:»alert(1)", undefined, /runs script/],
  ["script-url", "«VBScript:»msgbox(1)"],
  ["script-url", `«data:»text/html;base64,${btoa("<img src=x onerror=alert(1)>")}`],
  ["script-url", "H/?next=«javascript:alert(1)»", undefined, /runs script/],
  ["script-url", "H/?next=«%20JaVa%09script%3Aalert(1)»"],
  ["script-url", "H/?next=«javascript%253Aalert(1)»"],
  ["script-url", "H/#/login?next=«javascript:alert(1)»"],
  ["path-traversal", "H/a/«%2e%2e»/b", undefined, /browser climbs/],
  ["path-traversal", "H/a/«..»;/b", undefined, /Tomcat/],
  ["path-traversal", "H/a/«..»%2fb", undefined, /decodes the path/],
  ["path-traversal", "H/a/x%5c«..»/b"],
  ["path-traversal", "H/a/«%c0%ae%c0%ae»/b"],
  ["path-traversal", "H/?file=«../../»etc/passwd"],
  ["double-encoding", "H/a/«..%252fb»", undefined, /climbs/],
  ["encoded-control", "H/?next=«%0d%0a»Set-Cookie:x"],
  ["encoded-control", "H/?id=42«%0A»"],
  ["encoded-control", "H/a«%0a»b"],
  ["encoded-control", "mailto:a@example.test?subject=Hi«%0A»Bcc:b@example.test"],
  ["encoded-control", "H/a«%00».png", undefined, /NUL/],
  ["json-escapes", "H/p?a=1«\\u0026»b=2", "H/p?a=1&b=2"],
  ["json-escapes", "H/p?a«\\u003d1\\u0026b\\u003d»2", "H/p?a=1&b=2"],
  ["json-escapes", "H/«\\u0641\\u0627»", "H/فا"],
  ["backslash-host", "https://example.test«\\»u0007"],
  ["secret-parameter", `H/bot7001002003:«${"aB3xY".repeat(7)}»/getMe`],
  ["second-question-mark", "H/item?id=42«?»ref=mail", "H/item?id=42&ref=mail"],
  ["second-question-mark", "H/item?«?»id=42", "H/item?id=42"],
  ["double-utf8", "H/fa/«%C3%9A%C2%A9%C3%98%C2%AA%C3%98%C2%A7%C3%98%C2%A8»", "H/fa/%DA%A9%D8%AA%D8%A7%D8%A8"],
  ["double-utf8", "H/?q=caf«Ã©»", "H/?q=café"],
  ["double-utf8", `H/it«${encodeURIComponent("â€™")}»s`, "H/it%E2%80%99s"],
  ["double-utf8", `H/«${encodeURIComponent("à¤¹à¤¿")}»`, `H/${encodeURIComponent("हि")}`],
  ["missing-value", "H/?id=«[object Object]»"],
  ["missing-value", "H/users/«%5Bobject%20Promise%5D»/edit"],
  ["missing-value", "https://«undefined»/api"],
  ["mistyped-scheme", "«htps»://example.test/", "H/"],
  ["mistyped-scheme", "«httsp»://example.test/", "H/"],
  ["mistyped-scheme", "https«:://»example.test/", "H/"],
  ["encoded-control", "H/?user=admin«%0a»INFO+logged+in"],
  ["trailing-punctuation", "H/guide«'»", "H/guide"],
  ["mistyped-scheme", "«ttp»://example.test/", "http://example.test/"],
  ["wrapped-url", "«url: »H:99999/x", "H:99999/x"],
  ["wrapped-url", "«GET H/x HTTP/1.1»"],
  ["wrapped-url", '«"link": "H/x",»', "H/x"],
  ["wrapped-url", "«redis: »redis://cache:6379", "redis://cache:6379"],
  ["defanged-url", "«me[at]other[.]example»"],
  ["wrapped-url", "«Location: »H/x", "H/x"],
  ["wrapped-url", '«href="H/x"»', "H/x"],
  ["wrapped-url", "«[the guide](H/x)»", "H/x"],
  ["trailing-punctuation", "H/guide«).»", "H/guide"],
  ["trailing-punctuation", "H/Bridge_(steel)«)»", "H/Bridge_(steel)"],
  ["trailing-punctuation", "H/guide.html«.»", "H/guide.html"],
  ["trailing-punctuation", "H/راهنما«،»", "H/راهنما"],
  ["trailing-punctuation", "H:8080«).»", "H:8080"],
  ["html-entity", "H/it«&#39;»s", "H/it's", /starts the fragment/],
  ["html-entity", "H/?q=«&quot;a&quot;»", "H/?q=%22a%22"],
  ["html-entity", "H/?ring=a«&amp;»list", "H/?ring=a&list"],
  ["plus-as-space", "H/?digest=q83v«%20ASN%20»Fm/eJx9KqT2bLw%3D", "H/?digest=q83v%2BASN%2BFm/eJx9KqT2bLw%3D"],
  ["plus-as-space", "H/?d=x9KqT2bLw« »Zr7NcVd4Hs0aQ=", "H/?d=x9KqT2bLw%2BZr7NcVd4Hs0aQ="],
  ["params-in-fragment", "H/?colour=«#»fff&size=2", "H/?colour=%23fff&size=2"],
  ["domain-to-ASCII", "https://«24».کتاب.example.test/", undefined, /"24".*right-to-left/],
  ["domain-to-ASCII", "https://www.«کتابabc».example.test/", undefined, /"کتابabc"/],
  ["unbracketed-ipv6", "http://«::1:8080»/", "http://[::1]:8080/"],
  ["unbracketed-ipv6", "http://«1:2:3:4:5:6:7:8:80»/", "http://[1:2:3:4:5:6:7:8]:80/"],
  ["unbracketed-ipv6", "http://«2001:db8::1:8080»/"],
])("%s in %j", expectOneAlarm);

test.each([
  "H/?q=JavaScript:+The+Good+Parts+(2008)",
  "H/?body=one%0Atwo&text=a%0D%0Ab&code=let+a%0Alet+b%0A",
  "mailto:a@example.test?body=Hi%0D%0ALocation:%20Berlin",
  "H/a/../b?img=../logo.png",
  "H/compare/v1..v2/a...b",
  "H/?q=why?&next=/a?b=1",
  "H/?q=what+is+[object+Object]",
  'H/?filter={"a":"x\\u0026y"}',
  "H/NESTLÉ®/Ãgua/größe",
  "H/wiki/Bridge_(steel)",
  "H/wiki/Apple_Inc.",
  "H/wiki/Yahoo!",
  "https://example.test.",
  "H/?name=Jean%20Claude%20Van%20Damme&note=Hello%20World%20Again%3D",
  "H/?pattern=a[.]b",
  `https://coverage.example/gh/team/tool/graph/badge.svg?token=${"A1".repeat(5)}`,
  "view-source:H/",
  "httpu://example.test/",
  "sftp://example.test/",
])("%j draws no warning", (input) => {
  expect(alarms(input)).toEqual([]);
});

test("an escape from JSON hides no other warning", () => {
  expect(alarms("https://еріс.com/?a=1\\u0026b=2").map(({ code }) => code)).toEqual([
    "look-alike-host",
    "json-escapes",
  ]);
});

const hosts = (text) => text.trim().split(/\s+/);

// Model-written, as are the honest names below. Each is the host, and then the name that it imitates.
test.each(
  hosts(`
  раураӏ.com=paypal.com ѕсоре.org=scope.org сосо.com=coco.com аррӏе.ru=apple.ru ορρο.com=oppo.com օօ.com=oo.com
  ꓮꓑꓑꓡꓰ.com=apple.com ѡѡѡ.example.com=www.example.com ӏіпкеԁіп.com=linkedin.com х.com=x.com
  ɢoogle.com=google.com ᴀirline.example=airline.example vısa.example=visa.example þost.example=post.example
  bɑnk.example=bank.example faceɓook.com=facebook.com ạpple.com=apple.com gõogle.com=google.com
  paypa1.com=paypal.com g00gle.com=google.com rnicrosoft.com=microsoft.com login.micros0ft.com=login.microsoft.com
  amazоn.co.uk=amazon.co.uk yаhoo.ru=yahoo.ru g००gle.com=google.com тwitter.com=twitter.com google.сom=google.com
  bank⁄a.example=bank/a.example bankノa.example=bank/a.example bank丿a.example=bank/a.example bank꘎a.example=bank.a.example
  bank۰a.example=bank.a.example bank∶1.example=bank:1.example bankʔa.example=bank?a.example
  my‐bank.example=my-bank.example myーbank.example=my-bank.example my一bank.example=my-bank.example
`).map((pair) => pair.split("=")),
)("%s passes for %s, and is shown in Punycode", (host, imitated) => {
  const { href, readable } = inspect(`https://${host}/`);
  expect(alarms(`https://${host}/`).map(({ args }) => args.imitated)).toEqual([imitated]);
  expect(readable).toBe(href);
});

test.each(
  hosts(`
  пример.рф рост.рф сахар.рф сахар.ru хор.su оса.укр ера.ua хорошо.com москва.com яндекс.рф кто.рф
  сор.пример.com правительство.рф україна.ua беларусь.бел срб.срб қазақ.қаз пример.бг ελλάδα.gr αγορα.com
  ουρα.gr νερό.com παράδειγμα.δοκιμή فروشگاه.ایران مثال.إختبار ها.com ماه.ir مدل۲۰.com دیجی‌کالا.com اه.ir
  موقع.السعودية سایت۱۰۰.ir भारत.भारत उदाहरण.परीक्षा दुःख.com २०.in हिन्दी.com सरकार२०२०.भारत বাংলা.বাংলা
  தமிழ்.இந்தியா മലയാളം.com bücher.example münchen.de straße.de größe.com äpple.se ærø.dk søren.com łódź.pl
  łza.com đà-nẵng.vn kırmızı.com.tr ışık.com þór.is þing.is œuvre.fr españa.com café.com col·legi.cat
  hawaiʻi.com 例え.jp ノート.jp 日本語.com キノコ.com コーヒー.jp abcノート.com 一.com 中国.中国 一二三.cn 〇〇.jp 한국.kr 삼성.com ไทย.ไทย
  סוס.com ישראל.com հայ.am საქართველო.ge မြန်မာ.com ☃.net i❤.ws modern.com 01net.com web1.google.com
  α.example.com β.example.org ω.com я.com с.рф у.ru rdap.nic.рус сахар.рус
`),
)("%s is an honest name", (host) => {
  expect(alarms(`https://${host}/`)).toEqual([]);
});
