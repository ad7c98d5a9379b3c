// How long a new player on a slow line waits for the menu, and for a first hint.

import { openGame, timeUntil } from "./probe.js";
import { slowLineTo } from "./slow-line.js";

/** How long after the game has started the player asks. The service worker is then still fetching. */
const PAUSE_MILLIS = 1000;

/**
 * @param {import("./probe.js").Context} context
 * @param {string} url
 */
export async function measureFirstUse(context, url) {
  /** @type {(name: string, selector: string) => Promise<number>} */
  const waitAfter = async (name, selector) => {
    const fresh = (await context.browser()?.newContext()) ?? context;
    // DevTools would slow the page's requests alone, and not the service worker's.
    const line = await slowLineTo(url);
    const page = await openGame(fresh, line.url);
    await page.waitForTimeout(PAUSE_MILLIS);
    const millis = await page.getByRole("button", { name }).evaluate(timeUntil, selector);
    await fresh.close();
    line.close();
    return millis;
  };
  return {
    "The first press of Menu, ms": await waitAfter("Menu", "dialog[open] .entries"),
    "The first hint on 4x4, ms": await waitAfter("Hint", "#board[data-hint]"),
  };
}
