// Brings the cache into line with this build: adds what is missing, and removes what no page needs.

/* global BUILD, FILES */

import { PAGE_IS_WAITING, read, readChecked, STALLED } from "../download.js";
import { bytesOf, CACHE, find, keep, keys, nameAt, ourCaches, PAGE, scope, worker } from "./cache.js";

const RETRY_MILLIS = [1000, 2000, 4000];
/** While a page waits for a file, it looks again this often, and at most so many times for each file of its own. */
const [PAUSE_MILLIS, MOST_PAUSES] = [500, 10];

/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

const isBeingReplaced = () => Boolean(worker.registration.installing ?? worker.registration.waiting);
const sleep = (/** @type {number} */ millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * Caches the page, the features, and each optional part of which any build's file is cached or was used.
 * Fails if the game would lack one of them.
 * @param {string[]} used names of files
 */
export async function fill(used) {
  const opened = await Promise.all((await ourCaches()).map((name) => caches.open(name)));
  const cached = (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  const inUse = new Set([...used, ...cached.map(nameAt)]);
  // Whoever has had the coach on 4x4 expects a hint there, whichever network this build gives it by.
  if (inUse.has("coach/weights.bin")) inUse.add("coach/odds.bin");
  const unused = BUILD.optional.filter((part) => !part.some((name) => inUse.has(name))).flat();
  const wanted = [...keys.keys()].filter((name) => !unused.includes(name));
  /** @type {string[]} */
  const missing = [];
  // One at a time, to leave the line free for what the player is waiting for.
  for (const name of wanted) {
    const adding = underWay.get(name) ?? add(name, cached).finally(() => underWay.delete(name));
    underWay.set(name, adding);
    await adding.catch((failure) => {
      // On a dead line each file would take as long, and a new worker cannot take over meanwhile.
      if (failure === STALLED) throw failure;
      // The game plays without its icon and manifest, which some hosts rewrite.
      if (!BUILD.fixed[name]) missing.push(name);
    });
  }
  if (missing.length > 0) throw new Error(`Could not cache ${missing.join(", ")}`);
}

/**
 * As `fill`, with a few more tries.
 * @param {string[]} used
 */
export async function fillPatiently(used) {
  for (const millis of RETRY_MILLIS) {
    try {
      return await fill(used);
    } catch (failure) {
      // A new worker cannot take over while this one is busy.
      if (!navigator.onLine || isBeingReplaced()) throw failure;
      await sleep(millis);
    }
  }
  return fill(used);
}

/**
 * @param {string} name
 * @param {string[]} cached the addresses in all our caches
 */
async function add(name, cached) {
  if (await find(name)) return;
  if (name === PAGE) return addPage();
  // Version 1.0.0 may have the same bytes under another address.
  for (const url of cached.filter((url) => nameAt(url) === name)) {
    const older = await caches.match(url, { ignoreVary: true });
    if (older && (await keep(name, await bytesOf(older)))) return;
  }
  await letPagesGoFirst();
  // A page may have brought it meanwhile.
  if (await find(name)) return;
  const bytes = await (FILES[name] ? readChecked(name) : read(scope + name, "reload"));
  if (!(await keep(name, bytes))) throw new Error(`${name} is damaged`);
}

async function letPagesGoFirst() {
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    const { held = [] } = await navigator.locks.query();
    if (!held.some(({ name }) => name === PAGE_IS_WAITING)) return;
    await sleep(PAUSE_MILLIS);
  }
}

export async function addPage() {
  // A bucket may have only the first address, and a host that hides file names only the second.
  for (const url of [scope + PAGE, scope]) {
    // Past the HTTP cache, which may still hold the page of the build before.
    const bytes = await read(url, "reload").catch(() => undefined);
    if (bytes && (await keep(PAGE, bytes))) return;
  }
  throw new Error("The server does not have this build's page");
}

/** For when the only open page is of this build. */
export async function removeOtherBuilds() {
  const cache = await caches.open(CACHE);
  const ours = new Set(keys.values());
  const otherFiles = (await cache.keys()).filter(({ url }) => !ours.has(url));
  const otherCaches = (await ourCaches()).filter((name) => name !== CACHE);
  // Some of them may be the next build's.
  if (isBeingReplaced()) return;
  await Promise.all([...otherFiles.map((key) => cache.delete(key)), ...otherCaches.map((name) => caches.delete(name))]);
}
