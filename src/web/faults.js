// Says why the game cannot run, which the game itself cannot.

/* global ENGLISH */

import { isFramed } from "./frame.js";

/** The messages that catalogues begin with, by their line. */
const [TITLE, RELOAD, FROM_FILE, NO_WASM, NOT_DOWNLOADED, PANIC, SANDBOXED] = [2, 3, 4, 5, 6, 7, 8];

/** @param {() => Promise<string | undefined>} catalogue of the player's language */
export function reportFaults(catalogue) {
  let hasFault = false;
  /** @param {number} message */
  const show = async (message) => {
    // The later faults follow from the first.
    if (hasFault) return;
    hasFault = true;
    const messages = (await catalogue())?.split("\n") ?? ENGLISH;
    const dialog = document.createElement("dialog");
    dialog.className = "fault";
    dialog.setAttribute("aria-label", messages[TITLE]);
    dialog.innerHTML = '<p role="alert"></p><button class="primary"></button>';
    dialog.children[0].textContent = messages[message];
    dialog.children[1].textContent = messages[RELOAD];
    dialog.children[1].addEventListener("click", () => location.reload());
    dialog.addEventListener("close", () => dialog.showModal());
    document.body.append(dialog);
    // A modal dialog would take the focus from a frame's host.
    if (isFramed) dialog.open = true;
    else dialog.showModal();
  };
  if (location.protocol === "file:") show(FROM_FILE);
  else if (typeof WebAssembly !== "object") show(NO_WASM);
  /** @param {unknown} error */
  const reportPanic = (error) => !hasFault && error instanceof WebAssembly.RuntimeError && show(PANIC);
  addEventListener("error", ({ error }) => reportPanic(error));
  addEventListener("unhandledrejection", ({ reason }) => reportPanic(reason));
  /** @param {unknown} failure of the start: a download's is a number */
  return (failure) => {
    if (typeof failure === "number") show(origin === "null" ? SANDBOXED : NOT_DOWNLOADED);
    else if (!hasFault) show(failure instanceof WebAssembly.CompileError ? NO_WASM : PANIC);
  };
}
