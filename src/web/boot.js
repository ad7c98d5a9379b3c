// Runs before the first paint, and does only what cannot wait for the wasm module:
// the stored theme, what was open before a reload, and keys pressed during the download.

(() => {
  applyStoredSettings();
  keepEarlyKeys();

  /** Sets the same `data-` attributes as the controller will, so that nothing flashes or shifts. */
  function applyStoredSettings() {
    try {
      const stored = localStorage.getItem("2048:settings:v1") ?? "";
      for (const [, name, choice] of stored.matchAll(/([a-z]+)=(\w+)/g)) {
        document.documentElement.dataset[name] = choice;
      }
      reopenAnalysis();
    } catch {
      // Storage is denied. The game says so once it has started.
    }
  }

  /** The key is from src/browser/reload.rs. */
  function reopenAnalysis() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (sessionStorage["2048:open-analysis:v1"] && arrival.type === "reload" && !location.hash) {
      history.replaceState(null, "", "#analyse=");
    }
  }

  function keepEarlyKeys() {
    /** @type {KeyboardEvent[]} */
    const early = [];
    /** @param {KeyboardEvent} event */
    const keep = (event) => {
      const isModified = event.altKey || event.ctrlKey || event.metaKey;
      if (event.key.startsWith("Arrow") && !isModified) event.preventDefault();
      early.push(event);
    };
    addEventListener("keydown", keep);
    addEventListener("2048:ready", () => {
      removeEventListener("keydown", keep);
      // Not from inside this event: the game that sent it is still on the stack.
      queueMicrotask(() => early.forEach((event) => dispatchEvent(new KeyboardEvent("keydown", event))));
    });
  }
})();
