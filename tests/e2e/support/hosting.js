// What the tests of downloads and offline play share.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "./game.js";

/** Additions that change a file and leave it working. The second is an empty custom section. */
export const NEW_STYLE = { "style/base.css": ":root { --release: next; }" };
export const newModule = (name) => ({ [`target/modules/${name}`]: Buffer.of(0, 2, 1, 120) });

/** Packs another release, with these additions to its sources, and returns its folder. */
export function release(additions) {
  const [source, site] = [test.info().outputPath("source"), test.info().outputPath("next")];
  for (const path of ["index.html", "public", "style", "src/web", "target/modules"]) {
    cpSync(path, `${source}/${path}`, { recursive: true });
  }
  for (const [path, addition] of Object.entries(additions)) appendFileSync(`${source}/${path}`, addition);
  execFileSync("node", [resolve("scripts/site/pack.js"), "target/modules", site], { cwd: source });
  return site;
}

export const hasNewStyle = (page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--release") === "next");

/** The addresses in all caches. */
export const cached = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

/** Waits until the service worker has the page, and the caches hold the core and these files. */
export async function expectCached(page, ...names) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const files = ["index.html", "app_bg.wasm", "split_menu.wasm", ...names];
  await expect.poll(() => cached(page)).toEqual(expect.arrayContaining(files.map((it) => expect.stringContaining(it))));
}

/** Looks for a new service worker, and returns its last state: `activated`, or `redundant` if it gave up. */
export const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(next.state)) await new Promise((done) => (next.onstatechange = done));
    return next.state;
  });

export async function expectHint(game) {
  await game.button("Hint").click();
  await expect(game.board).toHaveAttribute("data-hint");
}

export const requestsFor = (site, name) => site.requests.filter((path) => path.endsWith(name));
