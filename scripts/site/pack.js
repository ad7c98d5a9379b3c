// Puts the release site together from the compiled modules.
// Usage: node scripts/site/pack.js MODULES OUT

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { checksum } from "../../src/web/download.js";
import { bundle, generatedGlue, replace } from "./bundle.js";
import { packParts } from "./parts.js";
import { lowerStyles } from "./styles.js";

/** Bytes, gzipped, that may be fetched before the first move. */
const FIRST_LOAD_LIMIT = 110_000;
const MENU_LIMIT = 80_000;
const SCENE_LIMIT = 200_000;
/** A catalogue begins with so many messages for the page's scripts. */
const SCRIPT_MESSAGES = 9;

/** Where the site will be. Most link previews take only a whole address for their picture. */
const SITE_URL = process.env.SITE_URL?.replace(/\/$/, "") ?? ".";

const [modules, out] = process.argv.slice(2).map((path) => resolve(path));
const plugins = [generatedGlue(modules)];

/** @typedef {Record<string, Buffer>} Files The bytes of each, by the name that `download` takes. */

/** @type {(folder: string, names: string[]) => Files} */
const filesFrom = (folder, names) => Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
/** @param {string} entry */
const script = async (entry) => Buffer.from(await bundle(entry, { format: "esm", plugins }));

const app = filesFrom(modules, ["app_bg.wasm"]);
/** Cached on the first visit, in this order. */
const features = packParts(modules);
const catalogues = readdirSync(join(modules, "lang")).filter((name) => !name.includes("-more"));
const tags = catalogues.map((name) => name.replace(".txt", "")).sort();
/** English is in the module. */
const translations = tags.filter((tag) => tag !== "en");
/**
 * Each part is cached whole when any of its files is first used, and stays cached through releases.
 * @type {Record<string, Files>}
 */
const optional = {
  scene: { "scene.js": await script(join(modules, "scene.js")), ...filesFrom(modules, ["scene_bg.wasm"]) },
  coach: {
    "coach-worker.js": await script("src/web/coach-worker.js"),
    ...filesFrom(modules, ["coach_bg.wasm"]),
  },
  "chances 4x4": filesFrom("public", ["coach/odds.bin"]),
  "network 4x4": filesFrom("public", ["coach/weights.bin"]),
  "network 3x4": filesFrom("public", ["coach/3x4.bin"]),
  "network 3x3": filesFrom("public", ["coach/3x3.bin"]),
  ...Object.fromEntries(
    translations.map((tag) => [tag, filesFrom(modules, [`lang/${tag}.txt`, `lang/${tag}-more.txt`])]),
  ),
};
/** At fixed paths, and cached. The system keeps its own copies of the large icons when the app is installed. */
const fixed = filesFrom("public", ["manifest.webmanifest", "icons/icon.svg"]);

/** @type {Files} */
const files = Object.assign({}, app, features, ...Object.values(optional));
/** @type {<T>(files: Files, describe: (bytes: Buffer) => T) => Record<string, T>} */
const listOf = (files, describe) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, describe(bytes)]));
const FILES = JSON.stringify(listOf(files, (bytes) => [checksum(bytes), Math.ceil(bytes.length / 1000)]));
const HINT_FILES = JSON.stringify(Object.keys({ ...optional.coach, ...optional["chances 4x4"] }));
const ENGLISH = JSON.stringify(readFileSync(join(modules, "lang/en.txt"), "utf8").split("\n", SCRIPT_MESSAGES));
/** @param {string} name */
const pathOf = (name) => `build-${checksum(files[name])}/${name}`;

