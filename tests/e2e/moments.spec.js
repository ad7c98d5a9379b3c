// The first minute, first tiles, sharing, and the habits that players bring from other games.

import { ALMOST_OVER, ALMOST_WON, expect, PHONE, test } from "./support/game.js";

test("a new player is told what to do until the first merges, and New game is quiet until the end", async ({
  game,
  page,
}) => {
  const colour = (name) => game.button(name).evaluate((it) => getComputedStyle(it).backgroundColor);
  await game.open("seed=1");
  await expect(page.getByText("Press the arrow keys")).toBeVisible();
  expect(await colour("New game")).toBe(await colour("Menu"));
  await game.cycle(16);
  await game.open("seed=2");
  await game.button("Dismiss").click();
  await expect(page.getByText("Press the arrow keys")).toBeHidden();
  await game.playToTheEnd();
  expect(await colour("New game")).not.toBe(await colour("Menu"));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const reducedMotion of ["no-preference", "reduce"]) {
    test(`with ${reducedMotion} for motion, the tip is of swipes and How to play has no keys`, async ({
      game,
      page,
    }) => {
      const moves = (name) =>
        page.evaluate((name) => document.getAnimations().some((it) => it.animationName === name), name);
      await page.emulateMedia({ reducedMotion });
      await page.addInitScript(() =>
        addEventListener("animationstart", () =>
          document.getAnimations().forEach((it) => it.animationName === "swipe" && it.pause()),
        ),
      );
      await game.open();
      await expect(page.getByText("Swipe to slide")).toBeVisible();
      expect(await moves("swipe")).toBe(reducedMotion !== "reduce");
      await game.button("Menu").tap();
      await game.pick("Learn");
      await game.pick("How to play");
      await expect(game.dialog.getByRole("img")).toBeVisible();
      expect(await moves("example-slide")).toBe(reducedMotion !== "reduce");
      await expect(game.dialog.getByRole("table")).toHaveCount(0);
    });
  }
});

test("a first 256 is marked once, and play goes on", async ({ game, page }) => {
  const playTo256 = async (seed) => {
    await game.open(`seed=${seed}&size=6x6`);
    while (!(await game.shown()).code.includes("8")) await game.cycle(20);
  };
  await playTo256(1);
  await expect(game.note).toContainText("Your first 256!");
  expect((await game.state()).status).toBe("playing");
  await playTo256(2);
  await expect(page.locator("#board.first-0")).toHaveCount(0);
  await expect(game.note).toBeEmpty();
});

test("Share gives a picture of the board, and a challenge", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("seed=2&size=3x3");
  const { score } = await game.playToTheEnd();
  await game.button("Share").click();
  await game.pick("Challenge a friend");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(new RegExp(`^2048 on 3x3\\nScore ${score}, .*\\n.*#seed=2&size=3x3&beat=${score}$`));
  const paint = await page
    .locator('.tile[data-row="0"][data-col="0"] .face')
    .evaluate((it) => getComputedStyle(it).backgroundColor);
  const painted = await game.dialog
    .getByRole("img")
    .evaluate((it) => it.getContext("2d").getImageData(110, 230, 1, 1).data.slice(0, 3).join(", "));
  expect(`rgb(${painted})`).toBe(paint);
  await expect(async () => {
    await game.button("Save picture").click();
    await expect(game.dialog.getByRole("status")).toHaveText(`Look for 2048-3x3-${score}.png in your downloads.`, {
      timeout: 500,
    });
  }).toPass();
});

test("a file is called saved only once the picker has written it", async ({ game, page }) => {
  await game.play("seed=1", 4);
  await game.menu("Share");
  await page.evaluate(() => {
    const writable = { write: async (file) => (window.written = await file.text()), close: async () => {} };
    const answers = [
      () => Promise.reject(new DOMException("closed", "AbortError")),
      async () => ({ name: "mine.txt", createWritable: async () => writable }),
    ];
    window.showSaveFilePicker = () => answers.shift()();
  });
  await game.pick("Game file (.txt)");
  await game.state();
  await expect(game.dialog.getByRole("status")).toBeHidden();
  await game.pick("Game file (.txt)");
  await expect(game.dialog.getByRole("status")).toHaveText("Saved as mine.txt.");
  expect(await page.evaluate(() => window.written)).toMatch(/^2048-game/);
});

