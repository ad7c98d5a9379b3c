// How long the player waits for the coach, once it is loaded.

import { median, openGame, openMenu, quantile, timeUntil } from "./probe.js";

const SLOWDOWN = 4;

/**
 * @param {import("./probe.js").Context} context
 * @param {string} url
 * @param {boolean} isBrief
 */
export async function measureCoach(context, url, isBrief) {
  const page = await openGame(context, `${url}#seed=1`);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(followHints, 1);
  const waits = await page.evaluate(followHints, isBrief ? 30 : 999);

  await openMenu(page, "This game");
  const review = await page.getByRole("button", { name: "Review" }).evaluate(timeUntil, "#review");
  return {
    "A hint, median, ms": median(waits),
    // Chromium's CPU throttling does not reach workers.
    [`A hint, 95th percentile, times ${SLOWDOWN}, ms`]: SLOWDOWN * quantile(waits, 0.95),
    "A review of 1,000 moves, ms": review,
  };
}

/**
 * Runs in the page: asks for a hint and plays it, so many times.
 * @param {number} moves
 */
async function followHints(moves) {
  const board = /** @type {HTMLElement} */ (document.querySelector("#board"));
  const waits = [];
  for (let move = 0; move < moves; move++) {
    // A win gives no hint until it is answered, and its card may come a moment after it.
    while (board.dataset.status === "won") {
      [...document.querySelectorAll("button")].find((it) => it.textContent?.trim() === "Keep going")?.click();
      await new Promise((rendered) => setTimeout(rendered, 50));
    }
    const start = performance.now();
    await new Promise((shown) => {
      const observer = new MutationObserver(() => board.dataset.hint && shown(observer.disconnect()));
      observer.observe(board, { attributeFilter: ["data-hint"] });
      dispatchEvent(new KeyboardEvent("keydown", { key: "c" }));
    });
    waits.push(performance.now() - start);
    const way = board.dataset.hint ?? "";
    dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${way[0].toUpperCase()}${way.slice(1)}` }));
    await new Promise((rendered) => setTimeout(rendered, 5));
  }
  return waits;
}
