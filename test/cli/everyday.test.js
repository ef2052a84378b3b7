import { appendFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Source } from "../../src/cli/input/source.ts";
import { folderWith, urlens } from "./support/run.js";

const cwd = folderWith({
  "docs/a.md": "[a](https://example.test:99999/)\n",
  "grows.log": "https://example.test/\n",
  "app.log": "GET /a?token=abc 200\n",
  "urls.txt": "https://example.test/\nhttps//example.test/\n",
  "sub/.env": "PRIVATE=kept\n",
});
const run = (...args) => urlens(args, "", { cwd });

describe.concurrent("an argument that names a file", () => {
  test("is scanned by check", async () => {
    expect(await run("check", "docs/")).toEqual(await run("check", "--scan", "docs/"));
    expect((await run("check", "docs/")).stdout).toContain("port-out-of-range");
  });

  test("may be a folder after ./, and a bare word that names one draws a hint", async () => {
    expect((await run("check", "./docs")).stdout).toContain("port-out-of-range");
    expect((await run("check", "docs")).stderr).toContain("That is a file or a folder");
  });

  test("may be a list, whose broken lines a scan cannot see", async () => {
    expect((await run("check", "urls.txt")).stderr).toContain("give --file");
    expect((await run("check", "--scan", "urls.txt")).stderr).not.toContain("give --file");
  });

  test.for(["app.log", "./app.log", `${cwd}/app.log`])("is read by redact: %#", async (path) => {
    expect((await run("redact", path)).stdout).toBe("GET /a?token=*** 200\n");
  });

  test("stays a URL under --base", async () => {
    expect(await run("check", "--base", "https://example.test/", "docs/")).toMatchObject({ stdout: "", status: 0 });
  });

  test.for([`${cwd}/docs/a.md`, "docs/../sub/.env", "sub/.env"])(
    "is never printed if it may be a request target: %#",
    async (path) => expect((await run("redact", path)).stdout).toBe(`${path}\n`),
  );
});

test("--diff shows no unchanged line after an edit that removes a line continuation", async () => {
  const text = "u=https://h.test/?utm_id=a\\\n  b\nprivate=kept\nv=https://h.test/?utm_id=1\nw=kept\n";
  const { stdout } = await urlens(["edit", "--scan", "--syntax", "properties", "--diff", "--remove-tracking"], text);
  expect(stdout.split("\n").slice(2, -1)).toEqual([
    ...["@@ -1 +1 @@", "-u=https://h.test/?utm_id=a\\", "+u=https://h.test/"],
    ...["@@ -2 +1,0 @@", "-(a line that continued a URL)"],
    ...["@@ -4 +3 @@", "-v=https://h.test/?utm_id=1", "+v=https://h.test/"],
  ]);
});

test("redact --diff hides what only the document shows to be secret, and stays in step after a block", async () => {
  const text = "a:\n  token: |\n    aaa111\n    bbb222\n  host: db\n  password: hunter2\n";
  const { stdout } = await urlens(["redact", "--syntax", "yaml", "--diff"], text);
  expect(stdout.split("\n").slice(2, -1)).toEqual([
    ...["@@ -3 +3 @@", "-    <secret>", "+    ***"],
    ...["@@ -4 +4 @@", "-    <secret>", "+    ***"],
    ...["@@ -6 +6 @@", '-  password: "<secret>"', '+  password: "***"'],
  ]);
});

test("a file in a folder is not followed as it grows, since it may hold the run's own output", () => {
  const path = `${cwd}/grows.log`;
  const source = new Source(path, false);
  let chunkCount = 0;
  for (const chunk of source.chunks()) if (++chunkCount < 9) appendFileSync(path, chunk);
  source.close();
  expect(chunkCount).toBe(1);
});

test("a presigned URL draws one warning, which says what it is", async () => {
  const query = "X-Amz-Credential=AKIA1%2F2030&X-Amz-Security-Token=IQoJb3JpZ2lu&X-Amz-Signature=aeeed9bbccd4d02e";
  const { stdout } = await run(`https://bucket.example.test/key?${query}`);
  expect(stdout.match(/^warning/gm)).toHaveLength(1);
  expect(stdout).toContain("This URL is signed");
  expect(stdout).not.toContain("IQoJ");
});
