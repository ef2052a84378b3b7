import { conclude } from "./conclude.js";

async function main(args: readonly string[]): Promise<void> {
  const [url = "", ...others] = args.slice(args[0] === "inspect" ? 1 : 0).filter((arg) => arg !== "--json");
  // The commonest call needs no option parser. No command's name holds one of these signs.
  if (others.length > 0 || !/^(?!-).*[:/.]/.test(url)) return (await import("./program.js")).runProgram(args);
  return (await import("./commands/inspect-urls.js")).inspectUrls([url], { json: args.includes("--json") });
}

const args = process.argv.slice(2);
void conclude(main(args), args);
