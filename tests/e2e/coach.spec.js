import { expect, test } from "./support/game.js";

/** Left or right merges the two 1024s, but after left the game ends; up or down slides nothing. */
const TIGHT = "board=aa98123456711234&seed=1";

test("a hint is drawn and spoken, marks the game as assisted, and goes with the position", async ({ game, page }) => {
  await game.open(TIGHT);
  await game.button("Hint").click();
  await expect(game.board).toHaveAttribute("data-hint", /left|right/);
  await expect(page.locator(".advice .arrow")).toBeVisible();
  await expect(game.speech).toHaveText(/^Hint: right\. It makes the 2048\..* Down is blocked\. Left is weaker\./);
  expect((await game.storage())["2048:game:side"]).toContain("assisted yes");
  await game.press("ArrowLeft");
  await expect(game.board).not.toHaveAttribute("data-hint");
  await expect(page.locator(".advice")).toHaveCount(0);
});

test("a hint that arrives for an old position is dropped", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.answers = 0;
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", () => setTimeout(() => window.answers++));
      }
    };
  });
  const held = new Promise((arrived) => page.route("**/odds.bin", arrived));
  await game.open("seed=42");
  await game.press("c");
  const download = await held;
  await game.cycle(2);
  await download.continue();
  // That it has started, that it has the network, and the hint.
  await expect.poll(() => page.evaluate(() => window.answers)).toBe(3);
  await expect(game.board).not.toHaveAttribute("data-hint");
  expect((await game.storage())["2048:game:4x4"]).toContain("assisted no");
});

test("the coach is told the same whatever the seed", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.told = [];
    Worker.prototype.postMessage = function (bytes) {
      window.told.push(bytes.slice(0, 200).join());
      postMessage.call(this, bytes);
    };
  });
  const told = [];
  for (const seed of [1, 987654321]) {
    await game.open(`board=1120000000000003&seed=${seed}`);
    await game.reload();
    await game.button("Hint").click();
    await expect(game.board).toHaveAttribute("data-hint");
    told.push(await page.evaluate(() => window.told));
  }
  expect(told[0]).toHaveLength(3);
  expect(told[1]).toEqual(told[0]);
});

test("hints work at other sizes and with huge tiles", async ({ game }) => {
  for (const link of ["size=2x4", "size=8x8", "board=hhg0110000000000"]) {
    await game.open(link);
    await game.button("Hint").click();
    await expect(game.board).toHaveAttribute("data-hint");
  }
});

test("each size fetches its own network once, and no other", async ({ game, page, site }) => {
  const networks = () => site.requests.filter((path) => path.endsWith(".bin")).map((path) => path.split("/").pop());
  await game.open("size=2x3");
  for (const [size, fetched] of [
    ["2x3", []],
    ["5x5", []],
    ["3x3", ["3x3.bin"]],
    ["4x3", ["3x3.bin", "3x4.bin"]],
    ["3x4", ["3x3.bin", "3x4.bin"]],
    ["4x4", ["3x3.bin", "3x4.bin", "odds.bin"]],
  ]) {
    // Without a reload, so that the one worker goes from size to size.
    await page.evaluate((size) => (location.hash = `seed=1&size=${size}`), size);
    await expect(game.board).toHaveAttribute("data-rows", size[0]);
    await expect(game.board).toHaveAttribute("data-cols", size[2]);
    await expect(game.board).not.toHaveAttribute("data-hint");
    await game.button("Hint").click();
    await expect(game.board).toHaveAttribute("data-hint");
    expect(networks()).toEqual(fetched);
  }
});

test("a 2x4 game played by hints alone gets no mark", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("seed=3&size=2x4");
  await game.board.evaluate(async (board) => {
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    const until = async (holds) => {
      while (!holds()) await new Promise((resolve) => setTimeout(resolve));
    };
    while (board.dataset.status === "playing") {
      press("c");
      await until(() => board.dataset.hint);
      const { hint, moves } = board.dataset;
      press(`Arrow${hint[0].toUpperCase()}${hint.slice(1)}`);
      await until(() => board.dataset.moves !== moves && !board.dataset.hint);
    }
  });
  expect((await game.shown()).moves).toBeGreaterThan(50);
  await game.menu("Review");
  await expect(page.locator("#review")).toHaveAttribute("data-marked", "");
  await expect(page.locator("#review")).toHaveAttribute("data-rating", "100");
});

test("autoplay plays past the win, sets no record, and stops at any input", async ({ game, page }) => {
  await game.open("seed=42");
  await game.menu("Autoplay");
  await page.getByLabel("Speed").selectOption("Flat out");
  await expect(page.locator('.tile[data-value="64"]').first()).toBeAttached();
  await game.board.click();
  await expect(game.button("Stop")).toBeHidden();
  const stopped = await game.state();
  expect(stopped).toMatchObject({ status: "playing", best: 0 });
  expect(await game.state()).toEqual(stopped);

  await game.open(TIGHT);
  await game.menu("Autoplay");
  await expect.poll(async () => (await game.shown()).moves).toBeGreaterThan(2);
  expect(await game.shown()).toMatchObject({ status: "playing", code: expect.stringContaining("b") });
  await game.press("x");
  await expect(game.button("Stop")).toBeHidden();
});

