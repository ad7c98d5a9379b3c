// What the measures share.

import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").BrowserContext} Context */
/** @typedef {import("@playwright/test").Page} Page */

export const CYCLE = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 */
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/**
 * Opens a game. Either one takes moves from when its first tile is in the page.
 * @param {Context} context
 * @param {string} url
 */
export async function openGame(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForSelector(".tile", { state: "attached" });
  return page;
}

/**
 * Opens the menu and presses its buttons in turn. Not by the mouse, whose next click would count as a double tap.
 * @param {Page} page
 * @param {string[]} names
 */
export async function openMenu(page, ...names) {
  await page.getByRole("button", { name: "Menu" }).dispatchEvent("click");
  for (const name of names) await page.getByRole("dialog").getByRole("button", { name }).dispatchEvent("click");
}

/**
 * The page's nodes and listeners, once nothing more can be collected.
 * @param {Page} page
 * @param {import("@playwright/test").CDPSession} cdp
 */
export async function liveCounts(page, cdp) {
  // The journal's requests have listeners of their own, for a moment some seconds after each save.
  await untilJournalIsCopied(page);
  // One collection is not enough: what it finalises, such as a WebGL context, can hold further nodes.
  for (let before = Infinity; ;) {
    await cdp.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners: listeners } = await cdp.send("Memory.getDOMCounters");
    if (nodes + listeners >= before) return { nodes, listeners };
    before = nodes + listeners;
    await new Promise((finalised) => setTimeout(finalised, 200));
  }
}

/**
 * Waits until the journal holds what localStorage does. Fails after 30 s.
 * @param {Page} page
 */
export async function untilJournalIsCopied(page) {
  const stored = () => ({ ...localStorage });
  await expect(async () => expect(await page.evaluate(journal)).toEqual(await page.evaluate(stored))).toPass({
    intervals: [100],
    timeout: 30_000,
  });
}

// The rest run in the page.

/** The journal's keys and texts. */
export async function journal() {
  /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  // Opening it would make it, without its store.
  if (!(await indexedDB.databases()).some(({ name }) => name === "2048-journal")) return {};
  const database = await done(indexedDB.open("2048-journal"));
  const entries = await done(database.transaction("keys").objectStore("keys").getAll());
  database.close();
  return Object.fromEntries(entries);
}

/** To be run first. Marks the start of the game's module, and keeps its memory for `wasmMegabytes`. */
export function noteInstance() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    /** @param {ConstructorParameters<typeof WebAssembly.Instance>} parts */
    constructor(...parts) {
      super(...parts);
      Reflect.set(window, "memory", this.exports.memory);
      performance.mark("instantiated");
    }
  };
  addEventListener("2048:ready", () => performance.mark("ready"));
}

export function wasmMegabytes() {
  return Reflect.get(window, "memory").buffer.byteLength / 1e6;
}

/**
 * Presses a button, and times the wait for an element.
 * @param {HTMLElement} button
 * @param {string} selector
 */
export async function timeUntil(button, selector) {
  const start = performance.now();
  button.click();
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** @param {string} text */
export function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}
