import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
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

test("a server that sends the Brotli copies gives the same game", async ({ game, page, site }) => {
  site.options.brotli = true;
  const module = page.waitForResponse(/app_bg\.wasm$/);
  await game.open("seed=42");
  expect((await module).headers()["content-encoding"]).toBe("br");
  await game.menu("How to play");
});

test("the policy stops injected scripts", async ({ game, page, errors }) => {
  await game.open();
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => errors.splice(0).join()).toContain("script-src");
  // From a timer, since the test's own code is exempt.
  const evaluate = () => new Promise((done) => setTimeout(done)).then(() => Function("return 1")());
  await expect(page.evaluate(evaluate)).rejects.toThrow("unsafe-eval");
  errors.splice(0);
});

test("link previews and the install sheet have their pictures", async ({ game, page, request }) => {
  await game.open();
  const { screenshots } = await (await request.get(`${game.url}manifest.webmanifest`)).json();
  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  expect(screenshots.map((it) => it.form_factor)).toEqual(["narrow", "wide"]);
  expect(preview).toMatch(new RegExp(`/${screenshots[1].src}$`));
  for (const { src, sizes } of screenshots) {
    const png = await (await request.get(game.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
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

  test("with WebAssembly that is too old", async ({ game, page }) => {
    await page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError())));
    await page.goto(game.url);
    await expect(game.alert).toContainText("update the browser");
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
  site.options.drops = (path) => path.includes("split_");
  await game.open("board=0003000000000000");
  await game.button("Menu").click();
  await expect(game.alert).toContainText("could not be downloaded");
  await game.press("ArrowLeft");
  await game.expectMoves(1);
  site.options.drops = undefined;
  await game.button("Retry").click();
  await expect(game.dialog).toBeVisible();
});

test("if the result card cannot be fetched, a win can still be answered", async ({ game, site }) => {
  site.options.drops = (path) => path.includes("split_");
  await game.open("board=0aa0000000000000&seed=1");
  await game.press("ArrowLeft");
  await game.button("Keep going").click();
  await game.press("ArrowRight");
  await game.expectMoves(2);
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

test("Chrome's automatic dark mode and Dark Reader leave the themes alone", async ({ game, page, context }) => {
  await page.addInitScript(() => localStorage.setItem("2048:settings:v1", "theme=light"));
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await game.open("board=123456789ab00000");
  await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
  const picture = () => game.board.screenshot({ animations: "disabled" });
  await game.state();
  const ours = await picture();
  await (await context.newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await picture()).equals(ours)).toBe(true);
});

test("the build stops if there is nothing to trim", async ({}, info) => {
  const [module, glue] = [info.outputPath("module.wasm"), info.outputPath("glue.js")];
  cpSync("target/modules/app_bg.wasm", module);
  writeFileSync(glue, "");
  for (const step of ["streams", "names"]) {
    const { status, stderr } = spawnSync("node", ["scripts/site/trim.js", step, module, glue], { encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringContaining("Nothing to trim")]);
  }
});
