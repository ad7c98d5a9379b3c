// The service worker: offline play, its cache, and releases.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { PAGE_IS_WAITING } from "../../src/web/download.js";
import { expect, test } from "./support/game.js";
import {
  cached,
  expectCached,
  expectHint,
  hasNewStyle,
  NEW_STYLE,
  newModule,
  release,
  requestsFor,
  update,
} from "./support/hosting.js";

test.use({ serviceWorkers: "allow" });

async function expectOfflinePlay(game, site) {
  site.close();
  await game.reload();
  await game.menu("Settings");
  await expect(game.dialog).toContainText("Theme");
  await game.press("Escape");
}

const deleteCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

test("after one visit it plays offline, from any address, with its menu and hints", async ({ game, page, site }) => {
  await game.open();
  await expectCached(page, "split_study.wasm", "coach-worker.js", "coach_bg.wasm", "odds.bin");
  expect(site.requests.filter((path) => /scene|weights/.test(path))).toEqual([]);
  site.close();
  for (const address of ["?from=home", "index.html", "?a=b"]) {
    await page.goto(`${game.url}${address}#board=1100000000000000`);
    await game.ready();
    await game.press("ArrowLeft");
    expect((await game.state()).score).toBe(4);
  }
  await expectHint(game);
  await game.menu("Statistics");
});

test("for a player who saves data no coach is fetched, and offline what is missing is said quietly, once", async ({
  game,
  page,
  site,
  context,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  await game.open();
  await expectCached(page, "split_study.wasm", "icon.svg");
  expect(site.requests.filter((path) => /coach/.test(path))).toEqual([]);
  site.close();
  await context.setOffline(true);
  await game.open("view=3d");
  await expect(game.note).toContainText("the 3D one");
  await game.reload();
  await game.button("Hint").click();
  await expect(game.note).toHaveText(/^The coach is not available/);
  await game.button("Dismiss").click();
  await expect(page.locator(".notice.shown")).toHaveCount(0);
});

test("the worker leaves the line to a page that waits for a file, but not for ever", async ({ game, page, site }) => {
  await game.open();
  await expectCached(page, "split_study.wasm", "icon.svg");
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    const query = navigator.locks.query.bind(navigator.locks);
    globalThis.looks = 0;
    navigator.locks.query = () => (globalThis.looks++, query());
  });
  const dropped = (await cached(page)).find((url) => url.endsWith("split_study.wasm"));
  await page.evaluate(
    async ([lock, dropped]) => {
      await new Promise((held) => navigator.locks.request(lock, () => (held(), new Promise(() => {}))));
      for (const name of await caches.keys()) await (await caches.open(name)).delete(dropped);
    },
    [PAGE_IS_WAITING, dropped],
  );
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("online")));
    expect(await cached(page)).toContain(dropped);
  }).toPass({ intervals: [500], timeout: 60_000 });
  expect(await worker.evaluate(() => globalThis.looks)).toBeGreaterThanOrEqual(10);
  expect(requestsFor(site, "split_study.wasm")).toHaveLength(2);
});

test("from a bucket with no directory index it plays offline", async ({ game, page, site }) => {
  site.options.isBucket = true;
  await page.goto(`${game.url}index.html`);
  await expectCached(page);
  // An installed app starts at the folder's address.
  await deleteCaches(page);
  await game.open();
  await expectCached(page);
  await expectOfflinePlay(game, site);
});

test("a page to which the host adds markup plays offline", async ({ game, page, site }, info) => {
  const root = (site.options.root = info.outputPath("site"));
  cpSync("dist", root, { recursive: true });
  writeFileSync(`${root}/index.html`, `${readFileSync("dist/index.html")}<!-- served in 2 ms -->`);
  await game.open();
  await expectCached(page);
  await expectOfflinePlay(game, site);
});

test("the 3D board and the coach work offline once used", async ({ game, page, site }) => {
  await game.open("seed=1&view=3d");
  await expect(game.board).toHaveAttribute("data-view", "3d");
  await expectHint(game);
  await expectCached(page, "scene.js", "scene_bg.wasm", "coach-worker.js", "coach_bg.wasm", "odds.bin");
  await expectOfflinePlay(game, site);
  await expect(game.board).toHaveAttribute("data-view", "3d");
  await expectHint(game);
});

test("deleted caches are filled again: at the next start, and during play", async ({ game, page, site }) => {
  await page.clock.install();
  await game.open("seed=1");
  await expectCached(page);
  await deleteCaches(page);
  await game.reload();
  await expectCached(page);
  await deleteCaches(page);
  await page.clock.fastForward(30_000);
  await game.cycle(2);
  await expectCached(page);
  await expectOfflinePlay(game, site);
});

for (const file of ["split_menu.wasm", "sw.js"]) {
  test(`a first visit that missed ${file} is completed once the connection is back`, async ({ game, page, site }) => {
    site.options.drops = (path) => path.endsWith(file);
    await game.open();
    await expect.poll(() => requestsFor(site, file)).not.toEqual([]);
    site.options.drops = undefined;
    await expect(async () => {
      await page.evaluate(() => dispatchEvent(new Event("online")));
      expect((await cached(page)).join()).toContain("split_menu.wasm");
    }).toPass({ timeout: 15_000 });
    await expectCached(page);
    await expectOfflinePlay(game, site);
  });
}

