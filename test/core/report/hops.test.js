import { readFileSync } from "node:fs";
import { inspect } from "urlens";
import { describe, expect, test } from "vitest";
import { checkUrl } from "../../../src/core/report/check.ts";
import { inspect as inspectSource } from "../../../src/core/report/inspect.ts";
import { lintUrl } from "../../../src/core/report/lint.ts";
import { nestedFindings } from "../../../src/core/report/nested.ts";
import { WRAPPERS, wrapperOf } from "../../../src/core/report/wrappers.ts";
import { parse } from "../../../src/core/url/parse.ts";

const H = "https://example.test";
const BANK = "https://bank.example.test/";
const GOAL = "https://other.example/a?x=1&y=2";
const once = encodeURIComponent;
const base64 = (text) => Buffer.from(text).toString("base64url");
const safeLinks = (link) => `https://nam12.safelinks.protection.outlook.com/?url=${once(link)}&data=05&reserved=0`;
const proofpoint2 = (link) =>
  `https://urldefense.proofpoint.com/v2/url?u=${once(link)
    .replace(/[-_]/g, (c) => (c === "-" ? "%2D" : "%5F"))
    .replaceAll("%2F", "_")
    .replaceAll("%", "-")}&d=a`;
const proofpoint3 = (link) => `https://urldefense.com/v3/__${link}__;!!AbC!xyz$`;
const bing = (link) => `https://www.bing.com/ck/a?p=1&u=a1${base64(link)}`;
const way = (input, options) => {
  const { hops, unwrapped, destination } = inspect(input, options);
  return { hops, unwrapped, destination };
};

describe("hops", () => {
  test("a click on Safe Links opens the login page, and not the bank that it names", () => {
    const login = `https://other.example/login?next=${BANK}`;
    expect(way(safeLinks(login))).toEqual({
      hops: [
        { url: safeLinks(login), wrapper: "Microsoft Safe Links" },
        { url: login, wrapper: null },
        { url: BANK, wrapper: null },
      ],
      unwrapped: login,
      destination: BANK,
    });
  });

  test("a URL that leads nowhere is its own hop, and a text that doesn't parse has none", () => {
    const url = `${H}/`;
    expect(way("HTTPS://Example.test")).toEqual({ hops: [{ url, wrapper: null }], unwrapped: url, destination: null });
    expect(way("example.test")).toEqual({ hops: [], unwrapped: null, destination: null });
  });

  test("a wrapper behind another site is listed, but not undone", () => {
    const input = `${H}/out?url=${once(safeLinks(GOAL))}`;
    const { hops, unwrapped } = inspect(input);
    expect([unwrapped, hops.map(({ wrapper }) => wrapper)]).toEqual([input, [null, "Microsoft Safe Links", null]]);
  });

  test.each([
    `https://safelinks.protection.outlook.com.other.example/?url=${once(BANK)}`,
    `https://notsafelinks.protection.outlook.com/?url=${once(BANK)}`,
    `https://nam12.safelinks.protection.outlook.com@other.example/?url=${once(BANK)}`,
    `https://www.google.com/search?url=${once(BANK)}`,
    `myapp://www.google.com/url?url=${once(BANK)}`,
    `https://other.example/L0/${once(BANK)}/1`,
    "https://nam12.safelinks.protection.outlook.com/?url=https://exa%20mple.test/",
    "https://nam12.safelinks.protection.outlook.com/?data=05",
  ])("%s is not undone", (input) => {
    const { hops, unwrapped } = inspect(input);
    expect([unwrapped, hops[0].wrapper]).toEqual([input, null]);
  });

  test.each([safeLinks, proofpoint2, bing])("a secret is masked in every hop after the first, %#", (wrap) => {
    const { hops, unwrapped } = way(wrap(`${H}/reset?token=hunter2&next=${base64(`${H}/a?key=Zq7Xk2Lm9Pw`)}`), {
      redact: true,
    });
    expect(unwrapped).toContain("/reset?token=***");
    expect(hops.at(-1).url).toBe(`${H}/a?key=***`);
    expect(JSON.stringify(hops.slice(1))).not.toMatch(/hunter2|Zq7Xk2Lm9Pw/);
  });

  test("a value that is a secret as a whole shows no hop and no finding", () => {
    const input = `${H}/?next=${base64("https://bank.example@hidden.example/")}&url=${base64(GOAL)}`;
    const report = inspectSource(input, { redact: true, secretNames: ["next"] });
    expect(JSON.stringify([report, nestedFindings(report)])).not.toContain("hidden.example");
  });

  test("the hops of a huge chain stay within a few times its length", () => {
    const input = `${`${H}/?`.repeat(20)}${"a".repeat(2e6)}`;
    expect(JSON.stringify(inspect(input).hops).length).toBeLessThan(input.length * 5);
  });
});

