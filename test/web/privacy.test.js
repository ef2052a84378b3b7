import { createServer } from "node:http";
import { describe, expect, test } from "vitest";
import { hasBrowser } from "../support/browser.js";
import { box, button, copiedBy, PAGE_URL, paste, results, unfoldAll, usePages } from "./pages.js";

const SECRET_URLS = [
  "postgres://app:hunter2@db.example.test/main",
  "postgres://app:hunter2#hunter2@db.example.test/main",
  "postgres://app:12/hunter2?hunter2=hunter2@db.example.test/main",
  "https://example.test/?token=hunter2%;x&a.b=1#access_token=hunter2",
  "https://example.test/?next=https%3A%2F%2Fapp%3Ahunter2%40b.test%2F%3Fpassword%3Dhunter2",
];

describe.skipIf(!hasBrowser("the tests of what the page keeps private"))("privacy", () => {
  const open = usePages();

  test("no view shows a secret until it is revealed", async () => {
    const page = await open();
    for (const [view, names] of [
      ["Inspect", ["URL"]],
      ["Encode", ["Value to encode", "Text to decode"]],
      ["Compare", ["URL A"]],
    ]) {
      await button(page, view).click();
      if (view === "Compare") await box(page, "URL B").fill("https://example.test/");
      for (const url of SECRET_URLS) {
        for (const name of names) await box(page, name).fill(url);
        await unfoldAll(page);
        const shown = await results(page);
        expect(shown, `${view}: ${url}`).toContain("***");
        expect(shown, `${view}: ${url}`).not.toContain("hunter2");
      }
      await button(page, "Reveal secrets").click();
      expect(await results(page)).toContain("hunter2");
      await paste(box(page, names[0]), SECRET_URLS[0]);
      await button(page, "Reveal secrets").waitFor();
      expect(await results(page)).not.toContain("hunter2");
    }
  });

  test("copies, fixes and edits come from the real URL while it is masked", async () => {
    const page = await open();
    await box(page, "URL").fill("postgres://app:ab#cd@db.test/main?token=hunter2&n=1");
    await button(page, "Apply fix").click();
    expect(await copiedBy(button(page, "Copy password (decoded)"))).toBe("ab#cd");
    expect(await box(page, "Value of parameter 1").count()).toBe(0);
    await box(page, "Value of parameter 2").fill("2");
    await button(page, "Move down: Parameter 1").click();
    expect(await box(page, "URL").inputValue()).toBe("postgres://app:ab%23cd@db.test/main?n=2&token=hunter2");
  });

  test("the URL reaches the address bar only by Copy link, masked, and is never stored", async () => {
    const page = await open();
    await box(page, "URL").fill("https://app:hunter2@example.test/?q=a+b");
    expect(page.url()).toBe(PAGE_URL);
    const link = await copiedBy(button(page, "Copy link"));
    expect(page.url()).toBe(link);
    await button(page, "Reveal secrets").click();
    expect(await copiedBy(button(page, "Copy link"))).toBe(link);
    expect(await copiedBy(button(page, "Copy link with secrets"))).toContain("hunter2");
    expect(page.url()).toBe(link);
    await box(page, "URL").fill("https://other.test/");
    expect(await page.evaluate(() => [location.hash, localStorage.length, sessionStorage.length])).toEqual(["", 0, 0]);

    const reader = await open({ fragment: new URL(link).hash });
    expect(await box(reader, "URL").inputValue()).toBe("https://app:***@example.test/?q=a+b");
    expect(await reader.getByRole("alert").innerText()).toContain("were replaced by ***");
  });

  test("a link that cannot be read says why, and leaves the user's text alone", async () => {
    const page = await open({ fragment: "#v=7&url=x" });
    expect(await page.getByRole("alert").innerText()).toContain("format version 7");
    await box(page, "URL").fill("https://mine.test/");
    await page.goto(`${PAGE_URL}#v=1&view=inspect&url=https%3A%2F%2Fexa`);
    expect(await page.getByRole("alert").innerText()).toContain("damaged or cut short");
    expect(await box(page, "URL").inputValue()).toBe("https://mine.test/");
  });

  test("typed markup stays text, and no URL becomes a link", async () => {
    const markup = '<img src=x onerror="document.title=1"><a href=x>y</a>';
    const url = `javascript://h/${markup}?${markup}=https://b.test/${markup}#${markup}`;
    const page = await open();
    for (const view of ["Inspect", "Encode", "Compare"]) {
      await button(page, view).click();
      for (const typed of await page.locator(".url-field textarea, .source textarea").all()) await typed.fill(url);
      await unfoldAll(page);
      expect(await page.locator("main").textContent()).toContain(markup);
      expect(await page.locator("body :is(img, a, [href], [src], [onerror])").count()).toBe(0);
    }
  });

  test("the policy stops a request even if the page's code were to make one", async () => {
    const received = [];
    const server = createServer((request, response) => response.end(String(received.push(request.url))));
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    try {
      const page = await open({ expectsErrors: true });
      const refused = await page.evaluate(async (address) => {
        const directives = [];
        const bothRefused = new Promise((resolve) => {
          addEventListener(
            "securitypolicyviolation",
            (event) => directives.push(event.effectiveDirective) > 1 && resolve(),
          );
        });
        new Image().src = address;
        await Promise.race([fetch(address, { mode: "no-cors" }).catch(() => bothRefused), bothRefused]);
        return directives.sort();
      }, `http://127.0.0.1:${server.address().port}/`);
      expect([refused, received]).toEqual([["connect-src", "img-src"], []]);
    } finally {
      server.close();
    }
  });
});
