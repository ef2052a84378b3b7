#!/usr/bin/env node
import { dirname } from "node:path";
import { inspectUrls } from "./commands/inspect-urls.js";
import { conclude } from "./conclude.js";

async function main(args: readonly string[]): Promise<void> {
  // No command's name holds one of these signs, and an option starts with "-".
  const isLoneUrl = args.length === 1 && /^(?!-).*[:/.]/.test(args[0] as string);
  if (isLoneUrl) return inspectUrls(args, {});
  const { runProgram } = await import("./program.js");
  return runProgram(args, dirname(import.meta.dirname));
}

const args = process.argv.slice(2);
void conclude(main(args), args);
