// What each step costs in a very long game on 8x8, and in a very long list of games.

import { CYCLE, median, noteInstance, openGame, paste, quantile, timeUntil, wasmMegabytes } from "./probe.js";
import { boardCode, slide } from "./rules.js";

/** @typedef {import("./probe.js").Context} Context */

const GAMES = 5000;

/**
 * @param {Context} context
 * @param {string} url
 */
export async function measureHistory(context, url) {
  await context.addInitScript(noteInstance);
  const page = await openGame(context, url);
  /** @type {Record<string, number>} */
  const figures = {};
  for (const moves of [40_000, 400_000]) {
    await page.evaluate(paste, gameText(moves));
    await page.waitForSelector(`#board[data-moves="${moves}"]`);
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("shelf")));
    const openings = [];
    for (let round = 0; round < 5; round++) {
      await page.waitForTimeout(500);
      await page.reload();
      await page.waitForSelector("#board");
      openings.push(await page.evaluate(() => performance.measure("open", "instantiated", "ready").duration));
    }
    const at = `At move ${moves.toLocaleString("en")}:`;
    figures[`${at} starting the page with it, ms`] = median(openings);
    figures[`${at} wasm memory, MB`] = await page.evaluate(wasmMegabytes);

    const keys = Array.from({ length: 100 }, (_, index) => ({ key: CYCLE[index % 4] }));
    figures[`${at} a move with its save, ms`] = median(await page.evaluate(timeKeys, keys));
    // More than lie between two checkpoints, so that the costliest is among them.
    const undos = await page.evaluate(timeKeys, Array(300).fill({ key: "z", ctrlKey: true }));
    figures[`${at} an undo, 99th percentile, ms`] = quantile(undos, 0.99);

    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "Replay" }).click();
    const seeks = await page.getByRole("slider").evaluate(timeSeeks);
    figures[`${at} a seek, 99th percentile, ms`] = quantile(seeks, 0.99);
  }

  const one = gameText(500);
  const games = Array.from({ length: GAMES }, (_, id) => one.replace("id 1", `id ${id + 2}`));
  await page.evaluate(paste, `2048-backup 1\n${games.join("\n")}\nend-of-backup ${GAMES}`);
  await page.getByText("Restored").waitFor({ timeout: 120_000 });
  await page.reload();
  const listings = [];
  for (let round = 0; round < 5; round++) {
    await page.getByRole("button", { name: "Menu" }).click();
    listings.push(await page.getByRole("button", { name: "Past games" }).evaluate(timeUntil, ".games li"));
    await page.keyboard.press("Escape");
  }
  figures[`Listing ${GAMES.toLocaleString("en")} past games, ms`] = median(listings);
  return figures;
}

/**
 * A game file of that many moves, going round the four directions.
 * @param {number} count
 */
function gameText(count) {
  const cells = [1, ...Array(63).fill(0)];
  const [start, moves] = [boardCode(cells), Buffer.alloc(3 * count)];
  let score = 0;
  for (let made = 0, tries = 0; made < count; tries++) {
    const direction = [2, 1, 3, 0][tries % 4];
    const points = slide(cells, 8, direction);
    if (points === null) continue;
    const empty = cells.flatMap((rank, place) => (rank ? [] : [place]));
    const place = empty[(tries * 7919) % empty.length];
    [cells[place], score] = [1, score + points];
    moves[3 * made++] = (direction << 6) | place;
  }
  const details = "id 1,revision 0,played 0,origin fresh,assisted no,autoplayed no,keep-going yes,raised-best no";
  const game = `size 8x8,seed 1,start ${start},start-score 0,cursor ${count},board ${boardCode(cells)},score ${score}`;
  return `2048-game 1,${details},${game},moves ${moves.toString("base64url")},end`.replaceAll(",", "\n");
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
