// What one would write with Node alone: read in large chunks, and write once for each chunk.
const { createReadStream } = require("node:fs");
const { once } = require("node:events");

const JOBS = {
  hostname: (line) => new URL(line).hostname,
  href: (line) => new URL(line).href,
  param: (line) => new URL(line).searchParams.get("id") ?? "",
  remove(line) {
    const url = new URL(line);
    if (url.search !== "") url.searchParams.delete("id");
    return url.href;
  },
};

async function main(job, path) {
  let rest = "";
  for await (const chunk of createReadStream(path, "utf8")) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop();
    let output = "";
    for (const line of lines) {
      try {
        output += `${job(line)}\n`;
      } catch {
        process.exitCode = 1;
      }
    }
    if (!process.stdout.write(output)) await once(process.stdout, "drain");
  }
}

main(JOBS[process.argv[2]], process.argv[3]);
