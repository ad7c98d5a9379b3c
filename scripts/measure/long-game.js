// One 8x8 game played to 400,000 moves: what grows, and what each step then costs.

import { CYCLE, median, openGame, quantile } from "./probe.js";

/**
 * @param {import("./probe.js").Context} context
 * @param {string} url
 */
export async function measureLongGame(context, url) {
  await context.addInitScript(noteInstance);
  const page = await openGame(context, `${url}#size=8x8&seed=1`);
  const cdp = await context.newCDPSession(page);
  /** @type {Record<string, number>} */
  const figures = {};
  for (const moves of [1_000, 40_000, 100_000, 400_000]) {
    const note = (/** @type {string} */ name, /** @type {number} */ value) =>
      (figures[`Move ${moves.toLocaleString("en")}: ${name}`] = value);
    await page.evaluate(playUntil, { moves, keys: CYCLE });
    await page.waitForTimeout(1500);
    await cdp.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await cdp.send("Memory.getDOMCounters");
    // A tile is three nodes, and the board holds more of them as the game goes on.
    note("nodes besides tiles", nodes - 3 * (await page.locator(".tile").count()));
    note("listeners", jsEventListeners);
    note("wasm memory, MB", await page.evaluate(() => Reflect.get(window, "memory").buffer.byteLength / 1e6));
    note("script heap, MB", (await cdp.send("Runtime.getHeapUsage")).usedSize / 1e6);
    if (moves !== 40_000 && moves !== 400_000) continue;

    const plays = await page.evaluate(
      timeKeys,
      Array.from({ length: 100 }, (_, index) => ({ key: CYCLE[index % 4] })),
    );
    note("a move with its save, ms", median(plays));
    // More than lie between two checkpoints, so that the costliest is among them.
    const undos = await page.evaluate(timeKeys, Array(300).fill({ key: "z", ctrlKey: true }));
    note("an undo, 99th percentile, ms", quantile(undos, 0.99));

    const other = await openGame(context, url);
    note("opening it, ms", await other.evaluate(() => performance.measure("open", "instantiated", "ready").duration));
    await other.getByRole("button", { name: "Menu" }).click();
    await other.getByRole("button", { name: "Replay" }).click();
    note("a seek, 99th percentile, ms", quantile(await other.getByRole("slider").evaluate(timeSeeks), 0.99));
    await other.close();
  }
  return figures;
}

// The rest run in the page.

function noteInstance() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    Reflect.set(window, "memory", made.instance.exports.memory);
    performance.mark("instantiated");
    return made;
  };
  addEventListener("2048:ready", () => performance.mark("ready"));
}

/** @param {{ moves: number, keys: string[] }} goal */
async function playUntil({ moves, keys }) {
  const { dataset } = /** @type {HTMLElement} */ (document.querySelector("#board"));
  while (Number(dataset.moves) < moves) {
    if (dataset.status === "over") throw new Error(`The game ended at move ${dataset.moves}.`);
    for (let count = 0; count < 1000; count++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: keys[count % 4] }));
      // Rendering every move would take a quarter of an hour.
      if (count % 20 === 0) await null;
    }
    await new Promise((painted) => setTimeout(painted));
    /** @type {HTMLElement | null} */ (document.querySelector(".outcome.won .play"))?.click();
  }
}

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
