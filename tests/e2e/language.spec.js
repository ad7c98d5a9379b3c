import { readdirSync, readFileSync } from "node:fs";
import { ALMOST_WON, expect, Game, test } from "./support/game.js";
import { expectCached } from "./support/hosting.js";
import { faultsOnPage } from "./support/wording.js";

const CATALOGUES = "crates/catalogues/messages";
/** A plain message, as its catalogue has it. */
const said = (tag, id) => readFileSync(`${CATALOGUES}/${tag}.ftl`, "utf8").match(new RegExp(`^${id} = (.*)$`, "m"))[1];
const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

test("the language follows the browser's list, and only that one is downloaded", async ({ browser, site }) => {
  const cases = [
    [["zh-TW"], "zh-Hant"],
    [["zh-HK"], "zh-Hant"],
    [["zh-Hans-HK"], "zh-Hans"],
    [["zh"], "zh-Hans"],
    [["pt-PT"], "pt-BR"],
    [["sv", "de-AT", "en"], "de"],
    [["sv"], "en"],
  ];
  for (const [languages, tag] of cases) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "languages", { value });
      window.firstWords = new Promise((seen) =>
        new MutationObserver(
          () => document.querySelector(".actions") && seen(document.querySelector(".actions .menu").textContent),
        ).observe(document, { childList: true, subtree: true }),
      );
    }, languages);
    site.requests.length = 0;
    await new Game(page, site.url).open();
    await expectLanguage(page, tag);
    expect(await page.evaluate(() => window.firstWords)).toBe(said(tag, "menu"));
    await expect(page.locator("meta[name=description]")).toHaveAttribute("content", said(tag, "description"));
    expect(site.requests.flatMap((path) => path.match(/[\w-]+\.txt$/) ?? [])).toEqual(
      tag === "en" ? [] : [`${tag}.txt`],
    );
    await page.close();
  }
});

test("the menu lists every language by its own name, and a change shows at once and is kept", async ({
  game,
  page,
}) => {
  const played = await game.play("seed=1", 12);
  await game.button("New game").click();
  await game.menu("Language");
  const files = readdirSync(CATALOGUES).filter((name) => name.endsWith(".ftl"));
  const names = files.map((file) => said(file.replace(".ftl", ""), "language-name"));
  expect((await game.dialog.locator("[lang]").allTextContents()).sort()).toEqual(names.sort());
  await game.pick("日本語");
  await expect(game.note).toHaveText(said("ja", "game-put-away"));
  await game.reload();
  await game.button(said("ja", "take-back")).click();
  await expect.poll(() => game.shown()).toEqual(played);
  await game.open("lang=en");
  await game.reload();
  await expectLanguage(page, "en");
});

test("numbers and plurals are the language's own, and tiles keep plain digits", async ({ game, page }) => {
  await game.open("board=0dd0000000000000&seed=1&lang=de");
  await game.press("ArrowLeft");
  await expect(page.locator("#score")).toHaveText("16.384");
  await expect(page.locator(".rank-14")).toHaveText("16384");
  await expect(page.locator("main")).toHaveAttribute("translate", "no");

  const lengths = [];
  for (const moves of [1, 2, 5]) {
    await game.open(`seed=${moves}&size=8x8&lang=ru`);
    while ((await game.state()).moves < moves)
      await game.press(["ArrowLeft", "ArrowRight"][(await game.shown()).moves % 2]);
    await game.button(said("ru", "menu")).click();
    await game.button(said("ru", "menu-my-games")).dispatchEvent("click");
    lengths.push(await game.dialog.getByRole("listitem").first().locator("small").last().textContent());
    await game.press("Escape");
  }
  expect(lengths.map((it) => it.match(/^\d+ \S+/)[0])).toEqual(["1 ход", "2 хода", "5 ходов"]);
});

test("in Arabic the page mirrors, but not the board, the direction buttons or the timeline", async ({ game, page }) => {
  const left = async (selector) => (await page.locator(selector).first().boundingBox()).x;
  await game.open("board=3000000000000000&seed=1");
  await game.choose("Direction buttons", "On");
  const tile = await left(".tile");
  await game.open("lang=ar");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  expect(await left(".tile")).toBe(tile);
  expect(await left("#best")).toBeLessThan(await left("#score"));
  expect(await left(".pad .left")).toBeLessThan(await left(".pad .right"));
  await game.press("ArrowRight");
  for (const id of ["menu", "this-game", "replay"]) await game.button(said("ar", id)).dispatchEvent("click");
  await expect(page.getByRole("slider")).toHaveCSS("direction", "ltr");
});

