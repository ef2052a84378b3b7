// Joins the compiled command into a few CommonJS files, since loading its hundreds of ES modules takes longer than its work.
import { chmodSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "rolldown";

export async function bundleCommand(root) {
  const { bin, dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const file = join(root, bin.urlens);
  await build({
    cwd: root,
    input: "dist/cli/main.js",
    platform: "node",
    preserveEntrySignatures: false,
    external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
    output: {
      dir: join(dirname(file), "bundled"),
      entryFileNames: "main.cjs",
      chunkFileNames: "[name].cjs",
      // Inside one file, the shortcuts' memory is a constant to the engine.
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: "shortcuts", test: /fast[\\/](?:byte-|workspace)/ }],
      },
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      comments: false,
      // V8 reads a file with any other character as UTF-16, which is slower.
      charset: "ascii",
    },
  });
  chmodSync(file, 0o755);
}
