// Joins the compiled command into one CommonJS file, since loading its hundred ES modules takes longer than its work.
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";

export async function bundleCommand(root) {
  const { bin, dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const file = join(root, bin.urlens);
  await build({
    cwd: root,
    input: "dist/cli/main.js",
    platform: "node",
    external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
    output: { file, format: "cjs", strict: true, dynamicImportInCjs: false, comments: false },
  });
  chmodSync(file, 0o755);
}
