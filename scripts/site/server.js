// A plain static file server on loopback, for playing, tests and benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Wrong answers, all with status 200. A stall sends the first half, and then nothing.
 * @satisfies {Record<string, (bytes: Buffer) => Buffer>}
 */
const FAULTS = {
  html: () => Buffer.from("<!doctype html><title>Sign in</title><p>Sign in to use this network."),
  half: (bytes) => bytes.subarray(0, bytes.length >> 1),
  flipped: (bytes) => Buffer.from(bytes.map((byte, at) => (at === bytes.length - 20 ? byte ^ 1 : byte))),
  stall: (bytes) => bytes.subarray(0, bytes.length >> 1),
};

/** @typedef {keyof typeof FAULTS} Fault */

/**
 * Read afresh for each request, so a test can change them while the server runs.
 * @typedef {object} Options
 * @property {string} root The folder to serve.
 * @property {number} [port] Any free one by default.
 * @property {string} [base] The path to serve it under, with a slash at each end.
 * @property {string} [cacheControl]
 * @property {boolean} [gzip] Whether to compress every answer with gzip.
 * @property {boolean} [brotli] Whether to send a file's `.br` copy, where it has one and the browser takes it.
 * @property {boolean} [cors] Whether any origin may read the files, as a sandboxed frame needs.
 * @property {Record<string, string>} [types] By extension, over the usual ones.
 * @property {(path: string) => boolean} [drops] Whether to cut the connection instead of answering.
 * @property {(path: string) => Fault | false | undefined} [fault] How to answer wrongly, if at all.
 * @property {boolean} [isBucket] Whether to refuse a folder's address instead of answering with its index.html.
 */

/** @param {Options} options */
export async function serve(options) {
  const base = options.base ?? "/";
  /** @type {string[]} */
  const requests = [];
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname));
      requests.push(path);
      if (options.drops?.(path)) return void request.socket.destroy();
      if (!path.startsWith(base)) throw new Error("outside the site");
      if (options.isBucket && path.endsWith("/")) return void response.writeHead(403).end("Access denied");
      const file = join(options.root, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
      const fault = options.fault?.(path);
      const bytes = fault ? FAULTS[fault](await readFile(file)) : await readFile(file);
      const extension = fault === "html" ? ".html" : extname(file);
      const takesBrotli =
        options.brotli && !fault && /\bbr\b/.test(request.headers["accept-encoding"]?.toString() ?? "");
      const copy = takesBrotli ? await readFile(`${file}.br`).catch(() => undefined) : undefined;
      const encoding = copy ? "br" : options.gzip && "gzip";
      response.writeHead(200, {
        "content-type": { ...TYPES, ...options.types }[extension] ?? "application/octet-stream",
        "cache-control": options.cacheControl ?? "no-cache",
        ...(options.cors && { "access-control-allow-origin": "*" }),
        ...(options.brotli && { vary: "accept-encoding" }),
        ...(encoding && { "content-encoding": encoding }),
      });
      response[fault === "stall" ? "write" : "end"](copy ?? (options.gzip ? gzipSync(bytes) : bytes));
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((listening, failed) =>
    server.once("error", failed).listen(options.port ?? 0, "127.0.0.1", () => listening(null)),
  );
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${base}`,
    options,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
