// The release site's entry point: starts the game, then the service worker.

import init from "wasm:app";

const assets = new URL(".", import.meta.url);

init({ module_or_path: new URL("app_bg.wasm", assets) }).then(workOffline, () =>
  dispatchEvent(new Event("2048:failed")),
);

async function workOffline() {
  try {
    await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({ started: assets.href });
    // Optional parts may have been fetched before the worker was there to see it.
    new PerformanceObserver((entries) => {
      active?.postMessage({ used: entries.getEntries().map((entry) => entry.name) });
    }).observe({ type: "resource", buffered: true });
  } catch {
    // No service workers here (plain HTTP, or storage denied). The game plays while online.
  }
}
