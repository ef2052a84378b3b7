import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
// Chromium's own traffic is no part of any test.
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path in URLENS_CHROMIUM, or the first Chromium on PATH, or null. */
export function findChromium() {
  const chosen = process.env.URLENS_CHROMIUM;
  if (chosen && !isExecutable(chosen)) throw new Error(`URLENS_CHROMIUM is ${chosen}, which is not a program.`);
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return chosen || (COMMANDS.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable) ?? null);
}

/** Whether `what` can run. Without a browser the caller skips, except in CI, where that would hide a fault. */
export function hasBrowser(what) {
  if (findChromium()) return true;
  const advice = "install Chromium, or set URLENS_CHROMIUM to its path";
  if (process.env.CI) throw new Error(`CI must run ${what}, but there is no browser: ${advice}.`);
  process.stderr.write(`SKIPPED: ${what}, for there is no browser (${advice})\n`);
  return false;
}

/** A headless Playwright browser, which the caller closes. */
export async function launchBrowser() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("There is no browser: install Chromium, or set URLENS_CHROMIUM to its path.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: QUIET });
}
