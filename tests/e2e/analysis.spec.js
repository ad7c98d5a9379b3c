// The analysis board. Small boards stand in wherever they can, since they need no network.

import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "./support/game.js";
import { expectCached, requestsFor } from "./support/hosting.js";
import { faultsOnPage } from "./support/wording.js";

const SMALL = "analyse=120354&size=2x3";
const OPEN = "analyse=110000000200&size=2x6";
const ENDING = "analyse=1232014587a3edcb&goal=128&lock=1024";
/** More than the solver's memory holds, which takes seconds to find out. */
const LONG = "analyse=18ff07ff15ff1334&goal=512&lock=32768";

test.use({ reducedMotion: "reduce" });

const panel = (game) => game.page.locator("#analysis");
const move = (game, direction) => panel(game).locator(`[data-direction=${direction}]`);
const cell = (game, row, column) => game.board.getByRole("button", { name: `Row ${row}, column ${column}:` });
const unfold = (game, title) => panel(game).locator("summary", { hasText: title }).click();
const expectCode = (game, code) => expect.poll(async () => (await game.shown()).code).toMatch(code);
const expectExact = (game) => expect(panel(game).locator("[data-exact]").first()).toBeVisible({ timeout: 60_000 });
const savedGames = async (game) => Object.entries(await game.storage()).filter(([key]) => key.includes(":game:"));

async function analyse(game, link) {
  await game.open(link);
  await panel(game).waitFor();
}

const chances = (game) =>
  panel(game)
    .locator("[data-direction]")
    .evaluateAll((all) => Object.fromEntries(all.map(({ dataset }) => [dataset.direction, +dataset.chance])));

test("a game's position has estimates, counts as a hint, and is never changed", async ({ game }) => {
  const played = await game.play("seed=42", 9);
  await game.menu("Analyse this position");
  await expect(panel(game).locator(".best[data-chance]")).toContainText(/\d%.*best/);
  await expect(panel(game)).toContainText("Estimate");
  await expect(panel(game).locator("[data-exact]")).toHaveCount(0);
  await expect(game.board).toHaveAttribute("data-hint");
  await expect(game.note).toContainText("counts as a hint");
  const saved = await savedGames(game);
  expect(saved.join()).toContain("assisted yes");

  await game.press("u", "u", "ArrowDown", "ArrowRight", "c");
  await expect(game.speech).toContainText("Chance of 2048");
  await expect(game.button("Solve")).toBeHidden();
  await game.page.goBack();
  await expect(panel(game)).toBeHidden();
  expect([await game.state(), await savedGames(game)]).toEqual([played, saved]);
});

test("Solve gives exact odds, and the ending is played out against them", async ({ game }) => {
  await analyse(game, ENDING);
  await game.button("Solve").click();
  await expectExact(game);
  const [down, left] = [expect.closeTo(0.806533, 5), expect.closeTo(0.130246, 5)];
  expect(await chances(game)).toEqual({ up: 0, down, left });
  await expect(move(game, "up")).toContainText("Shifts a locked tile");

  await game.tap(game.button("Play it out"));
  await expect(panel(game).locator("[data-chance]")).toHaveCount(0);
  await expect(game.board).not.toHaveAttribute("data-hint");
  await game.press("ArrowLeft");
  await expect(panel(game)).toContainText("Left: 13.0246%. Best: Down, 80.6533%.");
  await game.press("u", "ArrowDown");
  await expect(panel(game)).toContainText("Down: perfect. Perfect moves: 1 of 1.");
  await game.reload();
  await expect(panel(game)).toContainText("Perfect moves: 1 of 1.", { timeout: 60_000 });
  await expect(panel(game).locator("[data-chance]")).toHaveCount(0);
  await expect(game.button("Tile odds")).toBeDisabled();
  await game.button("Show figures").click();
  await expectExact(game);
});

test("a formation's large tiles never merge, and a long Solve gives way to anything", async ({ game }) => {
  await analyse(game, LONG);
  await game.button("Solve").click();
  await expect(panel(game)).toContainText("Positions found");
  await game.press("ArrowRight");
  await expectCode(game, /^18ff.7ff15ff.144$/);
  await game.tap(game.button("Cancel"));
  await game.press("u");
  await game.button("Exact odds of 256, with 256 and up locked").click();
  await expectExact(game);
  expect((await chances(game)).down).toBeCloseTo(0.850289, 5);

  await analyse(game, LONG);
  await game.button("Solve").click();
  await game.open("seed=1&size=2x3");
  await game.button("Hint").click();
  await expect(game.board).toHaveAttribute("data-hint");
  await expect(game.alert).toBeEmpty();
});

