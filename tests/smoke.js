// One pass through the whole game in Firefox, old and new, and WebKitGTK, with a screenshot after each step in
// test-results/smoke/. Run by scripts/smoke.

import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { serve } from "../scripts/site/server.js";
import { Browser } from "./smoke/webdriver.js";

const PICTURES = "test-results/smoke";
const BROWSERS = {
  firefox: { driver: "geckodriver", capabilities: {} },
  "firefox 115": { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { binary: process.env.OLD_FIREFOX } } },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

const CYCLE = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const MERGED = '#board[data-moves="1"] .tile[data-value="8"][data-row="0"][data-col="0"]';
const MENU_PAGES = ["This game", "Share", "Other boards", "Learn", "My games", "Settings", "Language"];

// An action is a function of the browser and the server.
const open = (link) => (browser, site) => browser.visit(`${site.url}#${link}`);
/** Not WebDriver's refresh, which in Firefox goes past the service worker. */
const reopen = (browser, site) => browser.visit("about:blank").then(() => browser.visit(site.url));
const click =
  (...names) =>
  (browser) =>
    browser.click(...names);
const press =
  (...keys) =>
  (browser) =>
    browser.press(...keys);
const sees = (selector, text) => (browser) => browser.sees(selector, text);
const seesButton = (name) => sees("button", name);
const lacks = (selector) => (browser) => browser.until((it) => !document.querySelector(it), selector);
const lacksText = (text) => (browser) => browser.until((it) => !document.body.innerText.includes(it), text);
/** A colour that the browser cannot read leaves an element see-through. */
const isPainted = (selector) => (browser) =>
  browser.until((it) => getComputedStyle(document.querySelector(it)).backgroundColor.startsWith("rgb("), selector);
const closeMenu = [press("Escape"), lacks("dialog[open]")];

/** With the service worker withheld so far, since it fetches a copy of its own. */
function fetchedModuleOnce(_, site) {
  site.options.drops = undefined;
  assert.equal(site.requests.filter((path) => path.endsWith("app_bg.wasm")).length, 1);
}
const isCached = (name) => (browser) =>
  browser.until(async (name) => {
    const opened = await Promise.all((await caches.keys()).map((it) => caches.open(it)));
    const keys = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
    return navigator.serviceWorker.controller && keys.some(({ url }) => url.endsWith(name));
  }, name);
/** Firefox 115 cannot list databases, and this opening must not make one. */
const hasJournal = (browser) =>
  browser.until(() => {
    const opening = indexedDB.open("2048-journal");
    opening.onupgradeneeded = () => opening.transaction.abort();
    return new Promise((done) => (opening.onsuccess = opening.onerror = () => done(Boolean(opening.result))));
  });
const stopServer = (_, site) => site.close();

/** Each step goes on from where the last one ended. */
const STEPS = {
  load: [
    open("board=0202000000000000&seed=1"),
    sees('.tile[data-value="4"]'),
    isPainted(".cells i"),
    lacksText("too old"),
    fetchedModuleOnce,
  ],
  merge: [press("ArrowLeft"), sees(MERGED), hasJournal, reopen, sees(MERGED), sees('#score[data-value="8"]')],
  alert: [open("board=123"), sees("[role=alert]", "board")],
  dismissed: [click("Dismiss"), lacks("[role=alert]:not(:empty)")],
  remark: [open("seed=1"), press(...CYCLE), click("New game"), seesButton("Take back")],
  win: [
    open("board=0aa0000000000000&seed=1"),
    sees('.tile[data-value="1024"]'),
    press("ArrowLeft"),
    seesButton("Keep going"),
  ],
  result: [
    open("board=0345456767898945&seed=1"),
    sees('.tile[data-value="512"]'),
    press("ArrowLeft"),
    seesButton("Review"),
  ],
  picture: [click("Share"), sees("dialog[open] canvas")],
  hint: [
    ...closeMenu,
    open("seed=42"),
    sees('#board[data-moves="0"]'),
    press(...Array(8).fill(CYCLE).flat()),
    click("Hint"),
    sees("#board[data-hint]"),
  ],
  menu: [click("Menu"), seesButton("Settings"), isPainted("dialog[open]")],
  ...Object.fromEntries(
    MENU_PAGES.map((name) => [name, [...closeMenu, click("Menu", name), sees("dialog[open] h2", name)]]),
  ),
  replay: [...closeMenu, click("Menu", "This game", "Replay", "Step back"), sees("input[type=range]")],
  review: [click("Close replay", "Menu", "This game", "Review"), sees("#review")],
  arabic: [click("Close replay"), open("lang=ar"), sees('html[dir="rtl"]')],
  "3D": [
    open("lang=en"),
    sees('html[dir="ltr"]'),
    open("view=3d"),
    sees('#board[data-view="3d"] canvas'),
    press(...CYCLE),
  ],
  offline: [
    ...["index.html", "split_study.wasm", "scene_bg.wasm", "odds.bin"].map(isCached),
    stopServer,
    reopen,
    sees('#board[data-view="3d"] canvas'),
    click("Hint"),
    sees("#board[data-hint]"),
  ],
};

rmSync(PICTURES, { recursive: true, force: true });
mkdirSync(PICTURES, { recursive: true });

for (const [name, options] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const site = await serve({ root: "dist", base: "/2048/", drops: (path) => path.endsWith("sw.js") });
    const browser = new Browser();
    t.after(() => browser.quit().finally(site.close));
    await browser.start(options);
    t.diagnostic(`version ${browser.version}`);
    for (const [index, [step, actions]] of Object.entries(STEPS).entries()) {
      const picture = `${PICTURES}/${name.replace(" ", "")}-${String(index + 1).padStart(2, "0")}-${step.replaceAll(" ", "-")}.png`;
      await t.test(step, async () => {
        try {
          for (const action of actions) await action(browser, site);
        } finally {
          writeFileSync(picture, await browser.screenshot());
        }
      });
    }
  });
}
