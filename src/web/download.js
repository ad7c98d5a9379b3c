// Fetches the files of this build, and checks each against its checksum.
// It imports nothing, because wasm-bindgen copies it alone for `trunk serve` and the component tests.

/* global FILES */

/** In the order of `DownloadError` in src/browser/download.rs. */
const FAILED = 0;
export const STALLED = 1;
const DAMAGED = 2;
const OUTDATED = 3;

/** A page holds this lock while it waits for a file, and the service worker leaves the line to it. */
export const PAGE_IS_WAITING = "2048:download";

const STALL_MILLIS = 15_000;
/** Downloads that end sooner, as from a cache, are not worth a message. */
const QUIET_MILLIS = 400;

/** Without the release build there is no list, and files are taken as they come. */
const files = typeof FILES === "undefined" ? {} : FILES;

/**
 * Guards against accidents, not attacks. `crypto.subtle` would need HTTPS.
 * @param {Uint8Array} bytes
 */
export function checksum(bytes) {
  const words = new Int32Array((bytes.length + 3) >> 2);
  new Uint8Array(words.buffer).set(bytes);
  let sum = bytes.length;
  for (let at = 0; at < words.length; at++) {
    sum = Math.imul(sum ^ words[at], 0x5bd1e995);
    sum ^= sum >>> 15;
  }
  return (sum >>> 0).toString(36);
}

/**
 * A file's folder is named after its checksum, so its address changes only when it does.
 * @param {string} name
 */
export function address(name) {
  return new URL(files[name] ? `build-${files[name][0]}/${name}` : name, location.href).href;
}

/**
 * A whole response. It fails after 15 s without a byte.
 * @param {string} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} [onProgress]
 * @param {Promise<Response>} [started] the request, if it has been made already
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function read(url, cache, onProgress, started) {
  const request = new AbortController();
  /** @type {<T>(step: Promise<T>) => Promise<T>} */
  const unlessStalled = (step) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(STALLED);
        request.abort();
      }, STALL_MILLIS);
      step.then(resolve, () => reject(FAILED)).then(() => clearTimeout(timer));
    });
  const { ok, body } = await unlessStalled(started ?? fetch(url, { cache, signal: request.signal }));
  if (!ok || !body) throw FAILED;
  const reader = body.getReader();
  const chunks = [];
  let length = 0;
  for (let chunk; (chunk = (await unlessStalled(reader.read())).value);) {
    chunks.push(chunk);
    length += chunk.length;
    onProgress?.(length);
  }
  const bytes = new Uint8Array(length);
  for (const chunk of chunks.reverse()) bytes.set(chunk, (length -= chunk.length));
  return bytes;
}

/**
 * A file that matches its checksum. The second try goes past the HTTP cache, and replaces a bad copy there.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 * @param {Promise<Response>} [started]
 */
export async function readChecked(name, onProgress, started) {
  /**
   * @param {RequestCache} cache
   * @param {Promise<Response>} [started]
   */
  const attempt = async (cache, started) => {
    const bytes = await read(address(name), cache, onProgress, started);
    if (files[name] && checksum(bytes) !== files[name][0]) throw DAMAGED;
    return bytes;
  };
  // Through the HTTP cache, a new request would only join the stalled one.
  if (stalled.delete(name)) return attempt("reload").catch(noteStall);
  return attempt("default", started)
    .catch((failure) => (failure === STALLED ? Promise.reject(failure) : attempt("reload")))
    .catch(noteStall);

  /**
   * @param {unknown} failure
   * @returns {never}
   */
  function noteStall(failure) {
    if (failure === STALLED) stalled.add(name);
    throw failure;
  }
}

/** @type {Set<string>} */
const stalled = new Set();
/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
export const underWay = new Map();
/** The files that this page has had. @type {Set<string>} */
export const used = new Set();
/** Kilobytes so far of each file, since the last time that none was under way. @type {Record<string, number>} */
let received = {};
/** @type {ReturnType<typeof setTimeout> | undefined} */
let quietTimer;
/** @type {number | undefined} */
let percent;
let failure = FAILED;

export const progress = () => percent;
export const lastFailure = () => failure;

/**
 * A file of this build, or one of the failures above. Sends `2048:progress` when `progress()` changes,
 * and `2048:downloaded` when the last download has ended.
 * @param {string} name
 * @param {Promise<Response>} [started]
 */
export function download(name, started) {
  const bytes = underWay.get(name) ?? track(name, started);
  underWay.set(name, bytes);
  return bytes;
}

/**
 * @param {string} name
 * @param {Promise<Response>} [started]
 */
async function track(name, started) {
  if (!underWay.size) quietTimer = setTimeout(showProgress, QUIET_MILLIS);
  received[name] = 0;
  const onProgress = (/** @type {number} */ length) => {
    received[name] = length / 1000;
    if (percent !== undefined) showProgress();
  };
  try {
    const reading = readChecked(name, onProgress, started);
    if (!started) navigator.locks?.request(PAGE_IS_WAITING, { mode: "shared" }, () => reading).catch(() => {});
    const bytes = await reading;
    used.add(name);
    return bytes;
  } catch (cause) {
    const isOutdated = cause !== STALLED && (await isMendedByReload(name).catch(() => false));
    throw (failure = isOutdated ? OUTDATED : /** @type {number} */ (cause));
  } finally {
    underWay.delete(name);
    if (!underWay.size) {
      clearTimeout(quietTimer);
      received = {};
      setPercent(undefined);
      dispatchEvent(new Event("2048:downloaded"));
    }
  }
}

function showProgress() {
  let [done, total] = [0, 0];
  for (const name in received) {
    done += received[name];
    total += files[name]?.[1];
  }
  setPercent(Math.min(99, ((100 * done) / total) | 0));
}

/** @param {number | undefined} next */
function setPercent(next) {
  if (next === percent) return;
  percent = next;
  dispatchEvent(new Event("2048:progress"));
}

/**
 * Whether the server has a release without this file, and a reload would open that release.
 * @param {string} name
 */
async function isMendedByReload(name) {
  // The service worker's script lists the checksums of the release that the server has.
  const listed = new TextDecoder().decode(await read("sw.js", "no-store"));
  if (!listed.includes('"app_bg.wasm":') || listed.includes(`"${files[name][0]}"`)) return false;
  // A service worker answers a reload with its own build, so the new one must take over first.
  const registration = navigator.serviceWorker?.controller && (await navigator.serviceWorker.ready);
  await registration?.update();
  const next = registration?.installing ?? registration?.waiting;
  while (next?.state.startsWith("install")) await new Promise((changed) => (next.onstatechange = changed));
  return next?.state !== "redundant";
}
