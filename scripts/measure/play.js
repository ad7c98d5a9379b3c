// What a move costs, and what waiting for one costs.

import { setTimeout as sleep } from "node:timers/promises";
import { CYCLE, median, openGame } from "./probe.js";

/** Longer than either game's animations. */
const GAP_MILLIS = 700;
/** As people play. */
const BRISK_GAP_MILLIS = 1000 / 3;

/**
 * @param {import("./probe.js").Context} context
 * @param {string} url
 * @param {boolean} isBrief
 */
export async function measurePlay(context, url, isBrief) {
  const keys = isBrief ? 2 : 24;
  const page = await openGame(context, url);
  const cdp = await context.newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const counters = async () =>
    Object.fromEntries((await cdp.send("Performance.getMetrics")).metrics.map((it) => [it.name, it.value]));
  /** @param {() => Promise<void>} activity */
  const costOf = async (activity) => {
    const before = await counters();
    await activity();
    const after = await counters();
    return (/** @type {string} */ name) => after[name] - before[name];
  };
  await page.waitForTimeout(isBrief ? 0 : 1500);

  /** @param {number} gap from one key to the next, in milliseconds */
  const millisPerMove = async (gap) => {
    const cost = await costOf(async () => {
      const start = performance.now();
      for (let key = 0; key < keys; key++) {
        await page.keyboard.press(CYCLE[key % 4]);
        await sleep(start + (key + 1) * gap - performance.now());
      }
      // The last move's animations count too.
      await sleep(GAP_MILLIS - gap);
    });
    return (1000 * cost("TaskDuration")) / keys;
  };
  const [slow, brisk] = [await millisPerMove(GAP_MILLIS), await millisPerMove(BRISK_GAP_MILLIS)];
  // The journal is written up to 2 s after the last move.
  const pause = () => page.waitForTimeout(isBrief ? 0 : 2000);
  await pause();
  const resting = await costOf(pause);

  // Watching costs time too, so it gets moves of its own.
  const watch = await page.evaluateHandle(watchMoves);
  for (let key = 0; key < Math.max(4, keys / 2); key++) {
    await page.keyboard.press(CYCLE[key % 4]);
    await page.waitForTimeout(GAP_MILLIS / 2);
  }
  const { elements, delays } = await watch.jsonValue();
  return {
    "Main-thread time a move, three keys a second, ms": brisk,
    "Main-thread time a move, 700 ms apart, ms": slow,
    "Elements created a move": elements / delays.length,
    "Key press to the first frame of motion, ms": median(delays),
    "At rest for 2 s: script, ms": 1000 * resting("ScriptDuration"),
    "At rest for 2 s: style and layout passes": resting("RecalcStyleCount") + resting("LayoutCount"),
  };
}

/** Runs in the page. A key that moves nothing adds no delay. */
function watchMoves() {
  const seen = { elements: 0, delays: /** @type {number[]} */ ([]) };
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node instanceof Element) seen.elements += 1 + node.querySelectorAll("*").length;
    }
  }).observe(document.body, { childList: true, subtree: true });

  const isSliding = () =>
    document.getAnimations().some((it) => it instanceof CSSTransition && Number(it.currentTime) > 0);
  addEventListener("keydown", async ({ timeStamp }) => {
    for (let frame = 0; frame < 12; frame++) {
      await new Promise(requestAnimationFrame);
      if (isSliding()) return void seen.delays.push(performance.now() - timeStamp);
    }
  });
  return seen;
}
