// Writes a Brotli copy beside each file of a site that gains by one, for servers that can send it.
// Usage: node scripts/site/compress.js FOLDER

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";

/** Pictures and networks are compressed already. */
const COMPRESSIBLE = /\.(css|html|js|svg|txt|wasm|webmanifest)$/;

const root = process.argv[2];
const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) => COMPRESSIBLE.test(path));
const sizes = await Promise.all(
  paths.map(async (path) => {
    const copy = await promisify(brotliCompress)(readFileSync(join(root, path)));
    writeFileSync(join(root, `${path}.br`), copy);
    return /(^index\.html|app_bg\.wasm|\.webmanifest|icon\.svg)$/.test(path) ? copy.length : 0;
  }),
);
console.log(`First load: ${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(1)} KB with Brotli`);