/** @param {string} id of the build */
async function page(id) {
  const [style, early, boot, start] = await Promise.all([
    lowerStyles("style/main.css"),
    bundle("src/web/early.js", { define: { MODULE_PATH: JSON.stringify(pathOf("app_bg.wasm")) } }),
    bundle("src/web/boot.js"),
    // `import.meta` is only in glue that start.js does not use.
    bundle("src/web/start.js", {
      logOverride: { "empty-import-meta": "silent" },
      format: "iife",
      plugins,
      define: { FILES, HINT_FILES, BUILD_ID: JSON.stringify(id), LANGUAGES: JSON.stringify(tags.join(" ")), ENGLISH },
    }),
  ]);
  const head = early + boot;
  const hash = (/** @type {string} */ text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = [
    "default-src 'none'",
    // src/web/early.js takes `eval` away again, wherever WebAssembly runs without it.
    `script-src 'self' 'unsafe-eval' ${hash(head)} ${hash(start)}`,
    `style-src ${hash(style)}`,
    ...["connect-src", "img-src", "manifest-src", "worker-src"].map((kind) => `${kind} 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

  let html = readFileSync("index.html", "utf8");
  html = replace(html, /<!--.*?-->|<link data-trunk[^>]*>/gs, "");
  html = replace(html, /\n\s*/g, "");
  html = replace(html, "<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>`);
  html = replace(html, /<script data-trunk.*?<\/script>/, `<script>${head}</script>`);
  html = replace(html, /(<link rel="stylesheet"[^>]*>)+/, `<style>${style}</style>`);
  html = replace(html, 'content="pictures/', `content="${SITE_URL}/pictures/`);
  // Inline and last, it arrives while the line would be idle, waiting for the module's first byte.
  html = replace(html, "</body>", `<script>${start}</script></body>`);
  return { html: Buffer.from(html), inline: [style, head, start].map((text) => checksum(Buffer.from(text))) };
}

/**
 * @param {string} label
 * @param {Files} part
 * @param {number} [limit]
 */
function report(label, part, limit = Infinity) {
  const bytes = Object.values(part).reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  console.log(`${label}: ${(bytes / 1000).toFixed(1)} KB gzipped`);
  if (bytes > limit) throw new Error(`${label} is over its limit of ${limit / 1000} KB`);
}

/**
 * @param {string} path
 * @param {Buffer} bytes
 */
function write(path, bytes) {
  mkdirSync(dirname(join(out, path)), { recursive: true });
  writeFileSync(join(out, path), bytes);
}

// The page lists the checksum of every other file, so any change makes a new build.
const id = checksum((await page("")).html);
const { html, inline } = await page(id);
const build = { id, inline, fixed: listOf(fixed, checksum), optional: Object.values(optional).map(Object.keys) };
const worker = Buffer.from(await bundle("src/web/sw.js", { define: { FILES, BUILD: JSON.stringify(build) } }));

rmSync(out, { recursive: true, force: true });
for (const folder of ["icons", "pictures"]) cpSync(join("public", folder), join(out, folder), { recursive: true });
for (const [path, bytes] of Object.entries({ ...fixed, "index.html": html, "sw.js": worker })) write(path, bytes);
for (const [name, bytes] of Object.entries(files)) write(pathOf(name), bytes);

report("First load", { html, ...fixed, ...app }, FIRST_LOAD_LIMIT);
const gzippedCatalogue = (/** @type {string} */ tag) => gzipSync(files[`lang/${tag}.txt`], { level: 9 }).length;
const [largest] = translations.sort((a, b) => gzippedCatalogue(b) - gzippedCatalogue(a));
const catalogue = files[`lang/${largest}.txt`];
report(`First load in ${largest}, the largest`, { html, ...fixed, ...app, catalogue }, FIRST_LOAD_LIMIT);
report("Service worker", { worker });
for (const [name, part] of Object.entries(features)) {
  report(`${name}, cached after it`, { part }, name === "split_menu.wasm" ? MENU_LIMIT : Infinity);
}
report("3D board, on first use", optional.scene, SCENE_LIMIT);
report("Coach, on first use", optional.coach);
report("With its network of chances on 4x4", { ...optional.coach, ...optional["chances 4x4"] }, 600_000);
report("Its large network for 4x4", optional["network 4x4"], 2_000_000);
report("Its network for 3x4", optional["network 3x4"], 1_000_000);
report("Its network for 3x3", optional["network 3x3"], 1_000_000);