test("the new tile is rolled again, mapped, placed by hand, or the worst", async ({ game, page }) => {
  await analyse(game, SMALL);
  await expectExact(game);
  await game.press("ArrowRight");
  const rolled = (await game.state()).code;
  await game.button("Roll again").click();
  await expectCode(game, rolled === "112354" ? "212354" : "112354");

  await game.button("Tile odds").click();
  await expect(panel(game)).toContainText("The exact chance of 64");
  const worst = await game.board.getByRole("button", { name: "The worst" }).getAttribute("aria-label");
  expect(worst).toMatch(/^Row 1, column 1: [24]\. [\d.]+%\./);
  await game.press("Escape", "u");
  await page.getByLabel("Worst", { exact: true }).click();
  await game.press("ArrowRight");
  await expectCode(game, worst.includes(": 2.") ? "112354" : "212354");

  await analyse(game, OPEN);
  await page.getByLabel("By hand").click();
  await game.press("ArrowLeft");
  await expectCode(game, "200000200000");
  await game.press("ArrowRight", "ArrowDown", "Enter");
  await expectCode(game, "202000200000");
  await game.press("ArrowRight");
  await cell(game, 2, 1).click();
  await expectCode(game, "000003100002");
});

test("branches are listed, revisited and deleted, through a reload and in a second tab", async ({ game }) => {
  await analyse(game, OPEN);
  await game.press("ArrowLeft", "ArrowRight");
  const first = await game.state();
  await game.press("Home", "ArrowDown");
  const second = await game.state();
  await game.reload();
  await expectCode(game, second.code);
  const other = await game.secondTab("analyse=");
  await expectCode(other, second.code);

  await unfold(game, "Lines: 2");
  await panel(game).getByRole("button", { name: "Left, Right" }).click();
  await expectCode(game, first.code);
  await game.button("Delete line 2").click();
  await expect(panel(other)).toContainText("Lines: 1");
  await game.button("Undo").click();
  await expect(panel(game)).toContainText("Lines: 2");

  await analyse(game, SMALL);
  await unfold(game, "Earlier analyses");
  await panel(game).getByRole("button", { name: "2x6" }).click();
  await expectCode(game, first.code);
  await game.press("Escape");
  await game.reload();
  await expect(game.board).toHaveAttribute("data-cols", "4");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("a position is set up by taps, shared, and played on as practice", async ({ game, page }) => {
    await game.open("seed=1");
    await game.menu("Analysis board");
    await game.tap(game.button("Done"));
    await expect(game.alert).toContainText("no tiles");
    await cell(game, 1, 1).tap();
    await page.getByLabel("128", { exact: true }).tap();
    for (const column of [2, 3, 4, 3]) await cell(game, 1, column).tap();
    await game.reload();
    await expectCode(game, "1707000000000000");
    for (const name of ["Turn", "Mirror", "Clear", "Undo"]) await game.button(name).tap();
    await page.getByLabel("Columns").selectOption("2");
    await game.button("Done").tap();
    await game.tap(game.button("Link to this position"));
    await expect(game.note).toHaveText("Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${game.url}#analyse=10700070&size=4x2`);
    expect((await savedGames(game)).join()).toContain("assisted no");
    await game.button("Play from here").tap();
    await game.expectKind("practice");
    await expectCode(game, "10700070");
  });

  test("Set up can be cancelled, reads boards as Import does, and is done once", async ({ game, page }) => {
    await analyse(game, SMALL);
    for (const name of ["Set up", "Clear", "Cancel"]) await game.tap(game.button(name));
    await expectCode(game, "120354");
    await game.tap(game.button("Set up"));
    await page.getByLabel("Board code").fill("00123004562a987");
    await game.tap(game.button("Done"));
    await expect(game.alert).toContainText("15 cells");
    await page.getByLabel("Board code").fill("2 4 8 / 0 0 2");
    await game.button("Done").dblclick({ position: { x: 5, y: 20 } });
    await expect(move(game, "down")).toBeVisible();
    await expectCode(game, "123001");
    await expect(game.dialog).toBeHidden();
  });
});

test("a position is set up by keyboard, with or without the letter keys", async ({ game, page }) => {
  await analyse(game, SMALL);
  await game.button("Set up").press("Enter");
  await expect(cell(game, 1, 1)).toBeFocused();
  await page.keyboard.type("1024 0 16 2 4 8");
  await expectCode(game, "a04123");
  await game.choose("Letter keys", "Off");
  await game.press("ArrowUp", "8", "PageUp", "ArrowLeft", "Enter", "ArrowDown", "Delete");
  await expectCode(game, "a15103");
  await game.press("Escape");
  await expect(move(game, "down")).toBeVisible();
});

test("a review, an import and a paste lead to the board, and closing leads back", async ({ game, page }) => {
  await game.open("seed=3&size=2x3");
  await game.playToTheEnd();
  await game.menu("Review");
  await expect(page.locator("#review")).toHaveAttribute("data-rating");
  await game.press("ArrowLeft");
  const shown = await game.state();
  await game.button("Analyse this position").click();
  await expectExact(game);
  expect(await game.state()).toEqual(shown);
  await game.press("End");
  await expect(panel(game)).toContainText("No move is possible");
  await game.press("Escape");
  await expect(page.locator("#review")).toHaveAttribute("data-rating");
  expect(await game.state()).toEqual(shown);

  await game.paste("12/ff");
  await game.button("Analyse").click();
  await expect(panel(game)).toContainText("never merge");
  await game.paste("110/002");
  await expectCode(game, "110002");
  await game.paste(`Look: ${game.url}#${SMALL}.`);
  await expectCode(game, "120354");
  await expect(panel(game)).toBeVisible();
});

test("a bad link or a dead position gets its cause", async ({ game }) => {
  const before = await game.play("seed=1", 2);
  await game.open("analyse=1100&goal=100");
  await expect(game.alert).toContainText("the goal “100” is not a tile");
  expect(await game.state()).toEqual(before);
  await analyse(game, "analyse=1221");
  await expect(game.alert).toContainText("No move is possible");
});

test("its download can fail and be retried, and so can the coach's", async ({ game, site }) => {
  site.options.fault = (path) => /split_study|coach_bg/.test(path) && "html";
  await game.open(SMALL);
  await expect(game.alert).toContainText("Part of the game could not be downloaded");
  site.options.fault = (path) => path.includes("coach_bg") && "html";
  await game.button("Retry").click();
  await expect(game.alert).toContainText("The coach is not available");
  await expect(move(game, "right")).toContainText("risk");
  // The estimate and then the solver each try twice. A try that met a mended server would leave nothing to retry.
  await expect.poll(() => requestsFor(site, "coach_bg.wasm").length).toBe(4);
  site.options.fault = undefined;
  await game.tap(game.button("Retry"));
  await expectExact(game);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it opens offline unasked for, and solves once the coach has come", async ({ game, page, site }) => {
    await game.open("seed=1&size=2x2");
    await game.button("Hint").click();
    await expectCached(page, "split_study.wasm", "coach_bg.wasm");
    site.close();
    await game.reload();
    await analyse(game, "analyse=1021201198a3edcb&goal=16&lock=128");
    await expectExact(game);
  });
});

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  // LANGUAGES names others to try, between spaces.
  for (const tag of (process.env.LANGUAGES ?? "en-XA").split(" ")) {
    test(`no screen in ${tag} has an axe violation, a clipped label or a string from the code`, async ({
      game,
      page,
    }, info) => {
      const check = async (screen, colorScheme) => {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: info.outputPath(`${screen}.png`) });
        const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
        const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
        const faults = (await page.evaluate(faultsOnPage)).filter((it) => tag === "en-XA" || it.startsWith("clipped"));
        faults.push(...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)));
        expect.soft(faults, screen).toEqual([]);
      };
      const press = (selector) => page.locator(selector).first().dispatchEvent("click");
      await analyse(game, `${OPEN}&lang=${tag}`);
      await game.press("ArrowLeft");
      await analyse(game, "analyse=12002130fff1fff2&goal=16&lock=32768");
      await expectExact(game);
      await game.press("ArrowRight", "u");
      await panel(game)
        .locator("details")
        .evaluateAll((all) => all.forEach((it) => (it.open = true)));
      await check("moves", "light");
      await press("#analysis .play-out");
      await game.press("ArrowLeft");
      await press("#analysis .odds");
      await page.locator("[data-figure]").first().waitFor();
      await check("tiles", "dark");
      await press(".set-up");
      await check("set-up", "light");
    });
  }
});
