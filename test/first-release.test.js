import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("a program written against the first release compiles", () => {
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
  const { stdout, status } = spawnSync("node_modules/.bin/tsc", [...flags, "test/first-release.ts"], {
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
}, 60_000);
