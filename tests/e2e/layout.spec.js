import { expect, test } from "./support/game.js";

const SCREENS = [
  [240, 320],
  [320, 568],
  [390, 844],
  [500, 700],
  [844, 390],
  [800, 1280],
  [1366, 650],
];
const BUTTONS = ["New game", "Undo", "Hint", "Menu", "Move up", "Move down", "Move left", "Move right"];

/** The elements matching the selector whose text is wider than they are. */
const overflowing = (selector) =>
  [...document.querySelectorAll(selector)]
    .filter((element) => {
      const text = document.createRange();
      text.selectNodeContents(element);
      return text.getBoundingClientRect().width > element.getBoundingClientRect().width;
    })
    .map((element) => element.textContent);

for (const [width, height] of SCREENS) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000, reducedMotion: "reduce" });

    test("the board is whole and large, everything fits, and a long score moves nothing", async ({ game, page }) => {
      await game.open("board=hgfedcba98765400");
      const board = await game.board.boundingBox();
      expect(board.width).toBeGreaterThan(0.75 * Math.min(width, height));
      await expect(game.board).toBeInViewport({ ratio: 0.999 });
      for (const name of width < 1000 ? BUTTONS : BUTTONS.slice(0, 4)) {
        await expect(game.button(name)).toBeInViewport({ ratio: 0.99 });
        const box = await game.button(name).boundingBox();
        expect(Math.min(box.width, box.height), name).toBeGreaterThanOrEqual(width < 320 ? 24 : 44);
        if (width > height) expect(box.x).toBeGreaterThan(board.x + board.width);
        else expect(box.y).toBeGreaterThan(board.y + board.height);
      }

      const boxes = () =>
        page.locator("h1, .figure, #board").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const before = await boxes();
      await page.evaluate(() => localStorage.setItem("2048:best:v1:4x4", "1285068"));
      await game.reload();
      await expect(page.locator("#best")).toHaveText("1,285,068");
      expect(await boxes()).toEqual(before);
      expect(await page.evaluate(overflowing, ".face, .figure, .actions button")).toEqual([]);
      expect(
        await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
      ).toEqual([width, height]);
    });
  });
}

test("the first response paints the title and board where the game then has them", async ({ game, page }) => {
  const held = new Promise((arrived) => page.route("**/app_bg.wasm", arrived));
  await page.goto(game.url, { waitUntil: "domcontentloaded" });
  const places = () => Promise.all(["h1", ".board", ".cells i:last-child"].map((it) => page.locator(it).boundingBox()));
  const before = await places();
  await (await held).continue();
  await game.ready();
  expect(await places()).toEqual(before);
});

test("numbers stay readable on 8x8 on a phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open(`board=${"1479bce0".repeat(8)}`);
  await game.state();
  const sizes = await page
    .locator(".face")
    .evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThan(10.5);
  expect(await page.evaluate(overflowing, ".face")).toEqual([]);
});

for (const [name, viewport, fontSize] of [
  ["200% text", { width: 390, height: 844 }, "200%"],
  ["the smallest size", { width: 240, height: 320 }, "100%"],
  ["400% zoom", { width: 320, height: 256 }, "100%"],
]) {
  test(`at ${name} the game and the menu work with no sideways scroll`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await game.open("seed=1");
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    const isTooWide = (selector) => page.locator(selector).evaluate((it) => it.scrollWidth > it.clientWidth);
    expect(await isTooWide("html")).toBe(false);
    await game.menu();
    expect(await isTooWide(".menu .body")).toBe(false);
    for (const name of ["Settings", "Back", "Other boards"]) {
      await game.pick(name);
      expect(await isTooWide(".menu .body")).toBe(false);
    }
    await game.pick("3x3");
    await expect(game.board).toHaveAttribute("data-rows", "3");
    await game.cycle(8);
    await game.button("New game").click();
    expect((await page.locator(".notices").boundingBox()).height).toBeLessThan(viewport.height / 2);
    await game.button("Take back").click();
    await game.menu("Review");
    await page.locator("#review").waitFor();
    expect(await isTooWide("html")).toBe(false);
  });
}

