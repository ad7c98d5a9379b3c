// Starts the service worker, and asks it to fill its cache whenever that may have become possible or necessary.

/* global BUILD_ID, HINT_FILES */

import { underWay, used } from "./download.js";
import { isFramed } from "./frame.js";

/** During play, the cache is checked at most this often. */
const CHECK_MILLIS = 20_000;

/** Hint is on the first screen, so it should work offline, unless the player saves data. */
const atLeisure = navigator.connection?.saveData ? [] : HINT_FILES;

let checkedAt = 0;

export function workOffline() {
  // Whoever reads a page with the game in it has not asked to install it.
  if (isFramed) return;
  checkCache();
  addEventListener("online", checkCache);
  addEventListener("2048:downloaded", checkCache);
  addEventListener("2048:saved", () => performance.now() > checkedAt + CHECK_MILLIS && checkCache());
}

async function checkCache() {
  checkedAt = performance.now();
  try {
    await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const { active } = await navigator.serviceWorker.ready;
    // The worker would fetch again what is still on its way. `2048:downloaded` follows.
    if (!underWay.size) active?.postMessage({ build: BUILD_ID, files: [...used, ...atLeisure] });
  } catch {
    // No service workers here (plain HTTP, or storage denied), or no connection. The game plays on.
  }
}
