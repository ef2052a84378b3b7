import { spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { finish, folderWith, latin1, shell, start, urlens } from "./support/run.js";

const H = "https://example.test";
const request = (target, referrer = "-") =>
  `192.0.2.1 - - [02/Jan/2030:10:00:00 +0000] "GET ${target} HTTP/1.1" 200 5 "${referrer}" "curl/8"\n`;
const isWindows = process.platform === "win32";

describe.concurrent("find", () => {
  const cwd = folderWith({
    ".git/config": `${H}/git\n`,
    ".gitignore": "out/\n*.tmp\n",
    ".env.example": `API=${H}/env\n`,
    "docs/.gitignore": "!keep.tmp\n",
    "docs/a.md": `# 😀\r\n😀 [a](${H}/a?b=1&amp;c=2) and ![b](../b.png)\r\n`,
    "docs/keep.tmp": `${H}/kept`,
    "docs/lost.tmp": `${H}/lost`,
    "image.png": latin1(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01${H}/image`),
    "out/b.txt": `${H}/out`,
  });
  const find = async (...args) => (await urlens(["find", ...args], "", { cwd })).stdout.split("\n").slice(0, -1);

  test("a folder is walked by its ignore files, with dotfiles and without binaries", async () => {
    expect(await urlens(["find", "."], "", { cwd })).toMatchObject({
      stdout: `${H}/env\n${H}/a?b=1&c=2\n../b.png\n${H}/kept\n`,
      stderr: "",
      status: 0,
    });
  });

  test.each([
    [["docs", "--exclude", "*.md"], ["kept"]],
    [["docs", "--exclude", "docs/a.md"], ["kept"]],
    [[".", "--include", "*.txt", "--no-gitignore"], ["out"]],
    [
      ["out", "docs/lost.tmp"],
      ["out", "lost"],
    ],
    [[".", "--match", "*/env"], ["env"]],
  ])("%j", async (args, paths) => {
    expect(await find(...args)).toEqual(paths.map((path) => `${H}/${path}`));
  });

  test("an --include that matches nothing is said to", async () => {
    const { stdout, stderr } = await urlens(["find", ".", "--include", "*.none"], "", { cwd });
    expect([stdout, stderr]).toEqual([
      "",
      "No file was read. --include takes patterns as .gitignore does, with no braces.\n",
    ]);
  });

  test("places count characters", async () => {
    expect((await find("--json", "docs/a.md")).map((line) => JSON.parse(line))).toEqual([
      { file: "docs/a.md", line: 2, column: 7, url: `${H}/a?b=1&c=2` },
      { file: "docs/a.md", line: 2, column: 52, url: "../b.png" },
    ]);
  });

  test.skipIf(spawnSync("git", ["--version"]).error)("a tracked dotfile counts though it is ignored", async () => {
    const repository = folderWith({ ".gitignore": ".env*\n", ".env": `A=${H}/own`, ".env.example": `A=${H}/shared` });
    for (const args of [["init"], ["add", "-f", ".env.example"]]) spawnSync("git", args, { cwd: repository });
    expect((await urlens(["find", "."], "", { cwd: repository })).stdout).toBe(`${H}/shared\n`);
  });

  test("a live log is answered line by line", async () => {
    const child = start(["find"]);
    child.stdin.write(request("/a"));
    expect(String(await once(child.stdout, "data"))).toBe("/a\n");
    await finish(child);
  });

  test("lines are counted through a long gzipped log, whose targets are not resolved", async () => {
    const log = gzipSync(request("/a").repeat(5000) + request("//x/%2e%2e/y?q=1", `${H}/from`));
    const { stdout } = await urlens(["get", "{line} {path}", "--scan"], log);
    expect(stdout.split("\n").slice(-3)).toEqual(["5001 //x/%2e%2e/y", "5001 /from", ""]);
    expect((await urlens(["get", "{hostname}", "--scan"], log)).stdout).toBe("example.test\n");
  });
});

describe.concurrent("--write", () => {
  const text = (query) => `Café ${H}/a${query} and more\r\nlast ${H}/b${query}`;
  const SAVERS = {
    "plain.txt": (content) => Buffer.from(content),
    "marked.txt": (content) => Buffer.from(`\ufeff${content}`),
    "little.txt": (content) => Buffer.from(`\ufeff${content}`, "utf16le"),
    "big.txt": (content) => Buffer.from(content, "utf16le").swap16(),
    "bytes.txt": latin1,
  };
  const remove = (cwd, ...args) => urlens(["edit", "--scan", "--remove-param", "utm_*", ...args], "", { cwd });

  test("keeps each file's encoding, mark, line endings and mode, and leaves unchanged files alone", async () => {
    const files = Object.fromEntries(Object.entries(SAVERS).map(([name, save]) => [name, save(text("?utm_id=1"))]));
    const cwd = folderWith({ ...files, "log.gz": gzipSync(text("?utm_id=1")), "same.txt": text("") });
    chmodSync(join(cwd, "plain.txt"), 0o751);
    const [before, { mode }] = [statSync(join(cwd, "same.txt")), statSync(join(cwd, "plain.txt"))];
    expect(await remove(cwd, "--write", ".")).toMatchObject({
      stdout: "",
      stderr: "Changed 6 of 7 files.\n",
      status: 0,
    });
    for (const [name, save] of Object.entries(SAVERS)) expect(readFileSync(join(cwd, name))).toEqual(save(text("")));
    expect(String(gunzipSync(readFileSync(join(cwd, "log.gz"))))).toBe(text(""));
    expect(statSync(join(cwd, "same.txt"))).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs });
    expect([statSync(join(cwd, "plain.txt")).mode, readdirSync(cwd).length]).toEqual([mode, 7]);
  });

  test.skipIf(isWindows)("keeps a legacy encoding and a symbolic link", async () => {
    const cwd = folderWith({ "old.txt": latin1(text("?utm_id=1")) });
    symlinkSync("old.txt", join(cwd, "link.txt"));
    await remove(cwd, "--write", "--input-encoding", "windows-1252", "link.txt");
    expect([readFileSync(join(cwd, "old.txt")), lstatSync(join(cwd, "link.txt")).isSymbolicLink()]).toEqual([
      latin1(text("")),
      true,
    ]);
  });

  // macOS and Windows refuse such names.
  test.runIf(process.platform === "linux")("reads and changes files whose names aren't UTF-8", async () => {
    const cwd = folderWith({});
    const at = (name) => Buffer.concat([Buffer.from(cwd), latin1(`/ann\xe9e/${name}`)]);
    mkdirSync(at(""));
    writeFileSync(at(".gitignore"), latin1("caf\xe8.txt\n"));
    for (const name of ["caf\xe8.txt", "caf\xe9.txt"]) writeFileSync(at(name), `${H}/?utm_id=1\n`);
    expect(await urlens(["get", "--scan", "{file} {href}", "."], "", { cwd })).toMatchObject({
      stdout: `ann\\xE9e/caf\\xE9.txt ${H}/?utm_id=1\n`,
      status: 0,
    });
    expect(await remove(cwd, "--write", ".")).toMatchObject({ stderr: "Changed 1 of 2 files.\n", status: 0 });
    expect(readFileSync(at("caf\xe9.txt"), "utf8")).toBe(`${H}/\n`);
    expect(readFileSync(at("caf\xe8.txt"), "utf8")).toBe(`${H}/?utm_id=1\n`);
    expect(readdirSync(at(""))).toHaveLength(3);
  });

  test.each([
    ["half a surrogate pair", Buffer.from(`\ufeff\ud800 ${text("?utm_id=1")}`, "utf16le")],
    ["half a unit", Buffer.from(`\ufeff${text("?utm_id=1")} `, "utf16le").subarray(0, -1)],
  ])("leaves UTF-16 with %s as it was", async (_, bytes) => {
    const cwd = folderWith({ "a.txt": bytes });
    expect(await remove(cwd, "--write", ".")).toMatchObject({
      stderr: expect.stringMatching(/left as it was/),
      status: 1,
    });
    expect(readFileSync(join(cwd, "a.txt"))).toEqual(bytes);
  });

  const log = request("/a?utm_id=1").repeat(300_000);

  test.skipIf(isWindows)("loses nothing when the disk takes no more", async () => {
    const cwd = folderWith({ "a.log": log.slice(0, 500_000) });
    const { stderr, status } = await shell(
      "trap '' XFSZ; ulimit -f 100; urlens edit --scan --write --remove-param 'utm_*' a.log",
      cwd,
    );
    expect([stderr, status]).toEqual([expect.stringMatching(/Cannot write it.*left as it was/), 1]);
    expect([readdirSync(cwd), readFileSync(join(cwd, "a.log"), "utf8") === log.slice(0, 500_000)]).toEqual([
      ["a.log"],
      true,
    ]);
  });

  test.skipIf(isWindows)("loses nothing on an interrupt", async () => {
    const cwd = folderWith({ "a.log": log });
    const child = start(["edit", "--scan", "--write", "--remove-param", "utm_*", "a.log"], { cwd });
    const closed = once(child, "close");
    while (readdirSync(cwd).length < 2) await sleep(2);
    child.kill("SIGINT");
    expect((await closed)[1]).toBe("SIGINT");
    expect([readdirSync(cwd), readFileSync(join(cwd, "a.log"), "utf8") === log]).toEqual([["a.log"], true]);
  });

  test("--diff shows the changed lines with secrets masked, and changes nothing", async () => {
    const content = `KEY=hunter2\nCB=${H}/?token=abc&utm_id=1 # note\n`;
    const cwd = folderWith({ ".env": content });
    expect((await remove(cwd, "--diff", ".env")).stdout).toBe(
      `--- .env\n+++ .env\n@@ -2 +2 @@\n-CB=${H}/?token=***&utm_id=1 # note\n+CB=${H}/?token=*** # note\n`,
    );
    expect(readFileSync(join(cwd, ".env"), "utf8")).toBe(content);
  });

  test("a folder needs --write or --diff", async () => {
    expect(await remove(folderWith({ "a.md": H }), ".")).toMatchObject({ stdout: "", status: 2 });
  });
});

test.concurrent.each([
  [
    "html",
    ["--set-param", "b=2"],
    `<a href="${H}/?a=1">x</a><a href="#top"><img src="data:,x">`,
    `<a href="${H}/?a=1&amp;b=2">x</a><a href="#top"><img src="data:,x">`,
  ],
  [
    "text",
    ["--set", "scheme=https"],
    "http://a.test/ postgres://db/x mailto:a@b.test",
    "https://a.test/ postgres://db/x mailto:a@b.test",
  ],
  [
    "config",
    ["--set-param", "ssl=1", "--match", "postgres:*"],
    `A=postgres://db/x\nB=${H}\n`,
    `A=postgres://db/x?ssl=1\nB=${H}\n`,
  ],
  ["config", ["--remove-param", "a"], "A=https://$HOST:$PORT/v1?a=1&b=2\n", "A=https://$HOST:$PORT/v1?b=2\n"],
  ["text", ["--bare", "--remove-param", "a"], "see example.com/x?a=1.", "see example.com/x."],
])("edit --scan in %s with %j", async (syntax, flags, before, after) => {
  expect(await urlens(["edit", "--scan", "--syntax", syntax, ...flags], before)).toMatchObject({
    stdout: after,
    status: 0,
  });
});

describe.concurrent("check --scan", () => {
  const check = (document, ...args) => urlens(["check", "--scan", "--syntax", "markdown", ...args], document);
  const codesIn = async (document, ...args) =>
    (await check(document, ...args)).stdout.match(/(?<=\[)[\w-]+(?=\]$)/gm) ?? [];

  test.each([
    [`[a](../a.md) [b](#top) [c](//cdn.example.test/a.js) ${H}/users/{id} ${H}/{{ page }}`, []],
    [
      "`https://$HOST:$PORT/` `http://localhost:<port>/` `postgres://user:password@host:port/db` `https://` `http://%s:%d/`",
      [],
    ],
    [`${H}/{id}?off=30%`, ["stray-percent"]],
    [`${H}/?next=https%3A%2F%2Fbank.example%40other.example%2F`, ["userinfo-as-host"]],
    [`${H}/a%2Fb`, []],
    [`${H}:70000/ <!-- urlens-ignore -->\n${H}/%\n`, ["stray-percent"]],
    [`<!-- urlens-ignore: stray-percent -->\n${H}/% ${H}:70000/\n`, ["port-out-of-range"]],
  ])("%s", async (document, codes) => {
    expect(await codesIn(document)).toEqual(codes);
  });

  test("notes are shown on request", async () => {
    expect(await codesIn(`${H}/a%2Fb`, "--notes")).toEqual(["encoded-slash"]);
  });

  test("a string that its driver accepts doesn't fail", async () => {
    expect((await check("postgresql://h1:5432,h2:5432/db postgresql://u@/db?host=/run/pg")).status).toBe(0);
  });

  test("a place lies behind the document's escapes", async () => {
    const document = `[a](${H}/?a=1&amp;b=%)`;
    expect((await check(document, "--format", "github")).stdout).toMatch(
      new RegExp(
        `^::warning file=stdin,line=1,col=${document.indexOf("%") + 1},title=urlens stray-percent::This "%25" `,
      ),
    );
  });

  test.each([
    [H, []],
    [
      `\n${H}:70000/`,
      [
        {
          ruleId: "port-out-of-range",
          level: "error",
          locations: [{ physicalLocation: { region: { startLine: 2 } } }],
        },
      ],
    ],
  ])("SARIF for %j", async (document, results) => {
    const { stdout } = await check(document, "--format", "sarif");
    expect(JSON.parse(stdout)).toMatchObject({
      version: "2.1.0",
      runs: [{ tool: { driver: { name: "urlens" } }, results }],
    });
  });

  test("--fix safe leaves what might be meant", async () => {
    const { stdout } = await check(`See ${H}/?off=30% and ${H}/a%2520b.\n`, "--fix", "safe");
    expect(stdout).toBe(`See ${H}/?off=30%25 and ${H}/a%2520b.\n`);
  });
});

test("redact --scan keeps every other byte", async () => {
  const document = `\ufeff{"url":"/a?token=x&invite=y","n":1}\r\nend`;
  expect((await urlens(["redact", "--scan", "--secret-name", "invite"], document)).stdout).toBe(
    document.replace(/=[xy]/g, "=***"),
  );
});

describe.concurrent("--write damages nothing that it wasn't asked to change", () => {
  const SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://example.org"><a href="http://a.test/"/></svg>';

  test.each([
    [
      "t.csv",
      "edit --scan --remove-tracking",
      `url,name\n${H}/?utm_a=1,Alice\n"${H}/a,b?utm_a=1,2",Bob\n`,
      `url,name\n${H}/,Alice\n"${H}/a,b",Bob\n`,
    ],
    ["t.csv", "edit --scan --remove-tracking", `${H}/?utm_a=1;Alice\n`, `${H}/;Alice\n`],
    ["t.csv", "edit --remove-tracking --file", `${H}/?utm_a=1,Alice\n`],
    ["a.svg", "edit --scan --set scheme=https", SVG, SVG.replace("http://a", "https://a")],
    ["a.sql", "check --scan --fix safe --notes", `where url like '${H}/%'\n`],
    ["a.jsx", "check --scan --fix safe", `<a href="${H}/?a=1&amp;b=2" />\n`],
    ["a.py", "edit --scan --remove-tracking", `u = "${H}/a?utm_source=" + source\n`],
    ["a.html", "edit --scan --remove-tracking", `<a href="${H}/?a=1{% if x %}&amp;utm_id=1{% endif %}">`],
    ["a.html", "edit --scan --remove-tracking", '<a href="?utm_id=1">', '<a href="?">'],
    ["a.md", "edit --scan --remove-tracking", `请看${H}/a?utm_source=x，然后继续阅读。\n`],
    ["a.md", "check --scan --fix safe", `Write \`${H}/?a=1&amp;b=2\` in HTML.\n`],
    ["a.md", "normalize --scan --bare", "See README.md.\n"],
    ["a.sh", "normalize --scan", "sed 's/http:\\/\\/a.test/x/'\n"],
    ["a.txt", "check --fix safe --file", `${H}/%D8%B3%D\nHomepage: ${H}/\n`],
    [".env", "normalize --scan", `ORIGIN=${H}\n`],
    ["a.txt", "normalize --file", `${H}/x is the page\n${H}/y\tlabel\n`],
    ["a.txt", "edit --remove-param zz --file", `${H}/\n\ufeff${H}/\n`],
    ["a.txt", "normalize --unique --file a.txt --file", `${H}/\n`],
  ])("%s under %s", async (name, command, before, after = before) => {
    const cwd = folderWith({ [name]: before });
    await urlens([...command.split(" "), name, "--write"], "", { cwd });
    expect(readFileSync(join(cwd, name), "utf8")).toBe(after);
  });

  test("--diff masks a secret whose parameter is renamed", async () => {
    const { stdout } = await urlens(
      ["edit", "--scan", "--diff", "--rename-param", "token=t"],
      `${H}/?token=S1&n=S12\n`,
    );
    expect(stdout).toBe(`--- stdin\n+++ stdin\n@@ -1 +1 @@\n-${H}/?token=***&n=S12\n+${H}/?t=***&n=S12\n`);
  });

  test("--diff shows only changed lines, whatever ends them", async () => {
    const { stdout } = await urlens(["redact", "--scan", "--diff"], `KEY hunter2\r${H}/?token=abc\rend\r`);
    expect(stdout).toBe(`--- stdin\n+++ stdin\n@@ -2 +2 @@\n-${H}/?token=<secret>\n+${H}/?token=***\n`);
  });
});
