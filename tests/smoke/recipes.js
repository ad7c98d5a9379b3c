// Runs the recipes of docs/hosting.md, as they are written there, on the real servers.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, freePort } from "./webdriver.js";

const manual = readFileSync("docs/hosting.md", "utf8");
const blocks = [...manual.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
const recipe = (word) => blocks.find((it) => it.includes(word)) ?? assert.fail(`No recipe has ${word}`);
const built = (name) => readdirSync("dist", { recursive: true }).find((it) => it.endsWith(name));

/** Checks that a file arrives whole, and gives its headers. */
async function headersOf(site, path) {
  const response = await eventually(() => fetch(site + path, { headers: { "accept-encoding": "gzip" } }));
  assert.deepEqual(Buffer.from(await response.arrayBuffer()), readFileSync(join("dist", path || "index.html")));
  return Object.fromEntries(response.headers);
}

test("Python's server", async (t) => {
  const port = await freePort();
  const server = spawn("sh", ["-c", `exec ${recipe("http.server").replace("8000", port)}`], { stdio: "ignore" });
  t.after(() => server.kill());
  for (const path of ["", built("app_bg.wasm")]) await headersOf(`http://127.0.0.1:${port}/`, path);
});

test("nginx", async (t) => {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "2048-nginx-")), await freePort()];
  chmodSync(folder, 0o755);
  const here = (text) => text.replaceAll("/srv/www", folder);
  execFileSync("sh", ["-c", here(recipe("tar -xzf"))]);
  const site = `server { listen 127.0.0.1:${port}; ${here(recipe("location"))} }`;
  const config = join(folder, "nginx.conf");
  writeFileSync(
    config,
    `daemon off; pid ${folder}/pid; events {} http { include /etc/nginx/mime.types; access_log off; ${site} }`,
  );
  execFileSync("nginx", ["-t", "-q", "-e", "stderr", "-c", config]);
  const server = spawn("nginx", ["-e", "stderr", "-c", config], { stdio: "inherit" });
  t.after(() => (server.kill(), rmSync(folder, { recursive: true })));

  for (const path of [
    "",
    "sw.js",
    "manifest.webmanifest",
    ...["app_bg.wasm", "de.txt", "coach-worker.js"].map(built),
  ]) {
    const headers = await headersOf(`http://127.0.0.1:${port}/2048/`, path);
    assert.equal(headers["content-encoding"], "gzip", path);
    assert.equal(headers["access-control-allow-origin"], "*", path);
    assert.match(headers["cache-control"], path.startsWith("build-") ? /max-age=\d{8}/ : /no-cache/, path);
  }
});
