import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root, start, urlens } from "./support/run.js";

test("web serves the page, and nothing else, on loopback", async () => {
  const server = start(["web"]);
  onTestFinished(() => server.kill());
  const address = String(await once(server.stdout, "data")).trim();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);

  const response = await fetch(address);
  expect(response.headers.get("content-type")).toBe("text/html; charset=utf-8");
  expect((await response.text()) === readFileSync(join(root, "dist/urlens.html"), "utf8")).toBe(true);
  expect((await fetch(`${address}index.js`)).status).toBe(404);
  expect((await fetch(address, { method: "POST" })).status).toBe(405);

  const second = await urlens(["web", "--port", new URL(address).port]);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringMatching(/in use/) });
});
