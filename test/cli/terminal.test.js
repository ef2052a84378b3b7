import { spawn, spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { bin, finish, folderWith, plainEnv } from "./support/run.js";

const hasScript = /util-linux/.test(spawnSync("script", ["--version"], { encoding: "utf8" }).stdout ?? "");
if (!hasScript) process.stderr.write("SKIPPED: the tests on a terminal, which need util-linux's script\n");
const cwd = folderWith({ "escape.txt": "https://example.test/\x1b]0;title\x07x?id=1\n" });

function onTerminal(command) {
  const env = { ...plainEnv, SHELL: "/bin/sh", NO_COLOR: "1", NODE: process.execPath, URLENS: bin };
  const line = command.replace("urlens", '"$NODE" "$URLENS"');
  return finish(spawn("script", ["--quiet", "--return", "--command", line, "/dev/null"], { cwd, env }));
}

describe.concurrent.skipIf(!hasScript)("on a terminal", () => {
  test("no input shows the help", async () => {
    expect(await onTerminal("urlens")).toMatchObject({
      stdout: expect.stringMatching(/^Usage: urlens <url>/),
      status: 0,
    });
    expect(await onTerminal("urlens redact")).toMatchObject({
      stdout: expect.stringMatching(/^Usage: urlens redact/),
      status: 2,
    });
  });

  test("an escape sequence in a line is spelled out", async () => {
    const { stdout } = await onTerminal("urlens edit --remove-param id -f escape.txt");
    expect(stdout).toBe("https://example.test/\\u001b]0;title\\u0007x\r\n");
  });

  test("right-to-left segments are isolated, but not in the URL to copy", async () => {
    const { stdout } = await onTerminal("urlens https://example.test:443/אב/גד/5");
    expect(stdout).toContain("/\u2068אב\u2069/\u2068גד\u2069/5");
    expect(stdout).toContain("https://example.test/אב/גד/5");
  });

  test("a long run shows its progress, and then clears it", async () => {
    const { stdout } = await onTerminal(
      "(for i in 1 2 3 4 5 6 7 8 9; do echo http://a.test/$i; sleep 0.3; done) | urlens get {host} > out",
    );
    expect(stdout).toMatch(/\d lines .*\x1b\[K$/s);
  });
});
