import { footprintsAt } from "../../scripts/measure/growth.js";
import { ALMOST_OVER, ALMOST_WON, CYCLE, expect, test } from "./support/game.js";

test("opens with two tiles, a title and a description, asking nothing of other hosts", async ({ game, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await game.open();
  expect(await game.state()).toMatchObject({ tiles: 2, moves: 0, score: 0, best: 0, status: "playing" });
  await expect(page).toHaveTitle("2048");
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /2048/);
  expect(requests.filter((url) => !url.startsWith(game.url) || /split_|scene|coach/.test(url))).toEqual([]);
});

test("a merge scores, and a practice position sets no best score", async ({ game }) => {
  await game.open("board=hh11000000000000&seed=1");
  await game.press("ArrowLeft");
  expect(await game.state()).toMatchObject({ code: expect.stringMatching(/^i2/), tiles: 3, score: 262148, best: 0 });
});

test("tiles really slide, for 100 ms", async ({ game, page }) => {
  await game.open("board=0003000000000000&seed=1");
  const slide = await page.evaluate(async () => {
    const tile = document.querySelector(".tile");
    const from = tile.getBoundingClientRect().x;
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    await new Promise((rendered) => setTimeout(rendered));
    const [transition] = tile.getAnimations();
    const at = (time) => ((transition.currentTime = time), tile.getBoundingClientRect().x);
    const { duration } = transition.effect.getTiming();
    return { property: transition.transitionProperty, duration, from, half: at(50), to: at(99.9) };
  });
  expect(slide).toMatchObject({ property: "transform", duration: 100 });
  expect(slide.from - slide.to).toBeGreaterThan(200);
  expect(slide.half).toBeCloseTo((slide.from + slide.to) / 2, 0);
});

test("200 keys at any speed give the same game, and no tile's node is ever re-inserted", async ({ game, page }) => {
  const results = [];
  // `null` sends them all in one task; 120 lets each slide end first.
  for (const gap of [null, 0, 10, 30, 120]) {
    await game.open(`board=${"11".padEnd(25, "0")}&seed=42`);
    const inserted = await page.evaluate(
      async ([gap, keys]) => {
        const ids = [...document.querySelectorAll(".tile")].map((tile) => tile.dataset.id);
        const observer = new MutationObserver((changes) => {
          for (const { addedNodes } of changes) ids.push(...[...addedNodes].map((tile) => tile.dataset.id));
        });
        observer.observe(document.querySelector(".tiles"), { childList: true });
        for (let count = 0; count < 200; count++) {
          dispatchEvent(new KeyboardEvent("keydown", { key: keys[count % 4] }));
          if (gap !== null) await new Promise((next) => setTimeout(next, gap));
        }
        await new Promise((settled) => setTimeout(settled, 160));
        observer.disconnect();
        return ids;
      },
      [gap, CYCLE],
    );
    const { code, moves, score } = await game.state();
    results.push({ code, moves, score });
    expect(new Set(inserted).size).toBe(inserted.length);
    if (gap !== null) expect(inserted).toHaveLength(2 + moves);
  }
  expect(results[0].moves).toBeGreaterThan(190);
  expect(results).toEqual(Array(5).fill(results[0]));
});

test("an undo of several merges re-inserts no node either", async ({ game, page }) => {
  await game.open("board=1122334455000000&seed=1");
  await game.press("ArrowLeft");
  await game.state();
  await page.evaluate(() => {
    const kept = new Set(document.querySelectorAll(".tile"));
    window.reinserted = 0;
    new MutationObserver((changes) => {
      window.reinserted += changes.flatMap((change) => [...change.addedNodes]).filter((node) => kept.has(node)).length;
    }).observe(document.querySelector(".tiles"), { childList: true });
  });
  await game.press("Control+z");
  expect(await game.state()).toMatchObject({ code: "1122334455000000", tiles: 10 });
  expect(await page.evaluate(() => window.reinserted)).toBe(0);
});

test("thousands of moves take no more memory than their record", async ({ context, site }) => {
  const [early, late] = await footprintsAt([1000, 6000], context, site.url);
  // The record takes 6 bytes a move, and memory comes in pages of 0.066 MB.
  expect(late.wasm - early.wasm).toBeLessThan(0.25);
  expect(late.listeners).toBeLessThanOrEqual(early.listeners);
});

