// Runs before the first paint, and does only what cannot wait for the wasm module or outlives it:
// the stored theme, keys pressed during the download, and saying why the game cannot run.

(() => {
  let hasFault = false;

  applyStoredSettings();
  keepEarlyKeys();
  reportFaults();

  /** Sets the same `data-` attributes as the controller will, so that nothing flashes or shifts. */
  function applyStoredSettings() {
    try {
      const stored = localStorage.getItem("2048:settings:v1") ?? "";
      for (const [, name, choice] of stored.matchAll(/([a-z]+)=(\w+)/g)) {
        document.documentElement.dataset[name] = choice;
      }
    } catch {
      // Storage is denied. The game says so once it has started.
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

  function reportFaults() {
    if (location.protocol === "file:") {
      showFault(
        "Browsers do not run this game from a file. Serve its folder instead, for example with “python3 -m http.server”, and open the address that prints.",
      );
    } else if (typeof WebAssembly !== "object") {
      showFault(
        "This game needs WebAssembly, which is turned off or missing in this browser. Turn it on or update the browser, then reload.",
      );
    }
    addEventListener("2048:failed", () =>
      showFault("The game could not be downloaded. Check the connection, then reload."),
    );
    addEventListener("2048:panic", () =>
      showFault("The game ran into a fault and has stopped. Your saved game is safe: reload to go on."),
    );
  }

  /**
   * Only the first fault is shown, since the later ones follow from it.
   * @param {string} text
   */
  function showFault(text) {
    if (hasFault) return;
    hasFault = true;
    if (document.body) openFaultDialog(text);
    else addEventListener("DOMContentLoaded", () => openFaultDialog(text));
  }

  /** @param {string} text */
  function openFaultDialog(text) {
    const dialog = document.createElement("dialog");
    dialog.className = "fault";
    dialog.setAttribute("aria-label", "The game cannot run");
    dialog.innerHTML = '<p role="alert"></p><button class="primary">Reload</button>';
    dialog.children[0].textContent = text;
    dialog.children[1].addEventListener("click", () => location.reload());
    dialog.addEventListener("close", () => dialog.showModal());
    document.body.append(dialog);
    dialog.showModal();
  }
})();