test("a language that cannot be fetched leaves the game in English, which says so", async ({ game, page, site }) => {
  site.options.drops = (path) => path.includes("/lang/");
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["ko"] }));
  await game.open();
  await expect(game.alert).toContainText("so the game is in English");
  site.options.drops = undefined;
  await game.button("Retry").click();
  await expect(game.button(said("ko", "menu"))).toBeVisible();
  await expect(game.alert).toBeEmpty();
});

test("a language whose download failed is not stored as the choice", async ({ game, site }) => {
  site.options.drops = (path) => path.includes("/lang/");
  await game.open();
  await game.menu("Language", "Deutsch");
  await expect(game.alert).toContainText("could not be downloaded");
  expect((await game.storage())["2048:language:v1"]).toBeUndefined();
  site.options.drops = undefined;
  await game.button("Retry").click();
  await expect.poll(async () => (await game.storage())["2048:language:v1"]).toBe("de");
});

for (const [locale, score, date] of [
  ["es-MX", "16,384", /^31 dic 2026$/],
  ["en-GB", "16,384", /^31 Dec 2026$/],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("numbers and dates are the region's", async ({ game, page }) => {
      await page.clock.setFixedTime(new Date("2026-12-31T12:00:00"));
      await game.open("board=0dd0000000000000&seed=1");
      await game.press("ArrowLeft");
      await expect(page.locator("#score")).toHaveText(score);
      for (const id of ["menu", "menu-my-games"])
        await game.button(said(locale.slice(0, 2), id)).dispatchEvent("click");
      await expect(game.dialog.locator("time")).toHaveText(date);
    });
  });
}

test("a fault before the module is told in the language", async ({ game, page, site }) => {
  site.options.drops = (path) => path.endsWith("app_bg.wasm");
  await page.goto(`${game.url}#lang=fr`);
  await expect(game.alert).toHaveText(said("fr", "fault-not-downloaded"));
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow", locale: "es-MX" });

  test("a language works offline, with its menu", async ({ game, page, site }) => {
    await game.open();
    await expectCached(page, "es.txt", "es-more.txt");
    site.close();
    await game.reload();
    await game.button(said("es", "menu")).click();
    await expect(game.button(said("es", "menu-my-games"))).toBeVisible();
  });
});

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, reducedMotion: "reduce" });

  // LANGUAGES names others to try, between spaces.
  for (const tag of (process.env.LANGUAGES ?? "en-XA").split(" ")) {
    test(`no screen in ${tag} has a clipped label or a string from the code`, async ({ game, page }, info) => {
      const check = async (screen) => {
        await game.state();
        await page.screenshot({ path: info.outputPath(`${screen}.png`) });
        const faults = await page.evaluate(faultsOnPage);
        expect
          .soft(
            faults.filter((it) => tag === "en-XA" || it.startsWith("clipped")),
            screen,
          )
          .toEqual([]);
      };
      const press = (icon, scope = "dialog") =>
        page.locator(`${scope} button:has(use[href="#${icon}"])`).first().dispatchEvent("click");
      const openMenu = () => press("menu", "main");
      await game.open(`seed=42&lang=${tag}`);
      await check("first");
      await game.open(ALMOST_WON);
      await press("hint", "main");
      await expect(game.board).toHaveAttribute("data-hint");
      await check("hint");
      await game.press("ArrowLeft");
      await check("win");
      await game.loseByBlunder();
      await check("result");
      await page.locator(".outcome .share").click();
      await check("share");
      await game.press("Escape");
      for (const way of [
        "globe",
        "settings",
        "board-grid",
        "target",
        "target help",
        "past",
        "past chart",
        "past import",
        "play",
      ]) {
        await openMenu();
        await check("menu");
        for (const icon of way.split(" ")) await press(icon);
        await check(`menu-${way}`);
        await game.press("Escape");
      }
      await openMenu();
      await press("play");
      await press("play");
      await check("replay");
      await page.locator(".viewer .wide button").last().click();
      await page.locator(".moment").first().click();
      await check("review");
      await game.open("puzzle=3");
      await page.locator("#exercise").waitFor();
      await check("puzzle");
      await game.play("seed=1", 8);
      await game.play("seed=2", 0);
      await game.open("size=9");
      await check("messages");
      await openMenu();
      await press("play");
      await press("auto");
      await game.expectKind("autoplay");
      await check("autoplay");
    });
  }
});