test("with reduced motion nothing animates and nothing waits", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("board=1122000000000000&seed=1");
  const seen = await page.evaluate(
    async (keys) => {
      for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise((rendered) => setTimeout(rendered));
      const { moves } = document.querySelector("#board").dataset;
      return { moves, ghosts: document.querySelectorAll(".ghost").length, animations: document.getAnimations().length };
    },
    CYCLE.slice(0, 3),
  );
  expect(seen).toEqual({ moves: "3", ghosts: 0, animations: 0 });
});

test("the win is staged once, holds moves, and Keep going survives a reload", async ({ game, page }) => {
  await game.open(ALMOST_WON);
  await page.evaluate(() => {
    window.animations = [];
    addEventListener("animationstart", (event) => window.animations.push(event.animationName));
  });
  await game.press("ArrowLeft", "ArrowRight");
  expect(await game.state()).toMatchObject({ status: "won", moves: 1 });
  await expect(game.button("Keep going")).toBeFocused();
  await expect.poll(() => page.evaluate(() => window.animations)).toEqual(expect.arrayContaining(["lift", "burst"]));
  await game.button("Keep going").click();
  await game.reload();
  await game.press("ArrowRight");
  expect(await game.state()).toMatchObject({ status: "playing", moves: 2 });
});

test("the result card gives the figures, and undo leaves it", async ({ game, page }) => {
  await game.open(ALMOST_OVER);
  await game.press("ArrowLeft");
  await expect(page.getByRole("region", { name: "Game over" })).toContainText(/Score0Highest tile512Moves1Time/);
  await game.press("Space", "Enter");
  expect(await game.state()).toMatchObject({ status: "over", moves: 1 });
  await game.reload();
  await game.button("Undo").click();
  expect(await game.state()).toMatchObject({ status: "playing", moves: 0 });
});

test("a whole game ends in a record", async ({ game, page }) => {
  await game.open("seed=3&size=3x3");
  while ((await game.shown()).status === "playing") await game.cycle(20);
  const { score, best } = await game.state();
  expect(best).toBe(score);
  await expect(page.getByText("A new record!")).toBeVisible();
});

test("a win on the last move says that it is the end too, and offers no Keep going", async ({ game, page }) => {
  await game.open("board=aa34565678789595");
  await game.press("ArrowLeft");
  await expect(page.getByRole("region", { name: "You win!" })).toContainText("No move is left");
  await expect(game.button("Keep going")).toHaveCount(0);
});

test("a loaded position can be over or already won", async ({ game }) => {
  await game.open("board=1212212112122121");
  expect((await game.state()).status).toBe("over");
  await game.open("board=baa0000000000000");
  await game.press("ArrowLeft");
  expect(await game.state()).toMatchObject({ status: "playing", moves: 1 });
});

test("a link works on an open page, leaves the address, and can be taken back", async ({ game, page }) => {
  await game.open("seed=18446744073709551615");
  await game.cycle(8);
  const played = await game.state();
  await game.reload();
  expect(await game.state()).toEqual(played);
  await game.open("board=1120 0000/0000/000B");
  expect(await game.state()).toMatchObject({ code: "112000000000000b", moves: 0, score: 0 });
  expect(page.url()).toBe(game.url);
  await game.open("seed=2");
  await game.button("Take back").click();
  expect(await game.state()).toEqual(played);
});

test("a bad link names its cause and changes nothing", async ({ game, page }) => {
  await game.open("seed=1");
  await game.cycle(4);
  const before = await game.state();
  const causes = {
    "seed=-1": "not a whole number",
    "board=11200": "5 cells",
    "board=1!20": "“!”",
    "board=0000": "no tiles",
    "size=9x9&view=3d": "2x2 to 8x8",
    "lang=xx&seed=3": "no language “xx”",
    "seed=1%E2%80%AE2": "is not a whole number",
    "view=4d": "neither 3d nor flat",
    "replay=zzzz&view=3d": "That link could not be opened",
  };
  for (const [fragment, cause] of Object.entries(causes)) {
    await game.open(fragment);
    await expect(game.alert).toContainText(cause);
    await expect(game.alert).not.toContainText("\u202e");
    expect(await game.state()).toEqual(before);
    await game.button("Dismiss").click();
  }
  await expect(page.locator("html")).toHaveAttribute("data-board", "flat");
});

test("New game can be taken back, and Space or Enter never repeats it", async ({ game }) => {
  await game.open("seed=1");
  await game.cycle(8);
  const played = await game.state();
  await game.button("New game").click();
  await game.button("Undo").click();
  expect(await game.state()).toEqual(played);

  await game.button("New game").click();
  await game.cycle(4);
  const next = await game.state();
  await game.press("Space", "Enter");
  expect(await game.state()).toEqual(next);
});
