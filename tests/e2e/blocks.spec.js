import { liveCounts } from "../../scripts/measure/probe.js";
import { ALMOST_WON, expect, test } from "./support/game.js";

// WebGL runs in software here, so the picture is kept small.
test.use({ viewport: { width: 360, height: 520 } });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.gl = { draws: 0, contexts: [] };
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...args) {
        window.gl.draws++;
        if (!window.gl.contexts.includes(this)) window.gl.contexts.push(this);
        return draw.apply(this, args);
      };
    }
  }),
);

const expectView = (game, view) => expect(game.board).toHaveAttribute("data-view", view);

/** The draw calls made in the next half second. */
const drawsSoon = (page) =>
  page.evaluate(async () => {
    const before = window.gl.draws;
    await new Promise((later) => setTimeout(later, 500));
    return window.gl.draws - before;
  });

/** The canvas once it is at rest, blurred so that the grain of the wood does not count. */
async function picture({ page }) {
  await expect.poll(() => drawsSoon(page)).toBe(0);
  return page.evaluate(
    async (png) => {
      const small = await createImageBitmap(new Blob([Uint8Array.from(png)]), {
        resizeWidth: 12,
        resizeHeight: 12,
        resizeQuality: "high",
      });
      const context = new OffscreenCanvas(12, 12).getContext("2d");
      context.drawImage(small, 0, 0);
      return [...context.getImageData(0, 0, 12, 12).data];
    },
    [...(await page.locator("#board canvas").screenshot())],
  );
}

/** A block in place of an empty cell changes a channel by far more than this. */
const looksLike = (one, other) => one.every((channel, index) => Math.abs(channel - other[index]) < 25);

async function open3d(game, link) {
  await game.open(`${link}&view=3d`);
  await expectView(game, "3d");
}

test("the picture follows moves and undo, and rests in between", async ({ game }) => {
  await open3d(game, "board=1120000000000000&seed=1");
  const start = await picture(game);
  await game.press("ArrowRight");
  const moved = await picture(game);
  expect(looksLike(moved, start)).toBe(false);
  expect(await game.state()).toMatchObject({ moves: 1, score: 4, tiles: 3 });
  await game.press("Control+z");
  expect(looksLike(await picture(game), start)).toBe(true);
  await game.press("Control+y");
  await game.reload();
  await expectView(game, "3d");
  expect(looksLike(await picture(game), moved)).toBe(true);
});

test("fast keys, swipes, the win and switching views all work", async ({ game, page }) => {
  const start = "board=1100000000000000&seed=42";
  const flat = await game.play(start, 24);
  await open3d(game, start);
  await game.cycle(12);
  await game.choose("Board", "Flat");
  await expect(page.locator("canvas")).toHaveCount(0);
  await game.choose("Board", "3D");
  await game.cycle(12);
  await expect.poll(() => game.shown()).toEqual(flat);

  await open3d(game, ALMOST_WON);
  await game.board.dragTo(game.board, { sourcePosition: { x: 200, y: 200 }, targetPosition: { x: 100, y: 200 } });
  await game.button("Keep going").click();
  expect(await game.state()).toMatchObject({ status: "playing", score: 2048 });
});

test("nothing is drawn while the page is hidden", async ({ game, page }) => {
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await open3d(game, "board=1120000000000000&seed=1");
  const start = await picture(game);
  await setHidden(true);
  const draws = await page.evaluate(() => window.gl.draws);
  await game.press("ArrowRight");
  await drawsSoon(page);
  expect(await page.evaluate(() => window.gl.draws)).toBe(draws);
  await setHidden(false);
  expect(looksLike(await picture(game), start)).toBe(false);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("the canvas follows its container at twice its size", async ({ game, page }) => {
    await open3d(game, "size=2x4");
    for (const width of [300, 240]) {
      await page.setViewportSize({ width, height: 520 });
      const box = await game.board.boundingBox();
      await expect
        .poll(async () => Math.abs((await page.locator("canvas").evaluate((it) => it.width)) - 2 * box.width))
        .toBeLessThan(2);
    }
  });
});

test("50 switches leave no context, canvas or listener behind", async ({ game, page }) => {
  test.slow();
  await page.setViewportSize({ width: 240, height: 320 });
  const cdp = await page.context().newCDPSession(page);
  const switchTo = (view) =>
    page.evaluate(async (view) => {
      location.hash = `view=${view}`;
      while (document.querySelector("#board").dataset.view !== view) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }, view);
  const roundTrips = async (count) => {
    for (let trip = 0; trip < count; trip++) for (const view of ["3d", "flat"]) await switchTo(view);
    const live = await page.evaluate(() => window.gl.contexts.splice(0).map((context) => !context.isContextLost()));
    expect(live).toEqual(Array(count).fill(false));
  };
  await game.open();
  await roundTrips(2);
  const settled = await liveCounts(page, cdp);
  await roundTrips(25);
  // The browser lets go in its own time, but a leak stays however long this waits.
  for (const kind of ["nodes", "listeners"]) {
    await expect.poll(async () => (await liveCounts(page, cdp))[kind]).toBeLessThanOrEqual(settled[kind]);
  }
});

const FAILURES = {
  "no WebGL": {
    cause: "WebGL2",
    strike: ({ page }) =>
      page.evaluate(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = () => null;
        window.mend = () => (HTMLCanvasElement.prototype.getContext = getContext);
      }),
  },
  "a failed download of its script": {
    cause: "downloaded",
    strike: ({ site }) => (site.options.drops = (path) => path.endsWith("scene.js")),
  },
  "a failed download of its module": {
    cause: "downloaded",
    strike: ({ site }) => (site.options.drops = (path) => path.endsWith("scene_bg.wasm")),
  },
  "a lost context": {
    cause: "graphics",
    async strike({ game, page }) {
      await game.open("view=3d");
      await page.waitForFunction(() => window.gl.contexts.length);
      await page.evaluate(() => window.gl.contexts[0].getExtension("WEBGL_lose_context").loseContext());
    },
    isShown: true,
  },
};
for (const [name, { cause, strike, isShown }] of Object.entries(FAILURES)) {
  test(`after ${name} the flat board takes over, and Retry brings 3D back`, async ({ game, page, site }) => {
    await game.open("seed=42");
    await game.cycle(4);
    const played = await game.state();
    await strike({ game, page, site });
    if (!isShown) await game.open("view=3d");
    await expect(game.alert).toContainText(cause);
    await expectView(game, "flat");
    expect(await game.state()).toEqual(played);
    site.options.drops = undefined;
    await page.evaluate(() => void window.mend?.());
    await game.button("Retry").click();
    await expectView(game, "3d");
  });
}