test("a file damaged in the cache is replaced", async ({ game, page, site }) => {
  await game.open();
  await expectCached(page);
  const url = (await cached(page)).find((it) => it.endsWith("app_bg.wasm"));
  await page.evaluate(async (url) => (await caches.open((await caches.keys())[0])).put(url, new Response("junk")), url);
  await game.reload();
  await expectOfflinePlay(game, site);
});

test("a new release arrives in the background and is taken at the next start", async ({ game, page, site }) => {
  site.options.cacheControl = "max-age=600";
  await game.open("seed=1");
  await expectCached(page, "split_study.wasm", "coach-worker.js", "coach_bg.wasm", "odds.bin");
  await page.evaluate(() => caches.open("someone else's"));
  const before = await cached(page);

  site.options.root = release({ ...NEW_STYLE, ...newModule("split_menu.wasm") });
  await game.reload();
  expect(await update(page)).toBe("activated");
  // The open page is undisturbed, and still gets its own build's files, which the server no longer has.
  await game.cycle(6);
  await game.menu("How to play");
  expect(await hasNewStyle(page)).toBe(false);
  const played = await game.state();

  await expectOfflinePlay(game, site);
  expect(await hasNewStyle(page)).toBe(true);
  expect(await game.state()).toEqual(played);
  await expect.poll(() => cached(page)).toHaveLength(before.length);
  expect(await page.evaluate(() => caches.has("someone else's"))).toBe(true);
});

test("a release fetches only what changed, and the coach stays offline", async ({ game, page, site }) => {
  await game.open("seed=1");
  await expectCached(page);
  await expectHint(game);
  await expectCached(page, "coach-worker.js", "coach_bg.wasm", "odds.bin");
  expect(requestsFor(site, "odds.bin")).toHaveLength(1);
  site.options.root = release({ ...NEW_STYLE, ...newModule("coach_bg.wasm") });
  site.requests.length = 0;
  expect(await update(page)).toBe("activated");
  const fetched = new Set(site.requests.map((path) => path.split("/").pop()));
  expect([...fetched].sort()).toEqual(["coach_bg.wasm", "index.html", "sw.js"]);
  await expectOfflinePlay(game, site);
  await expectHint(game);
});

for (const [what, fault] of Object.entries({
  page: (path) => /(\/|index\.html)$/.test(path) && "half",
  module: (path) => path.endsWith("app_bg.wasm") && "html",
})) {
  test(`the working build stays while a release's ${what} is damaged`, async ({ game, page, site }) => {
    site.options.cacheControl = "max-age=600";
    await game.open("seed=1");
    await expectCached(page);
    site.options.root = release({ ...NEW_STYLE, ...newModule("app_bg.wasm") });
    site.options.fault = fault;
    expect(await update(page)).toBe("redundant");
    await game.reload();
    expect(await hasNewStyle(page)).toBe(false);
    site.options.fault = undefined;
    // The reload's own look for an update may be the one that is still failing.
    await expect.poll(() => update(page)).toBe("activated");
    await expectOfflinePlay(game, site);
    expect(await hasNewStyle(page)).toBe(true);
  });
}

test("it takes over from the service worker of version 1.0.0, and keeps its weights", async ({
  game,
  page,
  site,
}, info) => {
  const worker = readFileSync("tests/fixtures/service-worker-v1.txt", "utf8");
  const [folder] = worker.match(/build-\w+\//);
  const root = (site.options.root = info.outputPath("v1"));
  mkdirSync(`${root}/${folder}`, { recursive: true });
  cpSync("public", root, { recursive: true });
  cpSync("public/coach", `${root}/${folder}coach`, { recursive: true });
  for (const name of ["app_bg.wasm", "split_extras.wasm", "coach_bg.wasm"]) {
    writeFileSync(`${root}/${folder}${name}`, "junk");
  }
  writeFileSync(`${root}/sw.js`, worker);
  writeFileSync(`${root}/index.html`, `<!-- ${folder} --><script>navigator.serviceWorker.register("sw.js")</script>`);
  await page.goto(game.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // As a first hint does.
  for (const name of ["coach_bg.wasm", "coach/weights.bin"]) {
    await page.evaluate((url) => fetch(url).then((it) => it.arrayBuffer()), folder + name);
  }

  site.options.root = "dist";
  site.requests.length = 0;
  expect(await update(page)).toBe("activated");
  expect(await page.evaluate((url) => fetch(url).then((it) => it.text()), `${folder}split_extras.wasm`)).toBe("junk");
  expect(requestsFor(site, "weights.bin")).toEqual([]);
  await expectOfflinePlay(game, site);
  await expectHint(game);
  await expect.poll(async () => (await cached(page)).join()).not.toContain(folder);
});
