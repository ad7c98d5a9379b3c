// Loads the parts that wasm-split cuts out of the page's module, in place of the loader that it writes.

import { initSync } from "wasm:app";
import { download } from "./download.js";

/** Loads the last part that `loader` was given, and all before it. @type {() => Promise<unknown>} */
let loadLast = () => Promise.resolve();

/**
 * What Rust calls for the part in this file. It hears by a callback whether the part is there.
 * Each part needs those that were named before it.
 * @param {string} name
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function loader(name) {
  const loadEarlier = loadLast;
  /** @type {Promise<ArrayBuffer[]> | undefined} */
  let own;
  // A part is instantiated once, since that also resets its data. Only a failure is tried again.
  const loadOwn = () =>
    (own ??= instantiate(name).catch((failure) => {
      own = undefined;
      throw failure;
    }));
  const load = (loadLast = async () => {
    const [, styles] = await Promise.all([loadEarlier(), loadOwn()]);
    // Once, and after those of the earlier parts.
    styles.splice(0).forEach(addStyles);
    return true;
  });
  return async (callback, data) => {
    const isLoaded = await load().catch(() => false);
    /** @type {WebAssembly.Table} */ (initSync().__indirect_function_table).get(callback)(data, isLoaded);
  };
}

/** @param {string} name */
async function instantiate(name) {
  const imports = { __wasm_split: initSync() };
  const { module } = await WebAssembly.instantiate(await download(name), imports);
  // scripts/site/parts.js writes these sections.
  for (const shared of WebAssembly.Module.customSections(module, "shared")) {
    await WebAssembly.instantiate(shared, imports);
  }
  return WebAssembly.Module.customSections(module, "styles");
}

/**
 * The security policy allows no other style sheet, but it does allow another rule.
 * @param {ArrayBuffer} css
 */
function addStyles(css) {
  const sheet = document.querySelector("style")?.sheet;
  sheet?.insertRule(`@media{${new TextDecoder().decode(css)}}`, sheet.cssRules.length);
}
