// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the documents hold placeholders
// What `--scan` must leave of the text around a URL. Each expectation is what the document's author meant.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, urlens } from "./support/run.js";

const H = "https://a.test";
const cwd = folderWith({});
let files = 0;

async function run(name, command, before, ...flags) {
  const path = join(cwd, `${files++}-${name}`);
  writeFileSync(path, `${before}\n`);
  const result = await urlens([...command.split(" "), path, ...flags]);
  return { ...result, text: readFileSync(path, "utf8").slice(0, -1) };
}

async function expectWritten(name, command, before, after) {
  expect(await run(name, command, before, "--scan", "--write")).toMatchObject({ text: after ?? before, status: 0 });
}

describe.concurrent("an origin gains no slash", () => {
  test.for([
    ["nginx.conf", "proxy_pass http://backend:80;"],
    ["a.env", "ORIGIN=https://App.example.com"],
    ["a.json", '{"issuer":"https://accounts.google.com","csp":"img-src https://A.test data:"}'],
    ["a.xml", '<issuer>https://accounts.google.com</issuer><allow origin="https://a.test:443"/>'],
    ["a.md", "```\nORIGIN=https://App.example.com\n```"],
    ["a.md", "Allow HTTPS://A.test here.", "Allow https://a.test here."],
    ["a.md", "[a](https://A.test)", "[a](https://a.test/)"],
    ["a.env", "PAGE=https://A.test:443/a", "PAGE=https://a.test/a"],
  ])("%s: %s", ([name, before, after]) => expectWritten(name, "normalize", before, after));
});