test.describe("with a share sheet", () => {
  test.use(PHONE);

  test("a file goes through it, and a second tap neither downloads nor copies", async ({ game, page }) => {
    await page.addInitScript(() => {
      window.handed = [];
      navigator.share = ({ files }) => new Promise(() => window.handed.push(files?.[0].name ?? "text"));
      navigator.clipboard.writeText = HTMLAnchorElement.prototype.click = () => window.handed.push("fallback");
    });
    await game.play("seed=1", 4);
    await game.menu("Share", "Game file (.txt)", "Game file (.txt)", "Challenge a friend");
    await game.state();
    expect(await page.evaluate(() => window.handed)).toEqual([expect.stringMatching(/\.txt$/)]);
  });
});

test("Back does not leave a race", async ({ game, page }) => {
  await game.play("race=512", 4);
  await page.waitForFunction(() => history.state);
  await page.evaluate(() => new Promise((done) => ((window.onpopstate = done), history.back())));
  await game.cycle(4);
  await expect(page.locator(".strip")).toContainText("No record yet");
});

test("Back closes the menu, then leaves the mode, and only then the site", async ({ game, page }) => {
  await game.play("seed=1", 8);
  await game.menu("Close");
  await game.menu("Replay");
  await game.button("Share this replay").click();
  const back = () => page.evaluate(() => history.back());
  await back();
  await expect(game.dialog).toBeHidden();
  await expect(game.button("Close replay")).toBeVisible();
  await back();
  await expect(game.button("Close replay")).toBeHidden();
  await game.menu("Close");
  await back();
  await page.waitForURL("about:blank");
});

test("R starts a new game only once this one is over, and the letter keys obey their setting", async ({ game }) => {
  const played = await game.play("seed=2&size=3x3", 8);
  await game.press("r");
  expect(await game.state()).toEqual(played);
  const { moves } = await game.playToTheEnd();
  await game.choose("Letter keys", "Off");
  await game.press("r", "u", "Backspace");
  expect((await game.state()).moves).toBe(moves);
  await expect(game.board).toHaveAccessibleName("Board. Arrow keys move.");
  await game.choose("Letter keys", "On");
  await game.press("r");
  await game.expectMoves(0);
});

test("a gamepad plays, and is polled only while it is connected", async ({ game, page }) => {
  await game.open("board=0000050000000000&seed=1");
  await page.evaluate(() => {
    window.pad = { mapping: "standard", buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    window.polls = 0;
    navigator.getGamepads = () => (
      window.polls++,
      [null, window.pad, window.pad && { ...window.pad, mapping: "", axes: [-1, -1] }]
    );
    dispatchEvent(new Event("gamepadconnected"));
    window.pad.buttons[14].pressed = true;
  });
  await game.expectMoves(1);
  await page.evaluate(() => (window.pad.axes = [0.1, 0.9]));
  await game.expectMoves(2);
  expect((await game.state()).code[12]).toBe("5");
  await page.evaluate(() => (window.pad = null));
  await game.state();
  const polls = await page.evaluate(() => window.polls);
  expect((await game.state()).moves).toBe(2);
  expect(await page.evaluate(() => window.polls)).toBe(polls);
});

test("the screen stays on while something plays: a replay, or autoplay, which an arrow stops even from the list of speeds", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await game.open("seed=1");
  await game.menu("Autoplay");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await page.getByLabel("Speed").focus();
  await page.getByLabel("Speed").selectOption("Slow");
  await game.press("ArrowLeft");
  await expect(game.button("Stop")).toBeHidden();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
  await game.cycle(8);
  await game.menu("Replay");
  await page.getByLabel("Speed").selectOption("2 a second");
  await game.button("Play").click();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await game.button("Pause").click();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("Keep going is spoken, and a refused move does not cut off the final score", async ({ game, page }) => {
  await game.open(ALMOST_WON);
  await game.press("ArrowLeft");
  await game.button("Keep going").click();
  await expect(game.speech).toContainText("Keep going");
  await game.open(ALMOST_OVER);
  await page.evaluate(() =>
    ["ArrowLeft", "ArrowUp", "ArrowUp"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))),
  );
  await expect(game.speech).toHaveText(/^Left\..*Score 0\. Game over\. No move is left\.$/);
});

test("a touched cell is spoken", async ({ game }) => {
  await game.open("board=0003000000000000");
  await game.board.click({ position: { x: (await game.board.boundingBox()).width - 40, y: 40 } });
  await expect(game.speech).toHaveText("Row 1, column 4: 8.");
});
