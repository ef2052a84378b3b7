// Installs and builds when that is needed, so that `npm start` and `npm test` work in a fresh clone.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const root = dirname(import.meta.dirname);
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { cwd: root, stdio: ["ignore", 2, 2] });

const isInstalled =
  changedAt("node_modules/typescript") &&
  changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
if (!isInstalled) run("npm ci --include=dev --ignore-scripts");

const sources = readdirSync(join(root, "src"), { recursive: true }).map((name) => join("src", name));
const builtAt = changedAt("dist/index.js");
if (["package-lock.json", "src", ...sources].some((path) => changedAt(path) > builtAt)) run("npm run --silent build");
