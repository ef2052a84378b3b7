// Compares the built models with the real runtimes on generated inputs, and exits with 1 if they differ.
// Usage: node probes/compare.js [--count 5000] [--seed 1]
import { isDeepStrictEqual, parseArgs } from "node:util";
import fc from "fast-check";
import { encodeAs, readAs } from "../dist/stacks.js";
import { nastyQuery, nastyValue } from "./generate.js";
import { fromModel, fromRuntime } from "./recording.js";
import { askRuntimes } from "./runtimes.js";

const SHOWN = 10;
const BATCH = 10_000;

const { values } = parseArgs({
  options: { count: { type: "string", default: "5000" }, seed: { type: "string", default: "1" } },
});
const [count, seed] = [Number(values.count), Number(values.seed)];
if (!Number.isInteger(count) || count < 1 || !Number.isInteger(seed)) {
  console.error("--count must be a positive integer, and --seed an integer.");
  process.exit(2);
}

function compare(mode, generator, runModel, tidyRuntime) {
  const inputs = [...new Set(fc.sample(generator, { seed, numRuns: count, unbiased: true }))];
  const differences = [];
  for (let start = 0; start < inputs.length; start += BATCH) {
    for (const { input, results } of JSON.parse(askRuntimes(mode, inputs.slice(start, start + BATCH))).cases) {
      for (const [id, result] of Object.entries(results)) {
        const [runtime, model] = [tidyRuntime(result), runModel(id, input)];
        if (!isDeepStrictEqual(runtime, model)) differences.push({ id, input, runtime, model });
      }
    }
  }
  differences.sort((left, right) => left.input.length - right.input.length);
  for (const difference of differences.slice(0, SHOWN)) console.log(JSON.stringify(difference));
  console.log(`${mode}: ${inputs.length} distinct inputs, seed ${seed}, ${differences.length} differences`);
  if (differences.length > 0) process.exitCode = 1;
}

compare("query", nastyQuery, (id, query) => fromModel(readAs(id, query)), fromRuntime);
compare("encode", nastyValue, encodeAs, (written) => written);
