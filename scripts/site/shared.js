// wasm-split writes a module for each set of parts that share some code. Every part comes after the
// features, so those modules travel inside the features' own, and each part stays one download.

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
 * A module with others in its custom sections, where src/web/parts.js finds them.
 * @param {Buffer} module
 * @param {Buffer[]} others
 */
export function withShared(module, others) {
  const name = sized(Buffer.from("shared"));
  const sections = others.flatMap((other) => [number(CUSTOM_SECTION), sized(Buffer.concat([name, other]))]);
  return Buffer.concat([module, ...sections]);
}
