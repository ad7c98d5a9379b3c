// Takes out of the page's module and its glue what wasm-bindgen leaves in and nothing uses.
// Usage: node scripts/site/trim.js MODULE.wasm GLUE.js
//
// - The classes of wasm-streams, which Leptos links for its server functions. Being exports, they
//   would keep all the code behind them through wasm-opt.
// - The hashes in import and export names, which are random and so do not compress.

import { readFileSync, writeFileSync } from "node:fs";

const [IMPORT_SECTION, EXPORT_SECTION] = [2, 7];
const UNUSED_EXPORT = /intounderlying/i;
const UNUSED_GLUE =
  /^export class IntoUnderlying[^]*?^}$|^if \(Symbol\.dispose\) IntoUnderlying.*|^const IntoUnderlying[^]*?\);$/gm;
const HASHED_NAME = /\b(?:__wbg_\w+_[0-9a-f]{16}|__wbindgen_generic_[0-9a-f]+|_ZN\w+)\b/g;

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** An unsigned LEB128. */
  number() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  /** Bytes after their length. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

/**
 * @param {number} value
 * @returns {Buffer}
 */
const number = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of((value & 127) | 128), number(value >> 7)]);
/** @param {Buffer} bytes */
const sized = (bytes) => Buffer.concat([number(bytes.length), bytes]);

/** @type {Map<string, string>} */
const shortNames = new Map();
/** @param {string} text */
function shorten(text) {
  return text.replace(HASHED_NAME, (name) => {
    const short = shortNames.get(name) ?? `$${shortNames.size.toString(36)}`;
    shortNames.set(name, short);
    return short;
  });
}

/**
 * An import or an export is its names, a kind and an index.
 * @param {number} id
 * @param {Buffer} section
 */
function rewrite(id, section) {
  const reader = new Reader(section);
  const entries = Array.from({ length: reader.number() }, () => ({
    names: Array.from({ length: id === IMPORT_SECTION ? 2 : 1 }, () => reader.sized().toString()),
    kind: reader.number(),
    index: reader.number(),
  }));
  if (id === IMPORT_SECTION && entries.some(({ kind }) => kind !== 0))
    throw new Error("Expected only functions to be imported");
  const kept = id === IMPORT_SECTION ? entries : entries.filter(({ names }) => !UNUSED_EXPORT.test(names[0]));
  const written = kept.flatMap(({ names, kind, index }) => [
    ...names.map((name) => sized(Buffer.from(shorten(name)))),
    number(kind),
    number(index),
  ]);
  return Buffer.concat([number(kept.length), ...written]);
}

const [modulePath, gluePath] = process.argv.slice(2);
const reader = new Reader(readFileSync(modulePath));
const pieces = [reader.bytes.subarray(0, (reader.at = 8))];
while (reader.at < reader.bytes.length) {
  const [id, section] = [reader.number(), reader.sized()];
  pieces.push(number(id), sized(id === IMPORT_SECTION || id === EXPORT_SECTION ? rewrite(id, section) : section));
}
writeFileSync(modulePath, Buffer.concat(pieces));
writeFileSync(gluePath, shorten(readFileSync(gluePath, "utf8").replace(UNUSED_GLUE, "")));
