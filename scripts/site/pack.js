// Puts the release site together from the compiled modules.
// Usage: node scripts/site/pack.js MODULES OUT

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** Bytes, gzipped, that may be fetched before the first move. */
const FIRST_LOAD_LIMIT = 160_000;
const SCENE_LIMIT = 200_000;

const [modules, out] = process.argv.slice(2).map((path) => resolve(path));
const staging = join(out, "staging");

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, options = {}) {
  const target = ["chrome123", "firefox120", "safari17.5"];
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target,
    ...options,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * Fails if the text to replace is not there, so that a changed template cannot go unnoticed.
 * @param {string} text
 * @param {string | RegExp} from
 * @param {string} to
 */
function replace(text, from, to) {
  const replaced = text.replace(from, () => to);
  if (replaced === text) throw new Error(`Expected to find ${from}`);
  return replaced;
}

/** @type {import("esbuild").Plugin} */
const generatedGlue = {
  name: "generated glue",
  setup(plugin) {
    plugin.onResolve({ filter: /^wasm:app$/ }, () => ({ path: join(modules, "app.js") }));
    plugin.onResolve({ filter: /^\.\/coach\.js$/ }, () => ({ path: join(modules, "coach.js") }));
    // Streaming insists on a MIME type that some plain file servers do not send.
    plugin.onLoad({ filter: /__wasm_split\.js$/ }, ({ path }) => ({
      contents: replace(
        readFileSync(path, "utf8"),
        /instantiateStreaming\(src,/g,
        "instantiate(await (await src).arrayBuffer(),",
      ),
    }));
  },
};

/** @param {string} folder */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

async function writeCode() {
  const scripts = {
    "coach-worker.js": "src/web/coach-worker.js",
    "scene.js": join(modules, "scene.js"),
  };
  for (const [name, entry] of Object.entries(scripts)) {
    writeFileSync(join(staging, name), await bundle(entry, { format: "esm", plugins: [generatedGlue] }));
  }
  for (const name of ["app_bg.wasm", "split_extras.wasm", "scene_bg.wasm", "coach_bg.wasm"]) {
    cpSync(join(modules, name), join(staging, name));
  }
  cpSync("public/coach", join(staging, "coach"), { recursive: true });
}

/** @param {string} folder where the page finds its code */
async function page(folder) {
  const [style, boot] = await Promise.all([bundle("style/main.css"), bundle("src/web/boot.js")]);
  const start = await bundle("src/web/start.js", {
    format: "iife",
    plugins: [generatedGlue],
    // The glue looks for modules beside itself, but inline it has no address.
    banner: { js: `"use strict";const BUILD_URL=new URL("./${folder}",document.baseURI).href;` },
    define: { "import.meta.url": "BUILD_URL" },
  });
  const hash = (/** @type {string} */ text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${hash(boot)} ${hash(start)}`,
    `style-src ${hash(style)}`,
    ...["connect-src", "img-src", "manifest-src", "worker-src"].map((kind) => `${kind} 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

  let html = readFileSync("index.html", "utf8");
  html = replace(html, /<!--.*?-->|<link data-trunk[^>]*>/gs, "");
  html = replace(html, /\n\s*/g, "");
  const preload = `<link rel="preload" as="fetch" crossorigin href="${folder}app_bg.wasm">`;
  html = replace(html, "<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}">${preload}<title>`);
  html = replace(html, 'content="./" />', `content="./${folder}">`);
  html = replace(html, /<link rel="stylesheet"[^>]*>/, `<style>${style}</style>`);
  html = replace(html, /<script data-trunk.*?<\/script>/, `<script>${boot}</script>`);
  // Inline and last, it arrives while the line would be idle, waiting for the module's first byte.
  return replace(html, "</body>", `<script>${start}</script></body>`);
}

/** @param {string} folder */
function serviceWorker(folder) {
  const files = filesIn(out);
  const optional = ["scene", "coach"].map((part) => files.filter((path) => path.startsWith(folder + part)));
  // The system keeps its own copies of the large icons when the app is installed.
  const core = files.filter(
    (path) => path !== "index.html" && !path.endsWith(".png") && !optional.flat().includes(path),
  );
  return bundle("src/web/sw.js", { define: { BUILD: JSON.stringify({ folder, core, optional }) } });
}

/**
 * @param {string} label
 * @param {string[]} paths
 * @param {number} [limit]
 */
function report(label, paths, limit = Infinity) {
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(out, path)), { level: 9 }).length, 0);
  console.log(`${label}: ${(bytes / 1000).toFixed(1)} KB gzipped`);
  if (bytes > limit) throw new Error(`${label} is over its limit of ${limit / 1000} KB`);
}

rmSync(out, { recursive: true, force: true });
mkdirSync(staging, { recursive: true });
cpSync("public/icons", join(out, "icons"), { recursive: true });
cpSync("public/manifest.webmanifest", join(out, "manifest.webmanifest"));
await writeCode();

// The folder is named after the final bytes of everything, so any change makes a new build.
const digest = createHash("sha256")
  .update(await page(""))
  .update(readFileSync("src/web/sw.js"));
for (const path of filesIn(out)) digest.update(path).update(readFileSync(join(out, path)));
const folder = `build-${digest.digest("hex").slice(0, 10)}/`;
renameSync(staging, join(out, folder));
writeFileSync(join(out, "index.html"), await page(folder));
writeFileSync(join(out, "sw.js"), await serviceWorker(folder));

const part = (/** @type {string} */ prefix) => filesIn(out).filter((path) => path.startsWith(folder + prefix));
report("First load", ["index.html", "manifest.webmanifest", "icons/icon.svg", ...part("app")], FIRST_LOAD_LIMIT);
report("Menu and history, cached after it", [...part("split_extras"), "sw.js"]);
report("3D board, on first use", part("scene"), SCENE_LIMIT);
report("Coach, on first use", part("coach"));
