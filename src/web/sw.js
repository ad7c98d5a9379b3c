// The service worker. Each build has a cache of its own and keeps its files in a folder of its own,
// so a new build takes over at once without disturbing a page that still runs the old one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
/** Other apps, and other copies of this one, may share the origin. */
const OURS = `2048 ${scope} `;
const CACHE = OURS + BUILD.folder;

/** @param {string} path */
const resolve = (path) => new URL(path, scope).href;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  event.respondWith(respond(url === resolve("index.html") ? scope : url, event.request));
});

worker.addEventListener("message", (event) => {
  /** @type {{ started?: string, used?: string[] }} */
  const { started, used = [] } = event.data;
  if (started === resolve(BUILD.folder)) event.waitUntil(removeOldBuilds());
  const isUsed = (/** @type {string} */ path) => used.some((url) => url.startsWith(resolve(path)));
  // Offline this fails, and the next use tries again.
  event.waitUntil(keep(BUILD.optional.filter((part) => part.some(isUsed)).flat()).catch(() => {}));
});

async function install() {
  // Past the HTTP cache, which may still hold the page of the build before.
  const page = await fetch(scope, { cache: "reload" });
  const html = await page.text();
  if (!page.ok || !html.includes(BUILD.folder)) throw new Error("The server has the page of another build.");
  await keep([...BUILD.core, ...(await partsInUse())]);
  // A copy, since a response that was redirected cannot answer a navigation.
  const headers = { "content-type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(scope, new Response(html, { headers }));
  await worker.skipWaiting();
}

/** The optional parts that an earlier build had cached, which should go on working offline. */
async function partsInUse() {
  const opened = await Promise.all((await otherBuilds()).map((name) => caches.open(name)));
  const cached = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
  const wasCached = (/** @type {string} */ path) =>
    cached.some(({ url }) => url.endsWith(`/${path.slice(BUILD.folder.length)}`));
  return BUILD.optional.filter((part) => part.some(wasCached)).flat();
}

/**
 * Caches whichever of these files are not cached yet.
 * @param {string[]} paths
 */
async function keep(paths) {
  if (paths.length === 0) return;
  const cache = await caches.open(CACHE);
  await Promise.all(
    paths.map(async (path) => {
      if (await cache.match(resolve(path))) return;
      // A file in the build's folder never changes, so the HTTP cache may supply it.
      await cache.add(new Request(resolve(path), { cache: path.startsWith(BUILD.folder) ? "default" : "reload" }));
    }),
  );
}

/**
 * @param {string} url without its query string
 * @param {Request} request
 */
async function respond(url, request) {
  const find = (/** @type {string} */ cacheName) => caches.match(url, { cacheName, ignoreVary: true });
  const cached = await find(CACHE);
  if (cached) return cached;
  // A page of the build before may still be open.
  for (const name of url === scope ? [] : await otherBuilds()) {
    const older = await find(name);
    if (older) return older;
  }
  const response = await fetch(request);
  if (response.ok && BUILD.optional.flat().some((path) => resolve(path) === url)) {
    const cache = await caches.open(CACHE);
    await cache.put(url, response.clone()).catch(() => {});
  }
  return response;
}

async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
}

/** Called for a page of this build. If that is the only page, no other build is needed. */
async function removeOldBuilds() {
  const names = await otherBuilds();
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (pages.length <= 1 && !installing && !waiting) await Promise.all(names.map((name) => caches.delete(name)));
}
