// What a running clock adds to the cost of a move.

import { CYCLE, median, openGame } from "./probe.js";

/** As in the measure of play. The slower the moves, the more ticks fall on each. */
const GAP_MILLIS = 700;
const SETTINGS = "2048:settings:v1";

let rounds = 0;

/**
 * Plays the same game with the clock off and on, and the other way round in the next round.
 * @param {import("./probe.js").Context} context
 * @param {string} url
 * @param {boolean} isBrief
 */
export async function measureClock(context, url, isBrief) {
  const costs = { off: { move: 0, rest: 0 }, on: { move: 0, rest: 0 } };
  for (const clock of /** @type {("off" | "on")[]} */ (rounds++ % 2 ? ["on", "off"] : ["off", "on"])) {
    costs[clock] = await costWith(context, url, clock, isBrief ? 1 : 24);
  }
  return {
    "Main-thread time a move, clock off, ms": costs.off.move,
    "Main-thread time a move, clock running, ms": costs.on.move,
    "The second as a multiple of the first": costs.on.move / costs.off.move,
    "Main-thread time a second at rest, clock off, ms": costs.off.rest,
    "Main-thread time a second at rest, clock running, ms": costs.on.rest,
  };
}

/**
 * @param {import("./probe.js").Context} context
 * @param {string} url
 * @param {string} clock
 * @param {number} keys
 */
async function costWith(context, url, clock, keys) {
  const setUp = await openGame(context, url);
  await setUp.evaluate(([key, clock]) => localStorage.setItem(key, `clock=${clock}`), [SETTINGS, clock]);
  await setUp.close();
  const page = await openGame(context, `${url}#seed=42`);
  if (clock === "on") await page.waitForSelector("#clock");
  const cdp = await context.newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMillis = async () => {
    const { metrics } = await cdp.send("Performance.getMetrics");
    return 1000 * (metrics.find((it) => it.name === "TaskDuration")?.value ?? NaN);
  };
  /** @type {(count: number, gap: number) => Promise<void>} */
  const play = async (count, gap) => {
    for (let key = 0; key < count; key++) {
      await page.keyboard.press(CYCLE[key % 4]);
      await page.waitForTimeout(gap);
    }
  };
  // These start the clock, and have each function compiled.
  await play(keys / 3, GAP_MILLIS / 2);

  const start = await busyMillis();
  await play(keys, GAP_MILLIS);
  const move = ((await busyMillis()) - start) / keys;
  // The journal is written up to 2 s after the last move.
  await page.waitForTimeout(100 * keys);
  // The median, since the browser collects garbage in one of these seconds or another.
  const seconds = [];
  while (seconds.length < keys / 5) {
    const before = await busyMillis();
    await page.waitForTimeout(1000);
    seconds.push((await busyMillis()) - before);
  }
  await page.close();
  return { move, rest: median(seconds) };
}