// One link for each row of the table, in the form that the row's source shows.
const EXAMPLES = [
  ["Microsoft Safe Links", `https://usg02.safelinks.protection.office365.us/?url=${once(GOAL)}&data=05`],
  [
    "Microsoft Safe Links",
    `https://statics.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html?url=${once(GOAL)}`,
  ],
  ["Microsoft Safe Links", `https://outlook.office.com/mail/safelink.html?url=${once(GOAL)}&corid=1`],
  ["Proofpoint URL Defense", `https://urldefense.proofpoint.com/v1/url?u=${once(GOAL)}&k=a`],
  ["Proofpoint URL Defense", proofpoint2(GOAL)],
  ["Proofpoint URL Defense", proofpoint3(GOAL)],
  ["Barracuda", `https://linkprotect.cudasvc.com/url?a=${once(GOAL)}&c=E,1&typo=1`],
  ["FireEye", `https://protect2.fireeye.com/v1/url?k=a&q=1&u=${once(GOAL)}`],
  ["Sophos", `https://eu-central-1.protection.sophos.com/?d=other.example&u=${btoa(GOAL)}&i=a`],
  ["Trend Micro", `https://imsva91-ctp.trendmicro.com/wis/clicktime/v1/query?url=${once(GOAL)}`],
  ["Amazon SES", "https://ab.r.us-east-1.awstrack.me/L0/https:%2F%2Fother.example%2Fa%3Fx=1%26y=2/1/0100-a/Zq=417"],
  ["Postmark", `https://click.pstmrk.it/3s/${once(GOAL.slice(8))}/AbC/dEf`],
  ["Mailchimp", `https://us1.mailchimp.com/mctx/clicks?url=${once(GOAL)}&h=a`],
  ["Google", `https://www.google.com.au/url?sa=t&url=${once(GOAL)}`],
  ["Google Ads", `https://www.googleadservices.com/pagead/aclk?sa=L&adurl=${once(GOAL)}`],
  ["Bing", bing(GOAL)],
  ["DuckDuckGo", `https://duckduckgo.com/l/?uddg=${once(GOAL)}`],
  ["AMP", `https://www.google.com/amp/s/${GOAL.slice(8)}`],
  ["AMP", `https://other-example.cdn.ampproject.org/c/s/${GOAL.slice(8)}`],
  ["YouTube", `https://www.youtube.com/redirect?q=${once(GOAL)}`],
  ["Facebook", `https://l.messenger.com/l.php?u=${once(GOAL)}`],
  ["Facebook", `https://www.facebook.com/flx/warn/?u=${once(GOAL)}`],
  ["Instagram", `https://l.instagram.com/?u=${once(GOAL)}&e=a`],
  ["WhatsApp", `https://l.wl.co/l?u=${once(GOAL)}`],
  ["Reddit", `https://out.reddit.com/t3_a?url=${once(GOAL)}`],
  ["Reddit", `https://click.redditmail.com/CL0/${once(GOAL)}/1/0100-a`],
  ["Disqus", `https://disq.us/url?url=${once(GOAL)}%3AAbCd123&cuid=1`],
  ["Steam", `https://steamcommunity.com/linkfilter/?url=${once(GOAL)}`],
  ["Tumblr", `https://t.umblr.com/redirect?z=${once(GOAL)}&t=a`],
  ["VK", `https://vk.com/away.php?to=${once(GOAL)}`],
  ["href.li", `https://href.li/?${GOAL}`],
  ["Awin", `https://www.awin1.com/cread.php?awinmid=1&ued=${once(GOAL)}`],
  ["Rakuten", `https://click.linksynergy.com/deeplink?id=a&murl=${once(GOAL)}`],
  ["Skimlinks", `https://go.skimresources.com/?id=1&url=${once(GOAL)}`],
];

