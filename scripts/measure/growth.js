// What grows while one game on 8x8 is played for a very long time.

import { CYCLE, liveCounts, noteInstance, openGame, wasmMegabytes } from "./probe.js";

/**
 * @param {import("./probe.js").Context} context
 * @param {string} url
 * @param {boolean} isBrief
 */
export async function measureGrowth(context, url, isBrief) {
  // By the first of these the win has come and gone.
  const stops = isBrief ? [100] : [10_000, 50_000, 100_000];
  const footprints = await footprintsAt(stops, context, url);
  return Object.fromEntries(
    footprints.flatMap(({ nodes, listeners, wasm, heap }, index) => {
      const after = `After ${stops[index].toLocaleString("en")} moves:`;
      return [
        [`${after} nodes besides tiles`, nodes],
        [`${after} listeners`, listeners],
        [`${after} wasm memory, MB`, wasm],
        [`${after} script heap, MB`, heap],
      ];
    }),
  );
}

/**
 * Plays one game, and says what the page holds after each of these numbers of moves.
 * @param {number[]} stops
 * @param {import("./probe.js").Context} context
 * @param {string} url
 */
export async function footprintsAt(stops, context, url) {
  await context.addInitScript(noteInstance);
  const page = await openGame(context, `${url}#size=8x8&seed=1`);
  const cdp = await context.newCDPSession(page);
  const footprints = [];
  for (const moves of stops) {
    await page.evaluate(playUntil, { moves, keys: CYCLE });
    const tiles = await page.evaluate(tilesAtRest);
    const { nodes, listeners } = await liveCounts(page, cdp);
    footprints.push({
      // A tile is three nodes, and the board holds more of them as the game goes on.
      nodes: nodes - 3 * tiles,
      listeners,
      wasm: await page.evaluate(wasmMegabytes),
      heap: (await cdp.send("Runtime.getHeapUsage")).usedSize / 1e6,
    });
  }
  return footprints;
}

// The rest run in the page.

/** @param {{ moves: number, keys: string[] }} goal */
async function playUntil({ moves, keys }) {
  const { dataset } = /** @type {HTMLElement} */ (document.querySelector("#board"));
  let latest = { moves: dataset.moves, at: performance.now() };
  for (let count = 0; Number(dataset.moves) < moves; count++) {
    if (dataset.moves !== latest.moves) latest = { moves: dataset.moves, at: performance.now() };
    if (performance.now() - latest.at > 30_000) {
      throw new Error(`The game stands still at move ${dataset.moves}, with the status ${dataset.status}.`);
    }
    dispatchEvent(new KeyboardEvent("keydown", { key: keys[count % 4] }));
    // Every move is rendered, which takes a microtask. One in a hundred is painted.
    await (count % 100 ? null : new Promise(requestAnimationFrame));
    if (dataset.status === "won") {
      /** @type {HTMLElement | null} */ (document.querySelector(".outcome .keep-going"))?.click();
    }
  }
}

async function tilesAtRest() {
  await new Promise((spoken) => setTimeout(spoken, 500));
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise(requestAnimationFrame);
  return document.querySelectorAll(".tile").length;
}
