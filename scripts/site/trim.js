// Takes out of the page's module what wasm-bindgen would leave in and nothing uses.
//
//   node scripts/site/trim.js streams FROM.wasm TO.wasm
//     Drops the exports of wasm-streams, which Leptos links for its server functions. This comes
//     before the module is split, so that the splitter drops the code behind them.
//   node scripts/site/trim.js names MODULE.wasm GLUE.js
//     Shortens import and export names, whose hashes are random and so do not compress.

import { readFileSync, writeFileSync } from "node:fs";

const [IMPORT_SECTION, EXPORT_SECTION] = [2, 7];
const UNUSED_EXPORT = /intounderlying/i;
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

/** @typedef {{ names: string[], kind: number, index: number }} Entry An import or an export. */

/**
 * @param {Buffer} module
 * @param {number[]} ids of the sections to change
 * @param {(entry: Entry) => Entry[]} change
 */
function rewrite(module, ids, change) {
  const reader = new Reader(module);
  const pieces = [module.subarray(0, (reader.at = 8))];
  while (reader.at < module.length) {
    const [id, section] = [reader.number(), reader.sized()];
    pieces.push(number(id), sized(ids.includes(id) ? writeEntries(readEntries(id, section).flatMap(change)) : section));
  }
  return Buffer.concat(pieces);
}

/**
 * @param {number} id
 * @param {Buffer} section
 */
function readEntries(id, section) {
  const reader = new Reader(section);
  return Array.from({ length: reader.number() }, () => {
    const names = Array.from({ length: id === IMPORT_SECTION ? 2 : 1 }, () => reader.sized().toString());
    const [kind, index] = [reader.number(), reader.number()];
    if (id === IMPORT_SECTION && kind !== 0) throw new Error("Expected only functions to be imported");
    return { names, kind, index };
  });
}

/** @param {Entry[]} entries */
function writeEntries(entries) {
  const fields = entries.flatMap(({ names, kind, index }) => [
    ...names.map((name) => sized(Buffer.from(name))),
    number(kind),
    number(index),
  ]);
  return Buffer.concat([number(entries.length), ...fields]);
}

const [step, modulePath, otherPath] = process.argv.slice(2);
const module = readFileSync(modulePath);
if (step === "streams") {
  writeFileSync(
    otherPath,
    rewrite(module, [EXPORT_SECTION], (entry) => (UNUSED_EXPORT.test(entry.names[0]) ? [] : [entry])),
  );
} else {
  writeFileSync(
    modulePath,
    rewrite(module, [IMPORT_SECTION, EXPORT_SECTION], (entry) => [{ ...entry, names: entry.names.map(shorten) }]),
  );
  writeFileSync(otherPath, shorten(readFileSync(otherPath, "utf8")));
}