describe("a wrapper", () => {
  test.each(EXAMPLES)("%s is undone in %s", (wrapper, input) => {
    const { hops, unwrapped } = inspect(input);
    expect([hops[0].wrapper, unwrapped]).toEqual([wrapper, GOAL]);
  });

  test("each row has an example, and a line in the docs with its source", () => {
    const urls = EXAMPLES.map(([, input]) => parse(input));
    expect(urls.map(({ hostname, pathname }) => WRAPPERS.indexOf(wrapperOf(hostname, pathname)))).toEqual([
      ...WRAPPERS.keys(),
    ]);
    const lines = readFileSync("docs/inspecting.md", "utf8").split("\n");
    const isListed = ({ name, source }) => lines.some((line) => line.includes(name) && line.includes(source));
    expect(WRAPPERS.filter((wrapper) => !isListed(wrapper))).toEqual([]);
  });

  test.each([
    // 68 bytes are written as a run of 65 and a run of 3, and 132 as 65, 65 and 2.
    [`https://urldefense.com/v3/__${H}/**_**B__;${base64("é".repeat(34))}!!a!b$`, `${H}/${once("é".repeat(34))}`],
    [`https://urldefense.com/v3/__${H}/**_**_**A__;${base64("你".repeat(44))}!!a!b$`, `${H}/${once("你".repeat(44))}`],
    [`https://urldefense.com/v3/__${H}/**_*a__;${base64("é".repeat(33))}!!a!b$`, `${H}/${once("é".repeat(33))}a`],
    [`https://disq.us/url?url=${once(`${H}:8443`)}%3AAb-_1`, `${H}:8443/`],
    ["https://ab.awstrack.me/L0/https:%2F%2Fexample.test%2Fa%2520b/1/x", `${H}/a%20b`],
    ["https://click.pstmrk.it/2m/example.test%2Fa/x", "http://example.test/a"],
  ])("%s holds %s", (input, link) => expect(inspect(input).unwrapped).toBe(link));
});

describe("the findings of every hop", () => {
  const faults = (findings) => findings.filter(({ severity }) => severity !== "note").map(({ code }) => code);
  const wraps = { safeLinks, proofpoint2, proofpoint3, bing, twice: (link) => bing(proofpoint2(link)) };

  describe.each(Object.entries(wraps))("behind %s", (_, wrap) => {
    test.each([
      [`https://paypa1.com/login?next=${BANK}`, ["look-alike-host"]],
      [`https://bank.example.test@other.example/?next=${BANK}`, ["userinfo-as-host"]],
      // The normal form of a hop would hide this one.
      [`http://0xC0.0.2.1/?next=${BANK}`, ["disguised-ipv4"]],
      [
        `https://www.bank.com.x7.example/?next=${base64("https://paypa1.com/")}`,
        ["embedded-domain", "look-alike-host"],
      ],
      [`https://other.example/?next=${BANK}`, []],
    ])("%s draws %j", (link, codes) => {
      const url = wrap(link);
      const drawn = nestedFindings(inspectSource(url, { redact: true })).map(({ finding }) => finding);
      expect([drawn, checkUrl(url), lintUrl({ url })].map(faults)).toEqual([codes, codes, codes]);
    });
  });

  test.each(["https://www.google.com/amp/s/paypa1.com/", `${H}/out?u=${base64("https://paypa1.com/")}`])(
    "are found in %s, which looks ordinary",
    (url) => expect(faults(lintUrl({ url }))).toEqual(["look-alike-host"]),
  );

  test("a wrapper's checksum is no fault of the link", () => {
    expect(faults(checkUrl(`https://disq.us/url?url=${once(H)}%3AAbCd123`))).toEqual([]);
  });
});
