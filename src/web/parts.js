// Loads the parts that wasm-split cuts out of the page's module, in place of the loader that it writes.

import { initSync } from "wasm:app";
import { download } from "./download.js";

/**
 * What Rust calls for the part in this file. It hears by a callback whether the part is there.
 * @param {string} name
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export function loader(name) {
  return async (callback, data) => {
    const exports = initSync();
    const isLoaded = await instantiate(name, { __wasm_split: exports }).catch(() => false);
    /** @type {WebAssembly.Table} */ (exports.__indirect_function_table).get(callback)(data, isLoaded);
  };
}

/**
 * @param {string} name
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(name, imports) {
  const { module } = await WebAssembly.instantiate(await download(name), imports);
  // scripts/site/shared.js puts them there.
  for (const shared of WebAssembly.Module.customSections(module, "shared")) {
    await WebAssembly.instantiate(shared, imports);
  }
  return true;
}
