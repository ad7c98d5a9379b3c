// Copies the game's keys in localStorage to IndexedDB. Chromium writes localStorage to disk up to a minute
// late, so a browser that is killed starts again with an earlier state of it. See docs/storage.md.

const DATABASE = "2048-journal";
const STORE = "keys";
/** Grows with every save, and is copied with the other keys. */
const COUNTER = "2048:journal:v1";
/** Keys whose text never changes: the parts of a game, and damaged saves. */
const WRITTEN_ONCE = /^2048:(game:[^:]+:\d+$|damaged:)/;
const COPY_MILLIS = 2000;
/** Set while the game has saved and the journal is still unread, so that neither may replace the other. */
const PLAYED_ON = "2048:journal-unread:v1";
/** The game starts if IndexedDB takes longer, and starts again if the journal then has more. */
const PATIENCE_MILLIS = 3000;

/** @typedef {[key: string, text: string][]} Entries */

/** Until then it is not written, and the counter stands still. */
let isRead = false;
/** @type {Promise<unknown> | undefined} */
let reading;
let hasStarted = false;

/** Copies shortly after each save, and when the page is hidden. No timer runs at rest. */
export function keepJournal() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const copy = async () => {
    if (!timer) return;
    clearTimeout(timer);
    timer = undefined;
    if (!isRead) await read();
    if (isRead) withStore("readwrite", copyTo).catch(() => {});
  };
  addEventListener("2048:saved", () => {
    timer ??= setTimeout(copy, COPY_MILLIS);
    try {
      if (isRead) count();
      else localStorage.setItem(PLAYED_ON, "");
    } catch {
      // Storage is full. Nothing is restored until there is a counter.
    }
  });
  document.addEventListener("visibilitychange", copy);
}

/** Puts the journal back if localStorage is behind it. Never fails. */
export async function restoreFromJournal() {
  await Promise.race([read(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS))]);
  hasStarted = true;
}

/** If storage is denied or broken, the next copy tries again. */
const read = () => (reading ??= catchUp().catch(() => (reading = undefined)));

async function catchUp() {
  // Without a counter the player has cleared localStorage, or is new.
  const newer = counter() ? await withStore("readonly", readIfNewer) : undefined;
  const hasPlayedOn = PLAYED_ON in localStorage;
  if (newer) {
    const before = /** @type {Entries} */ (ourKeys().map((key) => [key, localStorage[key]]));
    try {
      replaceWith(hasPlayedOn ? merge(newer, before) : newer);
    } catch (noRoom) {
      // Half a restore could leave a game without its parts.
      replaceWith(before);
      throw noRoom;
    }
  }
  isRead = true;
  localStorage.removeItem(PLAYED_ON);
  if (hasPlayedOn) count();
  if (newer && hasStarted) location.reload();
}

/**
 * Of two games in one slot, that with more changes stays, and the other goes to the shelf, from where the
 * game archives it or finds it a copy. Of any other key the longer text stays, or the higher number.
 * @param {Entries} journal
 * @param {Entries} present
 */
function merge(journal, present) {
  const all = new Map([...present, ...journal]);
  const weight = (/** @type {string} */ text) => Number(/^revision (.*)/m.exec(text)?.[1] ?? text) || text.length;
  for (const [key, text] of present) {
    const [lesser, greater] = [all.get(key) ?? text, text].sort((a, b) => weight(a) - weight(b));
    all.set(key, greater);
    if (lesser === greater || !lesser.startsWith("2048-game")) continue;
    const parts = [...lesser.matchAll(/^part (.*)/gm)].map(([, name]) => all.get(`${key}:${name}`)).join("");
    all.set(`2048:shelf:${Date.now()}:${key}`, lesser.replace(/^(part .*\n)*moves /m, `moves ${parts}`));
  }
  return [...all];
}

/** Starting from the time, a new counter is above any that was cleared, and keeps its length. */
const count = () => localStorage.setItem(COUNTER, `${(counter() || Date.now() * 100) + 1}`);
const counter = () => Number(localStorage.getItem(COUNTER));
const ourKeys = () => Object.keys(localStorage).filter((key) => key.startsWith("2048:"));

/** @param {Entries} entries */
function replaceWith(entries) {
  for (const key of ourKeys()) localStorage.removeItem(key);
  for (const [key, text] of entries) localStorage.setItem(key, text);
}

/**
 * @param {IDBObjectStore} store
 * @returns {Promise<Entries | undefined>}
 */
async function readIfNewer(store) {
  const entry = await result(store.get(COUNTER));
  if (entry?.[1] > counter()) return result(store.getAll());
}

/**
 * One transaction, so the journal always holds the keys of one moment.
 * @param {IDBObjectStore} store
 */
async function copyTo(store) {
  const copied = new Set(await result(store.getAllKeys()));
  for (const key of ourKeys()) {
    if (!(copied.delete(key) && WRITTEN_ONCE.test(key))) store.put([key, localStorage[key]], key);
  }
  for (const key of copied) store.delete(key);
}

/**
 * Opens the database for each use, so that clearing it needs no care.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} use
 */
async function withStore(mode, use) {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await result(opening);
  try {
    return await use(database.transaction(STORE, mode).objectStore(STORE));
  } finally {
    // The transaction still runs to its end.
    database.close();
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}
