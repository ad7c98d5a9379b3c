import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/site/browser.js";
import { serve } from "../../scripts/site/server.js";
import { expect, Game, test } from "./support/game.js";

test("the archive runs from the root of a server that knows no wasm type", async ({ page }, info) => {
  const root = info.outputPath("unpacked");
  mkdirSync(root, { recursive: true });
  execFileSync("tar", ["-xzf", "dist.tar.gz", "-C", root]);
  const site = await serve({ root, types: { ".wasm": "application/octet-stream" } });
  const game = new Game(page, site.url);
  await game.open("board=1100000000000000");
  await game.press("ArrowLeft");
  expect((await game.state()).score).toBe(4);
  await game.menu("How to play");
  site.close();
});

test("the policy stops injected scripts", async ({ game, page, errors }) => {
  await game.open();
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => errors.splice(0).join()).toContain("script-src");
});

test.describe("when the game cannot run", () => {
  test("without JavaScript", async ({ browser, site }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(site.url);
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").innerText()).toContain("needs JavaScript");
    await page.close();
  });

  test("without WebAssembly", async ({ game, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(game.url);
    await expect(game.alert).toContainText("needs WebAssembly");
  });

  test("without its module", async ({ game, page, site }) => {
    site.options.drops = (path) => path.endsWith("app_bg.wasm");
    await page.goto(game.url);
    await expect(game.alert).toContainText("could not be downloaded");
    site.options.drops = undefined;
    await game.button("Reload").click();
    await game.ready();
  });

  test("from a file", async ({ page }) => {
    await page.goto(pathToFileURL(resolve("dist/index.html")).href);
    await expect(page.getByRole("alert")).toContainText("http.server");
  });
});

test("if the menu cannot be fetched, play goes on and Retry fetches it", async ({ game, site }) => {
  site.options.drops = (path) => path.includes("extras");
  await game.open("board=0003000000000000");
  await game.button("Menu").click();
  await expect(game.alert).toContainText("could not be downloaded");
  await game.press("ArrowLeft");
  await game.expectMoves(1);
  site.options.drops = undefined;
  await game.button("Retry").click();
  await expect(game.dialog).toBeVisible();
});

test("Chromium finds it installable, with no warning", async ({ site }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), {
    ...launchOptions,
    channel: "chromium",
  });
  const game = new Game(await context.newPage(), site.url);
  await game.open();
  const cdp = await context.newCDPSession(game.page);
  expect((await cdp.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
  const cached = (page) =>
    page.evaluate(async () => {
      const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(opened.map((cache) => cache.keys())))
        .flat()
        .map((it) => it.url)
        .join(" ");
    });

  test("after one visit it plays offline, from any address, with its menu", async ({ game, page, site }) => {
    await game.open();
    await controlled(page);
    expect(site.requests.filter((path) => /scene|coach/.test(path))).toEqual([]);
    site.close();
    for (const address of ["?from=home", "index.html", "?a=b"]) {
      await page.goto(`${game.url}${address}#board=1100000000000000`);
      await game.ready();
      await game.press("ArrowLeft");
      expect((await game.state()).score).toBe(4);
    }
    await game.menu("Statistics");
  });

  test("the 3D board and the coach work offline once used", async ({ game, page, site }) => {
    await game.open("seed=1&view=3d");
    await expect(game.board).toHaveAttribute("data-view", "3d");
    await game.button("Hint").click();
    await expect(game.board).toHaveAttribute("data-hint");
    for (const file of ["scene.js", "scene_bg.wasm", "coach-worker.js", "coach_bg.wasm", "weights.bin"]) {
      await expect.poll(() => cached(page)).toContain(file);
    }
    site.close();
    await game.reload();
    await expect(game.board).toHaveAttribute("data-view", "3d");
    await game.button("Hint").click();
    await expect(game.board).toHaveAttribute("data-hint");
  });

  test("a new release arrives in the background and is taken at the next start", async ({ game, page, site }, info) => {
    const [source, next] = [info.outputPath("source"), info.outputPath("next")];
    for (const path of ["index.html", "public", "style", "src/web"])
      cpSync(path, `${source}/${path}`, { recursive: true });
    appendFileSync(`${source}/style/base.css`, ":root { --release: next; }");
    execFileSync("node", [resolve("scripts/site/pack.js"), resolve("target/modules"), next], { cwd: source });
    const release = () => page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--release"));
    const cacheNames = () => page.evaluate(() => caches.keys());

    site.options.cacheControl = "max-age=600";
    await game.open("seed=1");
    await controlled(page);
    await page.evaluate(() => caches.open("someone else's"));
    const [oldCache] = await cacheNames();

    site.options.root = next;
    await game.reload();
    await expect.poll(async () => (await cacheNames()).length).toBe(3);
    await page.waitForFunction(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
      return !installing && !waiting && active.state === "activated";
    });
    await expect.poll(async () => (await cached(page)).split(" ").filter((url) => url === game.url).length).toBe(2);
    // The open page is undisturbed, and still gets its own build's files, which the server no longer has.
    await game.cycle(6);
    await game.menu("How to play");
    expect(await release()).toBe("");
    const played = await game.state();

    site.close();
    await game.reload();
    expect(await release()).toBe("next");
    expect(await game.state()).toEqual(played);
    await game.menu("How to play");
    await expect.poll(cacheNames).toEqual(["someone else's", expect.not.stringContaining(oldCache)]);
  });
});
