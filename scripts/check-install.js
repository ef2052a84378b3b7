// Installs the package as users do, from a tarball and from a git URL, in empty folders, and uses each face of it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const root = dirname(import.meta.dirname);
const scratch = mkdtempSync(join(tmpdir(), "urlens-"));

const USE = `
const href: string = urlens.parse("https://ελλάδα.example.test/a/../b").href;
const site: string | null = urlens.siteOf(urlens.parse("https://a.example.co.uk/")).registrableDomain;
const text: string = codec.decode("%80", "query", { charset: "windows-1252" });
const port: string = new whatwg.URL("http://example.test:81").port;
const written: string = stacks.encodeAs("php-urlencode", "~");
// @ts-expect-error The types are real, so they refuse an unknown component.
export const wrong = () => codec.encode("a", "path");
console.log([href, site, text, port, written].join(" "));
`;
const EXPECTED = "https://xn--hxakic4aa.example.test/b example.co.uk € 81 %7E\n";
const ENTRIES = { urlens: "urlens", codec: "urlens/codec", whatwg: "urlens/whatwg", stacks: "urlens/stacks" };

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function checkLibrary(folder) {
  const header = (line) => Object.entries(ENTRIES).map(line).join("\n");
  writeFileSync(join(folder, "use.mts"), header(([name, entry]) => `import * as ${name} from "${entry}";`) + USE);
  writeFileSync(join(folder, "use.cts"), header(([name, entry]) => `import ${name} = require("${entry}");`) + USE);
  run(folder, join(root, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "use.mts", "use.cts");
  for (const file of ["use.mjs", "use.cjs"]) assert.equal(run(folder, process.execPath, file), EXPECTED);
}

async function checkCommand(folder) {
  const command = join(folder, "node_modules/.bin/urlens");
  assert.equal(JSON.parse(run(folder, command, "--json", "HTTP://München.de")).href, "http://xn--mnchen-3ya.de/");
  writeFileSync(join(folder, "links.csv"), "id,link\n1,https://a.example.co.uk/\n");
  assert.equal(run(folder, command, "get", "{domain}", "--file", "links.csv", "--column", "link"), "example.co.uk\n");

  const server = spawn(command, ["web"], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [output] = await once(server.stdout, "data", { signal: AbortSignal.timeout(20_000) });
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
    assert.match(await (await fetch(address)).text(), /Content-Security-Policy/);
  } finally {
    server.kill();
  }
}

try {
  const [{ filename }] = JSON.parse(run(root, "npm", "pack", "--json", "--pack-destination", scratch));
  const sources = { tarball: join(scratch, filename), git: `git+${pathToFileURL(root)}` };
  for (const [name, source] of Object.entries(sources)) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "private": true }');
    run(folder, "npm", "install", "--no-audit", "--no-fund", source);
    checkLibrary(folder);
    await checkCommand(folder);
    console.log(`Installed from ${name}: import, require, the types, the command and the page work.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
