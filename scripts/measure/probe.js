// What the measures share.

/** @typedef {import("@playwright/test").BrowserContext} Context */
/** @typedef {import("@playwright/test").Page} Page */

export const CYCLE = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/**
 * Opens a game. Either one takes moves from when its first tile is in the page.
 * @param {Context} context
 * @param {string} url
 */
export async function openGame(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForSelector(".tile", { state: "attached" });
  return page;
}