/** Whether two elements share any of the screen. */
async function overlap(one, other) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  const shared = (at, size) => Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]) > 0.5;
  return shared("x", "width") && shared("y", "height");
}

for (const [width, height] of [
  [375, 553],
  [740, 360],
  [760, 720],
  [1440, 900],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 750, reducedMotion: "reduce" });

    test("messages and the result cover nothing, and move no button", async ({ game, page }) => {
      await game.play("seed=2&size=3x3", 8);
      const undo = await game.button("Undo").boundingBox();
      const expectClear = async (part) => {
        await expect(part).toBeInViewport({ ratio: 0.99 });
        for (const other of [game.board, page.locator("#score")]) expect(await overlap(part, other)).toBe(false);
        const now = await game.button("Undo").boundingBox();
        expect(Math.hypot(now.x - undo.x, now.y - undo.y)).toBeLessThan(1);
      };
      await game.button("New game").click();
      await expectClear(page.locator(".notice.shown"));
      await game.button("Take back").click();
      await game.playToTheEnd();
      await expectClear(page.locator(".outcome"));
    });

    test("a message and the result together leave the buttons in view", async ({ game, page }) => {
      await game.play("board=1100000000000000&seed=1", 2);
      await game.open("board=0345456767898945&seed=1");
      await page.keyboard.press("ArrowLeft");
      await expect(game.button("Take back")).toBeVisible();
      await expect(page.locator(".outcome")).toBeVisible();
      await expect(game.button("Undo")).toBeInViewport({ ratio: 0.9 });
    });

    test("a review's answer and main button are in view, and stepping moves no control", async ({ game, page }) => {
      await game.loseByBlunder();
      await game.button("Review").click();
      await page.locator(".moment").first().click();
      const parts = [
        game.board,
        page.locator(".finding"),
        game.button("Try again from here"),
        game.button("Step back"),
        game.button("Next"),
      ];
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
      const places = () => Promise.all(parts.slice(2).map((it) => it.boundingBox()));
      const before = await places();
      for (let step = 0; step < 8; step++) {
        await game.button("Step back").click();
        expect(await places()).toEqual(before);
      }
      if (width / height > 4 / 3) expect(before[0].x).toBeGreaterThan((await game.board.boundingBox()).width);
    });
  });
}

test("the menu's first page has eight entries, all in view on a small phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open();
  await game.menu();
  const entries = game.dialog.locator(".body").getByRole("button");
  await expect(entries).toHaveCount(8);
  await expect(entries.last()).toBeInViewport({ ratio: 1 });
  await game.pick("This game");
  await game.pick("Review");
  await expect(game.dialog.getByRole("status")).toHaveText("Make a move first.");
});

test.describe("at 390x720 with the direction buttons", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, reducedMotion: "reduce" });

  test("no button of the outcome comes under the thumb", async ({ game, page }) => {
    await game.open("seed=2&size=3x3");
    const pad = await page.locator(".pad").boundingBox();
    await game.playToTheEnd();
    const choices = await page.locator(".choices").boundingBox();
    expect(choices.y + choices.height).toBeLessThan(pad.y);
  });
});

test("the board fits a phone on its side with text at 200%", async ({ game, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await game.open("seed=1");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await expect(game.board).toBeInViewport({ ratio: 0.999 });
});

test("a hint hides no number", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const code of ["123456780", "1234567890987654321234560"]) {
    await game.open(`board=${code}`);
    await game.button("Hint").click();
    await expect(page.locator(".verdict")).toHaveCount(4);
    const hidden = await page.evaluate(() => {
      const marks = [...document.querySelectorAll(".arrow, .verdict")].map((it) => it.getBoundingClientRect());
      return [...document.querySelectorAll(".face")].filter((face) => {
        const range = document.createRange();
        range.selectNodeContents(face);
        const { left, right, top, bottom } = range.getBoundingClientRect();
        return marks.some((it) => it.left < right && left < it.right && it.top < bottom && top < it.bottom);
      }).length;
    });
    expect(hidden).toBe(0);
  }
});
