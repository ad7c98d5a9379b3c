// Files that arrive wrong, slowly or not at all.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/site/browser.js";
import { expect, Game, test } from "./support/game.js";
import { expectCached, expectHint, NEW_STYLE, newModule, release, requestsFor } from "./support/hosting.js";

/** How to ask for each part, and what shows that it came. */
const MENU = { ask: (game) => game.button("Menu").click(), works: (game) => expect(game.dialog).toBeVisible() };
const SCENE = {
  ask: (game) => game.open("view=3d"),
  works: (game) => expect(game.board).toHaveAttribute("data-view", "3d"),
};
const COACH = {
  ask: (game) => game.button("Hint").click(),
  works: (game) => expect(game.board).toHaveAttribute("data-hint"),
};

for (const serviceWorkers of ["block", "allow"]) {
  test.describe(serviceWorkers === "allow" ? "with the service worker" : "without the service worker", () => {
    test.use({ serviceWorkers });
    const open = async (game) => {
      await game.open("seed=1");
      if (serviceWorkers === "allow") await game.page.waitForFunction(() => navigator.serviceWorker.controller);
    };

    for (const [file, fault, part] of [
      ["split_menu.wasm", "html", MENU],
      ["scene.js", "half", SCENE],
      ["coach-worker.js", "html", COACH],
      ["odds.bin", "flipped", COACH],
    ]) {
      test(`a bad ${file} (${fault}) is not kept, even by the HTTP cache`, async ({ game, site }) => {
        site.options.cacheControl = "max-age=600";
        site.options.fault = (path) => path.endsWith(file) && fault;
        await open(game);
        await part.ask(game);
        await expect(game.alert).toContainText("could not be downloaded");
        site.options.fault = undefined;
        await game.button("Retry").click();
        await part.works(game);
      });
    }

    const stalls = { "split_menu.wasm": MENU, "scene_bg.wasm": SCENE, "odds.bin": COACH };
    for (const [file, part] of Object.entries(stalls).slice(serviceWorkers === "allow" ? 2 : 0)) {
      test(`a stalled ${file} shows its progress, then fails after 15 s`, async ({ game, page, site }) => {
        site.options.cacheControl = "max-age=600";
        site.options.fault = (path) => path.endsWith(file) && "stall";
        await page.clock.install();
        await open(game);
        await part.ask(game);
        // Half of the file, or for the network, that and all of the coach's module.
        await expect(page.getByText(/Downloading… [4-8]\d%/)).toBeVisible();
        await expect(game.alert).toBeEmpty();
        // The last bytes before the stall may still be on their way, and each starts the wait again.
        await expect(async () => {
          await page.clock.fastForward(15_000);
          await expect(game.alert).toContainText("could not be downloaded", { timeout: 500 });
        }).toPass({ timeout: 10_000 });
        await expect(page.getByText("Downloading…")).toBeHidden();
        site.options.fault = undefined;
        await game.button("Retry").click();
        await part.works(game);
      });
    }

    test("after a release that changed the coach, a first hint offers the reload that mends it", async ({
      game,
      page,
      site,
    }) => {
      site.options.cacheControl = "max-age=600";
      // Or the service worker would have the coach already.
      await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
      await open(game);
      await game.cycle(4);
      const played = await game.state();
      site.options.root = release(newModule("coach_bg.wasm"));
      await game.button("Hint").click();
      await Promise.all([page.waitForEvent("load"), game.button("Reload").click()]);
      await game.ready();
      expect(await game.state()).toEqual(played);
      await expectHint(game);
    });

    for (const fault of serviceWorkers === "allow" ? ["html"] : ["half", "flipped"]) {
      test(`a bad main module (${fault}) does not outlast the server's fault`, async ({ game, page, site }) => {
        site.options.cacheControl = "max-age=600";
        site.options.fault = (path) => path.endsWith("app_bg.wasm") && fault;
        await page.goto(game.url);
        await expect(game.alert).toContainText("could not be downloaded");
        site.options.fault = undefined;
        await game.button("Reload").click();
        await game.ready();
        if (serviceWorkers === "allow") await expectCached(page);
      });
    }
  });
}

test("a download that keeps moving is never cut off", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = async (url) => {
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
      const third = Math.ceil(bytes.length / 3);
      const pieces = [0, 1, 2].map((index) => bytes.subarray(index * third, (index + 1) * third));
      const start = (stream) =>
        (window.sendMore = () => (pieces.length ? stream.enqueue(pieces.shift()) : stream.close()));
      return new Response(new ReadableStream({ start }));
    };
  });
  await game.button("Menu").click();
  await page.waitForFunction(() => window.sendMore);
  for (const percent of [/3\d%/, /6\d%/, /9\d%/]) {
    await page.evaluate(() => window.sendMore());
    await expect(page.getByText("Downloading…")).toContainText(percent);
    await page.clock.fastForward(6000);
  }
  await page.evaluate(() => window.sendMore());
  await expect(game.dialog).toBeVisible();
});

test("a stalled main module ends in a message", async ({ game, page, site }) => {
  site.options.fault = (path) => path.endsWith("app_bg.wasm") && "stall";
  await page.clock.install();
  await page.goto(game.url);
  await expect(async () => {
    await page.clock.fastForward(15_000);
    await expect(game.alert).toContainText("could not be downloaded", { timeout: 500 });
  }).toPass({ timeout: 10_000 });
});

test("after a release that left the coach alone, a first hint works", async ({ game, site }) => {
  await game.open("seed=1");
  site.options.root = release({ ...NEW_STYLE, ...newModule("app_bg.wasm") });
  await expectHint(game);
  expect(requestsFor(site, "app_bg.wasm")).toHaveLength(1);
});

test("files are checked on plain HTTP too", async ({ site }) => {
  const args = [...launchOptions.args, "--host-resolver-rules=MAP plain.test 127.0.0.1", "--no-proxy-server"];
  const browser = await chromium.launch({ ...launchOptions, args });
  const game = new Game(await browser.newPage(), site.url.replace("127.0.0.1", "plain.test"));
  site.options.fault = (path) => path.endsWith("coach_bg.wasm") && "flipped";
  await game.open("seed=1");
  expect(await game.page.evaluate(() => [isSecureContext, "subtle" in crypto])).toEqual([false, false]);
  await game.button("Hint").click();
  await expect(game.alert).toContainText("could not be downloaded");
  site.options.fault = undefined;
  await game.button("Retry").click();
  await expect(game.board).toHaveAttribute("data-hint");
  await browser.close();
});
