// Real Chromium on the built site, served as `make serve` serves it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { doneTesting, report, startServer } from "./server.mjs";

const tools = createRequire(new URL("../../tools/node/", import.meta.url));
const { chromium } = tools("playwright-core");

// Only a failing test waits this long.
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 600_000);

export async function openSite() {
  const { url, stop } = await startServer();
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  const browser = await chromium.launch({ executablePath, timeout: PATIENCE_MS });
  const close = async () => {
    await browser.close();
    stop();
  };
  return { url, browser, close };
}

/** A browser profile of its own. An error in a page, or a request that leaves the site, is a fault. */
export async function openProfile(site, options = {}) {
  const context = await site.browser.newContext({ baseURL: site.url, reducedMotion: "reduce", ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
  return Object.assign(context, { faults });
}

/** Runs each test in a fresh profile, and prints TAP. An argument narrows them by name. */
export async function runTests(tests) {
  const site = await openSite();
  for (const [name, test] of Object.entries(tests)) {
    if (!name.includes(process.argv[2] ?? "")) continue;
    const profile = await openProfile(site);
    await report(name, async () => {
      await test(profile, site);
      assert.deepEqual(profile.faults, []);
    });
    await profile.close();
  }
  await site.close();
  doneTesting();
}

/** Waits until an element's text is this string, or matches this pattern. */
export async function shows(page, selector, wanted) {
  const matches = ([selector, wanted]) => {
    const text = document.querySelector(selector)?.textContent ?? "";
    return typeof wanted === "string" ? text === wanted : wanted.test(text);
  };
  if (await page.evaluate(matches, [selector, wanted])) return;
  await page.waitForFunction(matches, [selector, wanted], { polling: 10 }).catch(async () => {
    assert.fail(`${selector} shows "${await page.textContent(selector)}", not "${wanted}"`);
  });
}

export function focused(page) {
  return page.evaluate(() => document.activeElement.id || document.activeElement.dataset.label);
}

/** On a small phone in the dark and a desktop in the light: axe finds nothing, and nothing overflows. */
export async function assertAccessible(page) {
  await page.evaluate(readFileSync(tools.resolve("axe-core/axe.min.js"), "utf8"));
  for (const [width, colorScheme] of [[320, "dark"], [1280, "light"]]) {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
    assert.deepEqual(found, [], `at ${width}px in the ${colorScheme}: ${found}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
}
