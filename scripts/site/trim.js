// Takes out of the page's module what wasm-bindgen would leave in and nothing uses.
//
//   node scripts/site/trim.js streams FROM.wasm TO.wasm
//     Drops the exports of wasm-streams, which Leptos links for its server functions. This comes
//     before the module is split, so that the splitter drops the code behind them.
//   node scripts/site/trim.js names MODULE.wasm GLUE.js
//     Shortens import and export names, whose hashes are random and so do not compress, and drops
//     the glue that the page never runs.
//
// Each step fails if it finds nothing to take out, since then a tool's output has changed.

import { readFileSync, writeFileSync } from "node:fs";
import { replace } from "./bundle.js";
import { number, sized } from "./parts.js";

const [IMPORT_SECTION, EXPORT_SECTION] = [2, 7];
const UNUSED_EXPORT = /intounderlying/i;
const HASHED_EXPORT = /\b_(?:ZN|RI?N)\w+\b/g;
const GLUE_MODULE = "./app_bg.js";
/** The object of functions that the module imports, and the name of one of them. */
const GLUE_IMPORTS = /(?<=const import0 = )\{\n {8}__proto__: null,\n(.*?)\n {4}\}(?=;)/s;
const GLUE_IMPORT = /^ {8}(\w+): (?=function)/gm;
const UNUSED_GLUE = [
  // The classes behind the exports of wasm-streams.
  /^export class IntoUnderlying.*?^if \(Symbol\.dispose\).*?$/gms,
  /^const IntoUnderlying\w+Finalization = .*?;$/gms,
  // For browsers older than the game supports.
  /^if \(!\('encodeInto' in cachedTextEncoder\)\) \{$.*?^\}$/ms,
];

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

/** @type {Map<string, string>} */
const shortNames = new Map();
/** @param {string} text */
function shorten(text) {
  return text.replace(HASHED_EXPORT, (name) => {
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

/**
 * @param {string} from
 * @param {string} to
 */
function trimStreams(from, to) {
  const module = readFileSync(from);
  const trimmed = rewrite(module, [EXPORT_SECTION], (entry) => (UNUSED_EXPORT.test(entry.names[0]) ? [] : [entry]));
  if (trimmed.equals(rewrite(module, [EXPORT_SECTION], (entry) => [entry]))) {
    throw new Error(`Nothing to trim: ${from} has no export of wasm-streams`);
  }
  writeFileSync(to, trimmed);
}

/**
 * The glue's imports become an array, and the module names each by its index.
 * @param {string} modulePath
 * @param {string} gluePath
 */
function trimNames(modulePath, gluePath) {
  let glue = readFileSync(gluePath, "utf8");
  const functions = GLUE_IMPORTS.exec(glue)?.[1] ?? "";
  const imports = [...functions.matchAll(GLUE_IMPORT)].map(([, name]) => name);
  if (imports.length === 0) throw new Error(`Nothing to trim: ${gluePath} has no named imports`);
  /** @param {string[]} names */
  const rename = ([first, name]) => {
    if (name === undefined) return [shorten(first)];
    if (first !== GLUE_MODULE) return [first, name];
    if (!imports.includes(name)) throw new Error(`${gluePath} lacks the import ${name}`);
    return ["", String(imports.indexOf(name))];
  };
  const module = rewrite(readFileSync(modulePath), [IMPORT_SECTION, EXPORT_SECTION], (entry) => [
    { ...entry, names: rename(entry.names) },
  ]);
  if (shortNames.size === 0) throw new Error(`Nothing to trim: ${modulePath} has no hashed export`);

  glue = replace(glue, GLUE_IMPORTS, `[${functions.replace(GLUE_IMPORT, "")}]`);
  glue = replace(glue, `"${GLUE_MODULE}":`, '"":');
  // The loader is named again for each part.
  glue = glue.replace(/(^ +"\.\/__wasm_split\.js": \w+,\n)+/m, "$1");
  for (const unused of UNUSED_GLUE) glue = replace(glue, unused, "");
  writeFileSync(modulePath, module);
  writeFileSync(gluePath, shorten(glue));
}

const [step, modulePath, otherPath] = process.argv.slice(2);
if (step === "streams") trimStreams(modulePath, otherPath);
else if (step === "names") trimNames(modulePath, otherPath);
else throw new Error(`No step is called ${step}. There are streams and names.`);
