// Bundles and minifies scripts, and fits the generated glue to this site.

import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { listParts } from "./parts.js";
import { TARGETS } from "./targets.js";

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: Object.entries(TARGETS).map(([browser, version]) => browser + version.join(".")),
    ...options,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * Fails if the text to replace is not there, so that a changed template cannot go unnoticed.
 * @param {string} text
 * @param {string | RegExp} from
 * @param {string} to taken literally
 */
export function replace(text, from, to) {
  const replaced = text.replace(from, () => to);
  if (replaced === text) throw new Error(`Expected to find ${from}`);
  return replaced;
}

/**
 * Finds what wasm-bindgen and wasm-split wrote.
 * @param {string} modules the folder that holds it
 * @returns {import("esbuild").Plugin}
 */
export function generatedGlue(modules) {
  return {
    name: "generated glue",
    setup(plugin) {
      plugin.onResolve({ filter: /^wasm:app$/ }, () => ({ path: join(modules, "app.js") }));
      plugin.onResolve({ filter: /^\.\/coach\.js$/ }, () => ({ path: join(modules, "coach.js") }));
      // The sources, not wasm-bindgen's copies, so that Rust and start.js share one download.js.
      plugin.onResolve({ filter: /^\.\/snippets\/.*\/src\/web\// }, ({ path }) => ({
        path: resolve("src/web", basename(path)),
      }));
      plugin.onLoad({ filter: /__wasm_split\.js$/ }, () => ({ contents: ownLoaders(modules) }));
    },
  };
}

/**
 * Our own loader, for each part that wasm-split has written one for.
 * @param {string} modules
 */
function ownLoaders(modules) {
  const loaders = listParts(modules).map(({ symbol, file }) => `export const ${symbol} = loader("${file}");`);
  return [`import { loader } from ${JSON.stringify(resolve("src/web/parts.js"))};`, ...loaders].join("\n");
}
