// What each step costs in a very long game on 8x8.

import { gameText } from "./game-text.js";
import { CYCLE, median, noteInstance, openGame, openMenu, paste, quantile, wasmMegabytes } from "./probe.js";

/** @typedef {import("./probe.js").Context} Context */

/**
 * @param {Context} context
 * @param {string} url
 * @param {boolean} isBrief
 */
export async function measureHistory(context, url, isBrief) {
  await context.addInitScript(noteInstance);
  const page = await openGame(context, url);
  /** @type {Record<string, number>} */
  const figures = {};
  for (const moves of isBrief ? [400] : [40_000, 400_000]) {
    await page.evaluate(paste, gameText(moves));
    await page.waitForSelector(`#board[data-moves="${moves}"]`);
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("shelf")));
    const openings = [];
    for (let round = 0; round < (isBrief ? 1 : 5); round++) {
      await page.waitForTimeout(500);
      await page.reload();
      await page.waitForSelector("#board");
      openings.push(await page.evaluate(() => performance.measure("open", "instantiated", "ready").duration));
    }
    const at = `At move ${moves.toLocaleString("en")}:`;
    figures[`${at} starting the page with it, ms`] = median(openings);
    figures[`${at} wasm memory, MB`] = await page.evaluate(wasmMegabytes);

    const keys = Array.from({ length: isBrief ? 4 : 100 }, (_, index) => ({ key: CYCLE[index % 4] }));
    figures[`${at} a move with its save, ms`] = median(await page.evaluate(timeKeys, keys));
    // More than lie between two checkpoints, so that the costliest is among them.
    const undos = await page.evaluate(timeKeys, Array(3 * keys.length).fill({ key: "z", ctrlKey: true }));
    figures[`${at} an undo, 99th percentile, ms`] = quantile(undos, 0.99);

    await openMenu(page, "This game", "Replay");
    const seeks = await page.getByRole("slider").evaluate(timeSeeks);
    figures[`${at} a seek, 99th percentile, ms`] = quantile(seeks, 0.99);
  }
  return figures;
}

// The rest run in the page.

/** @param {KeyboardEventInit[]} presses */
async function timeKeys(presses) {
  const times = [];
  for (const press of presses) {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", press));
    times.push(performance.now() - start);
    await new Promise((next) => setTimeout(next, 10));
  }
  return times;
}

/** @param {HTMLInputElement} slider */
async function timeSeeks(slider) {
  const times = [];
  for (let seek = 1; seek <= 200; seek++) {
    slider.value = String((seek * 104_729) % Number(slider.max));
    const start = performance.now();
    slider.dispatchEvent(new Event("input"));
    times.push(performance.now() - start);
    await new Promise((next) => setTimeout(next, 10));
  }
  return times;
}
