// wasm-split writes a module for each part of the features, and one for each set of parts that share
// some code. A part needs all those before it, so a shared module travels inside the first part that
// uses it, and each part stays one download.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { lowerStyles } from "./styles.js";

/**
 * @param {number} value
 * @returns {Buffer} an unsigned LEB128
 */
export const number = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of((value & 127) | 128), number(value >> 7)]);

/** @param {Buffer} bytes */
export const sized = (bytes) => Buffer.concat([number(bytes.length), bytes]);

const CUSTOM_SECTION = 0;

/**
 * A section to append to a module, where src/web/parts.js finds it.
 * @param {string} name
 * @param {Buffer} bytes
 */
const customSection = (name, bytes) =>
  Buffer.concat([number(CUSTOM_SECTION), sized(Buffer.concat([sized(Buffer.from(name)), bytes]))]);

/**
 * The parts in the order that they build on each other, each with the shared modules that it uses.
 * @param {string} modules the folder that wasm-split wrote to
 */
export function listParts(modules) {
  const glue = readFileSync(join(modules, "__wasm_split.js"), "utf8");
  const loaders = glue.matchAll(/^export const (__wasm_split_load_(\w+)) = .*?^, \[(.*?)\]/gms);
  const parts = [...loaders].map(([, symbol, name, uses]) => ({
    symbol,
    name,
    file: `split_${name}.wasm`,
    shared: [...uses.matchAll(/chunk_\d+/g)].map(([chunk]) => `${chunk}.wasm`),
  }));
  if (parts.length === 0) throw new Error("Expected wasm-split to export a loader");
  // The last part shares nothing new. Its code is in its own module, where the others have only an entry.
  const sizeOf = (/** @type {string} */ file) => statSync(join(modules, file)).size;
  parts.sort((a, b) => a.shared.length - b.shared.length || sizeOf(a.file) - sizeOf(b.file));
  for (const [index, { file, shared }] of parts.slice(1).entries()) {
    if (!parts[index].shared.every((it) => shared.includes(it))) {
      throw new Error(`Expected ${file} to build on ${parts[index].file}`);
    }
  }
  return parts;
}

/**
 * The bytes of each part's download, by its name. Its styles are inside, so they neither come late nor fail alone.
 * @param {string} modules
 */
export function packParts(modules) {
  const read = (/** @type {string} */ name) => readFileSync(join(modules, name));
  const packed = listParts(modules).map(({ name, file, shared }, index, all) => {
    const added = shared.filter((it) => !all[index - 1]?.shared.includes(it));
    const sections = [
      ...added.map((it) => customSection("shared", read(it))),
      customSection("styles", Buffer.from(lowerStyles(`style/${name}.css`))),
    ];
    return /** @type {const} */ ([file, Buffer.concat([read(file), ...sections])]);
  });
  return Object.fromEntries(packed);
}
