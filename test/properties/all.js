import build from "./build.js";
import codec from "./codec.js";
import command from "./command.js";
import parser from "./parser.js";
import report from "./report.js";
import stacks from "./stacks.js";

/** `npm test` runs each of these briefly, and `npm run fuzz` at length. */
export const properties = { ...codec, ...parser, ...build, ...report, ...stacks, ...command };