test("autoplay takes a copy of the player's game, and Space only stops it", async ({ game }) => {
  await game.open("seed=42");
  await game.cycle(12);
  const own = await game.state();
  await game.menu("Autoplay");
  await game.expectKind("autoplay");
  await game.press("Space");
  await game.button("Back to my game").click();
  expect(await game.state()).toEqual(own);
  expect((await game.storage())["2048:game:4x4"]).toContain("autoplayed no");
});

test("a review opens on its costliest turning point, explains it, and plays on from there", async ({
  game,
  page,
  site,
}) => {
  await game.loseByBlunder();
  const { moves } = await game.shown();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.button("Review").click();
  const review = page.locator("#review");
  expect(Number(await review.getAttribute("data-rating"))).toBeLessThan(30);
  const opened = review.locator('.moment[aria-pressed="true"]');
  const { move, played, better } = await opened.evaluate((it) => ({ ...it.dataset }));
  expect((await review.getAttribute("data-marked")).split(" ")).toContain(move);
  await game.expectMoves(move - 1);
  await expect(game.board).toHaveAttribute("data-hint", better);
  await expect(game.board.locator(`.advice.played.${played}`)).toBeVisible();
  await expect(game.board.locator(".lit").first()).toBeVisible();
  const odds = `You would make \\d+ in about \\d+ of 100? games after ${better}, and \\d+ after ${played}\\.$`;
  await expect(page.locator(".finding")).toHaveText(new RegExp(`^\\D*${odds}`, "i"));
  await expect(game.speech).toHaveText(new RegExp(`Move ${move}: ${played} was .*\\. It.* ${odds}`, "i"));
  await opened.click();
  await expect(game.board.locator(".take.blunder")).toHaveText(new RegExp(played, "i"));
  await expect(game.board.locator(".take.best")).toHaveText(new RegExp(better, "i"), { timeout: 15_000 });
  await expect(game.board).toHaveAttribute("data-hint", better);
  await expect(page.locator(".scrubber .chances")).toHaveAttribute("d", /^M/);
  await expect(review).toContainText("One habit to practise");
  expect(site.requests.filter((path) => path.endsWith("weights.bin"))).toEqual([]);

  const { code } = await game.state();
  for (let left = await review.locator(".moment").count(); left > 0; left--) await game.button("Next").press("Enter");
  await expect(game.dialog.getByRole("heading")).toHaveText("Learn");
  await game.press("Escape");

  // The last board has no move, so the button names the position that it starts from.
  await page.getByRole("slider").press("End");
  await game.expectMoves(moves);
  await expect(game.board.locator(".advice, .lit")).toHaveCount(0);
  await game.button(`Try again from move ${move}`).click();
  expect(await game.state()).toMatchObject({ code, moves: 0, status: "playing" });
  await expect(game.board).not.toHaveAttribute("data-hint");
});

test("a hint works at any position of a replay, and only one for the latest marks the game", async ({ game, page }) => {
  await game.open("seed=42");
  await game.cycle(12);
  await game.menu("Replay");
  for (const [key, assisted] of [
    ["ArrowLeft", "no"],
    ["ArrowRight", "yes"],
  ]) {
    await game.press(key);
    await expect(game.board).not.toHaveAttribute("data-hint");
    await game.press("c");
    await expect(game.board).toHaveAttribute("data-hint");
    await expect(page.locator(".viewer .hint-note")).toBeVisible();
    expect((await game.storage())["2048:game:4x4"]).toContain(`assisted ${assisted}`);
  }
});

test("a review shows progress and can be cancelled", async ({ game, page }) => {
  await page.route("**/odds.bin", () => {});
  await game.open("seed=42");
  await game.cycle(8);
  await game.menu("Review");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.button("Cancel").click();
  await expect(game.button("Review")).toBeVisible();
});

for (const file of ["coach-worker.js", "coach_bg.wasm", "odds.bin"]) {
  test(`without ${file} there is a message and a retry, and the game is untouched`, async ({ game, site }) => {
    site.options.drops = (path) => path.endsWith(file);
    await game.open(TIGHT);
    const before = await game.storage();
    await game.button("Hint").click();
    await expect(game.alert).toContainText("could not be downloaded");
    expect(await game.storage()).toEqual(before);
    site.options.drops = undefined;
    await game.button("Retry").click();
    await expect(game.board).toHaveAttribute("data-hint");
  });
}

test("damaged weights are refused", async ({ game, page }) => {
  await page.route("**/odds.bin", async (route) =>
    route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 5000) }),
  );
  await game.open(TIGHT);
  await game.button("Hint").click();
  await expect(game.alert).toContainText("could not be downloaded");
});
