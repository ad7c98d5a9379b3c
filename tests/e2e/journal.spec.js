// The copy of localStorage in IndexedDB, which outlives a killed browser.

import { chromium } from "@playwright/test";
import { journal, untilJournalIsCopied } from "../../scripts/measure/probe.js";
import { launchOptions } from "../../scripts/site/browser.js";
import { expect, Game, test } from "./support/game.js";

/** Plays, and does not wait in earnest for the copy. Needs the page's clock. */
async function playAndCopy(game, moves) {
  await game.cycle(moves);
  await game.page.clock.fastForward(3000);
  await untilJournalIsCopied(game.page);
  return game.state();
}

const replaceStorage = (page, keys) =>
  page.evaluate((keys) => {
    localStorage.clear();
    Object.assign(localStorage, keys);
  }, keys);

test("a killed browser has the game and the best score", async ({ site }, info) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
    return { context, game: new Game(await context.newPage(), site.url) };
  };
  // A browser that is closed writes localStorage out.
  let { context, game } = await launch();
  await game.open("seed=5");
  await game.cycle(4);
  await context.close();

  ({ context, game } = await launch());
  await game.page.clock.install();
  await game.open();
  const played = await playAndCopy(game, 16);
  const cdp = await context.browser().newBrowserCDPSession();
  const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
  const closed = context.waitForEvent("close");
  // The browser first, or it would start the others again.
  for (const { id } of processInfo.toSorted((a, b) => (b.type === "browser") - (a.type === "browser"))) {
    try {
      process.kill(id, "SIGKILL");
    } catch {
      // It ended with the browser.
    }
  }
  await closed;

  ({ context, game } = await launch());
  await game.open();
  expect(await game.state()).toEqual(played);
  await context.close();
});

test.describe(() => {
  test.beforeEach(async ({ game, page }) => {
    await page.clock.install();
    await game.open("seed=5");
  });

  test("localStorage that went back in time is restored, and other apps' keys are left", async ({ game, page }) => {
    await playAndCopy(game, 4);
    const earlier = await game.storage();
    const played = await playAndCopy(game, 12);
    const latest = await game.storage();
    await replaceStorage(page, { ...earlier, "2048:game:4x4:1": "since removed", theirs: "kept" });
    await game.reload();
    expect(await game.state()).toEqual(played);
    expect(await game.storage()).toEqual({ ...latest, theirs: "kept" });
  });

  for (const [name, playsOn] of [
    ["slow", false],
    ["so slow that the player has gone on", true],
  ]) {
    test(`a journal that is ${name} is not overwritten`, async ({ game, page }) => {
      await playAndCopy(game, 4);
      const earlier = await game.storage();
      const played = await playAndCopy(game, 40);
      await replaceStorage(page, earlier);
      await page.addInitScript(() => {
        if (sessionStorage.wasSlow) return;
        sessionStorage.wasSlow = true;
        const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
        const opened = new Promise((resolve) => (window.letOpen = resolve));
        Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
          set(handler) {
            set.call(this, (event) => opened.then(() => handler(event)));
          },
        });
      });
      await page.reload();
      await page.clock.fastForward(playsOn ? 4000 : 1200);
      if (playsOn) {
        await game.ready();
        await game.press("ArrowUp", "ArrowRight", "ArrowUp");
        await page.clock.fastForward(4000);
      }
      await Promise.all([playsOn && page.waitForEvent("load"), page.evaluate(() => void window.letOpen())]);
      await game.ready();
      expect(await game.state()).toEqual(played);
      await game.menu("My games");
      await expect(game.dialog.getByRole("listitem")).toHaveCount(playsOn ? 2 : 1);
    });
  }

  test("localStorage that was cleared stays cleared", async ({ game, page }) => {
    await playAndCopy(game, 12);
    await replaceStorage(page, {});
    for (let start = 0; start < 2; start++) {
      await game.reload();
      expect(await game.state()).toMatchObject({ moves: 0, best: 0 });
    }
  });

  test("localStorage that is ahead of the journal is left alone", async ({ game, page }) => {
    await playAndCopy(game, 4);
    await page.evaluate(() => void (IDBFactory.prototype.open = () => ({})));
    await game.cycle(8);
    const played = await game.state();
    await game.reload();
    expect(await game.state()).toEqual(played);
  });

  test("a part is written once, removed keys go, and at rest nothing is written", async ({ game, page }) => {
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.written = [];
      IDBObjectStore.prototype.put = function (value, key) {
        window.written.push(key);
        return put.call(this, value, key);
      };
      localStorage.setItem("2048:game:8x8:12", "moves");
    });
    await playAndCopy(game, 4);
    await playAndCopy(game, 4);
    await page.evaluate(() => localStorage.removeItem("2048:game:8x8:12"));
    await playAndCopy(game, 4);
    expect(await page.evaluate(() => window.written.splice(0).filter((key) => key.includes("8x8")))).toHaveLength(1);
    await page.clock.fastForward(60_000);
    await page.evaluate(journal);
    expect(await page.evaluate(() => window.written)).toEqual([]);
  });

  test("hiding the page copies at once, also to a database that was deleted", async ({ game, page }) => {
    await playAndCopy(game, 4);
    await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("2048-journal").onsuccess = done)));
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await game.cycle(4);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await untilJournalIsCopied(game.page);
  });

  const BROKEN = {
    denied: () =>
      (IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
      }),
    hanging: () => (IDBFactory.prototype.open = () => ({})),
    full: () => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...given) {
        put.apply(this, given).onsuccess = () => this.transaction.abort();
      };
    },
  };
  for (const [name, breakIt] of Object.entries(BROKEN)) {
    test(`with IndexedDB ${name} the game starts and saves`, async ({ game, page }) => {
      await page.addInitScript(breakIt);
      await game.reload();
      await game.cycle(8);
      await page.clock.fastForward(3000);
      const played = await game.state();
      expect(played.moves).toBeGreaterThan(4);
      await game.reload();
      expect(await game.state()).toEqual(played);
    });
  }
});
