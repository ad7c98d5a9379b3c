import AxeBuilder from "@axe-core/playwright";
import { ALMOST_OVER, ALMOST_WON, expect, PHONE, test } from "./support/game.js";

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ ...(colorScheme === "dark" && PHONE), colorScheme, reducedMotion: "reduce" });

    test("no screen or dialog has an axe violation", async ({ game, page }) => {
      test.slow();
      const check = async (screen) => {
        const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
        const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
            screen,
          )
          .toEqual([]);
      };
      await game.open("board=123456789abcdefg");
      await game.open("board=h23456789abcdef0");
      await game.button("Hint").click();
      await expect(game.board).toHaveAttribute("data-hint");
      await game.open("seed=x");
      await check("board, hint and messages");
      await game.open(ALMOST_WON);
      await game.press("ArrowLeft");
      await check("win");
      await game.loseByBlunder();
      await check("result");
      for (const way of [
        "",
        "This game",
        "Share",
        "Other boards",
        "My games",
        "Statistics",
        "Import and backup",
        "Settings",
        "How to play",
      ]) {
        await game.menu(...(way ? [way] : []));
        await game.state();
        await check(way || "menu");
        await game.press("Escape");
      }
      await game.menu("Review");
      await page.locator(".moment").first().click();
      await check("review");
      await game.open("seed=2");
      await game.menu("Autoplay");
      await check("autoplay");
    });
  });
}

test("the board is a table, and keys speak a row or all of it", async ({ game, page }) => {
  await game.open("board=1b00000000000003");
  const table = page.getByRole("table", { name: "Tiles" });
  await expect(table.getByRole("row").first().getByRole("cell")).toHaveText(["2", "2048", "empty", "empty"]);
  await expect(page.getByRole("application")).toHaveId("board");
  await game.press("4");
  await expect(game.speech).toHaveText("Row 4: empty, empty, empty, 8.");
  await game.press("b");
  await expect(game.speech).toHaveText(/^Row 1: 2, 2048, .* Score 0\.$/);
});

test("moves, refusals and both endings are spoken", async ({ game }) => {
  await game.open("board=1122000000000000&seed=1");
  await game.press("ArrowUp");
  await expect(game.speech).toHaveText("Nothing moves up.");
  await expect(game.board).toHaveClass(/nudge-up/);
  await game.press("ArrowLeft");
  await expect(game.speech).toHaveText(/^Left\. Merged 4, 8\. New [24] at row \d, column \d\.$/);
  await game.press("u");
  await expect(game.speech).toHaveText(/^Undid left\. Row 1: 2, 2, 4, 4\./);
  await game.open(ALMOST_WON);
  await game.press("ArrowLeft");
  await expect(game.speech).toContainText("You win!");
  await game.open(ALMOST_OVER);
  await game.press("ArrowLeft");
  await expect(game.speech).toContainText("Game over");
});

test("fast play speaks only the latest move", async ({ game, page }) => {
  await game.open("seed=42");
  await expect(game.speech).toContainText("New game");
  const spoken = await page.evaluate(async () => {
    const [speech, heard] = [document.querySelector("#speech"), []];
    new MutationObserver(() => heard.push(speech.textContent)).observe(speech, { subtree: true, characterData: true });
    for (const way of ["Left", "Down", "Right", "Up"]) {
      dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${way}` }));
      await new Promise((next) => setTimeout(next));
    }
    await new Promise((quiet) => setTimeout(quiet, 500));
    return heard;
  });
  expect(spoken).toEqual([expect.stringMatching(/^Up\./)]);
});

test("the keyboard reaches everything, and the dialog takes the focus and gives it back", async ({ game, page }) => {
  await game.open();
  for (const stop of [game.board, ...["New game", "Undo", "Redo", "Hint", "Menu"].map((name) => game.button(name))]) {
    await game.press("Tab");
    await expect(stop).toBeFocused();
    await expect(stop).toHaveCSS("outline-style", "solid");
  }
  await game.press("Enter");
  await expect(page.getByRole("heading", { name: "Menu" })).toBeFocused();
  await game.press("Escape");
  await expect(game.button("Menu")).toBeFocused();
  await game.press("?");
  await expect(page.getByRole("heading", { name: "How to play" })).toBeFocused();
});

test("the theme follows the system until chosen, and a chosen one is there before the game", async ({ game, page }) => {
  const ground = (colour) => expect(page.locator("html")).toHaveCSS("background-color", colour);
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open();
  await ground("rgb(28, 25, 23)");
  await game.choose("Theme", "Light");
  await page.route("**/app_bg.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.locator("#placeholder")).toBeVisible();
  await ground("rgb(250, 248, 239)");
});

test("in forced colours tiles keep an edge", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open();
  await expect(page.locator(".face").first()).toHaveCSS("border-top-width", "2px");
});

test("the animation speed is remembered", async ({ game, page }) => {
  await game.open();
  for (const [speed, duration] of [
    ["Fast", "0.06s"],
    ["Off", "0s"],
  ]) {
    await game.choose("Animation", speed);
    await game.reload();
    await expect(page.locator(".tile").first()).toHaveCSS("transition-duration", duration);
  }
});

test("sound and vibration are off until chosen", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.felt = { tones: 0, buzzes: 0 };
    navigator.vibrate = () => Boolean(++window.felt.buzzes);
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.felt.tones++;
      start.call(this, when);
    };
  });
  await game.open("seed=42");
  await game.menu("Close");
  await game.cycle(4);
  expect(await page.evaluate(() => window.felt)).toEqual({ tones: 0, buzzes: 0 });
  await game.choose("Sound", "On");
  await game.choose("Vibration", "On");
  await game.open("board=1100000000000000");
  await game.press("ArrowLeft");
  expect(await page.evaluate(() => window.felt)).toEqual({ tones: 2, buzzes: 1 });
});
