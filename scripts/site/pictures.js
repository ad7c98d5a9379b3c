// Retakes the pictures of the README, link previews and the install sheet, from dist/.
// Usage: CHROMIUM=PATH node scripts/site/pictures.js

import { chromium } from "@playwright/test";
import { launchOptions } from "./browser.js";
import { serve } from "./server.js";

const POSITION = "board=1010210045329876&seed=5";
const PHONE = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const site = await serve({ root: "dist" });
const browser = await chromium.launch(launchOptions);

/**
 * @param {import("@playwright/test").BrowserContextOptions} screen
 * @param {string} link
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} arrange
 * @param {string} [path]
 */
async function picture(screen, link, arrange, path) {
  const page = await browser.newPage(screen);
  await page.goto(`${site.url}#${link}`);
  await page.waitForSelector(".tile", { state: "attached" });
  await arrange(page);
  await page.waitForTimeout(1500);
  const bytes = await page.screenshot({ path });
  await page.close();
  return bytes;
}

/** @param {import("@playwright/test").Page} page */
async function playOn(page) {
  for (let move = 0; move < 330; move++) {
    await page.keyboard.press("c");
    const way = (await page.locator("#board[data-hint]").getAttribute("data-hint")) ?? "";
    await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await page.waitForSelector(`#board[data-moves="${move + 1}"]`);
  }
  // Without the news of each first tile.
  await page.reload();
}

/** @param {import("@playwright/test").Page} page */
async function askHint(page) {
  await page.keyboard.press("c");
  await page.waitForSelector("#board[data-hint]");
}

const still = { reducedMotion: /** @type {const} */ ("reduce") };
await picture({ ...still, viewport: { width: 1200, height: 630 } }, "seed=5", playOn, "public/pictures/wide.png");
const phones = [
  await picture({ ...still, ...PHONE }, "seed=5", playOn, "public/pictures/narrow.png"),
  await picture({ ...PHONE, colorScheme: "dark" }, POSITION, askHint),
  await picture(PHONE, "puzzle=1", (page) => page.waitForSelector("#exercise")),
  await picture(PHONE, `${POSITION}&view=3d`, (page) => page.waitForSelector("#board canvas")),
];
const row = await browser.newPage({ viewport: { width: 1640, height: 732 } });
const images = phones.map((it) => `<img width="390" src="data:image/png;base64,${it.toString("base64")}">`);
await row.setContent(`<body style="display:flex;gap:16px;margin:16px;background:#8f8377">${images.join("")}`);
await row.screenshot({ path: "docs/images/phones.jpg", quality: 85 });
await browser.close();
site.close();
