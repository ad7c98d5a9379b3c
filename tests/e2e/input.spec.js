import { expect, PHONE, test } from "./support/game.js";

/** One tile, which can go every way. */
const LONE = "board=0000050000000000&seed=1";
const ENDS_AT = { up: 1, down: 13, left: 4, right: 7 };

async function expectWent(game, direction) {
  const { code, moves } = await game.state();
  expect({ at: code.indexOf("5"), moves }).toEqual(
    direction ? { at: ENDS_AT[direction], moves: 1 } : { at: 5, moves: 0 },
  );
}

async function centre(game) {
  const { x, y, width, height } = await game.board.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("arrows, WASD and HJKL move", async ({ game }) => {
  const keys = {
    up: ["ArrowUp", "w", "k"],
    down: ["ArrowDown", "s", "j"],
    left: ["ArrowLeft", "a", "h"],
    right: ["ArrowRight", "d", "l"],
  };
  for (const [direction, names] of Object.entries(keys)) {
    for (const name of names) {
      await game.open(LONE);
      await game.press(name);
      await expectWent(game, direction);
    }
  }
});

test("letters go by position, and modified keys are the browser's", async ({ game, page }) => {
  const cases = [
    [{ code: "KeyW", key: "z" }, "up"],
    [{ code: "KeyA", key: "ф" }, "left"],
    [{ code: "KeyD", key: "D" }, "right"],
    [{ code: "KeyS", key: "s", ctrlKey: true }, null],
    [{ code: "ArrowLeft", key: "ArrowLeft", altKey: true }, null],
    [{ code: "KeyL", key: "l", metaKey: true }, null],
  ];
  for (const [init, direction] of cases) {
    await game.open(LONE);
    const send = (init) =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
    expect(await page.evaluate(send, init)).toBe(direction === null);
    await expectWent(game, direction);
  }
});

test("keys in a dialog or a field do not move, and letter keys can be turned off", async ({ game, page }) => {
  await game.open(LONE);
  await game.menu("Import and backup");
  await game.press("ArrowLeft");
  await page.getByLabel("Text to import").pressSequentially("wasd");
  await expect(page.getByLabel("Text to import")).toHaveValue("wasd");
  await game.press("Escape");
  await game.choose("Letter keys", "Off");
  await game.press("a");
  await expectWent(game, null);
  await game.press("ArrowLeft");
  await expectWent(game, "left");
});

test("arrows never scroll the page", async ({ game, page }) => {
  await game.open("board=1212212112122121");
  await page.evaluate(() => (document.body.style.height = "300vh"));
  await game.press("ArrowDown", "ArrowDown");
  await game.state();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("keys pressed while the game is still loading count", async ({ game, page }) => {
  const held = new Promise((arrived) => page.route("**/app_bg.wasm", arrived));
  await page.goto(`${game.url}#${LONE}`, { waitUntil: "domcontentloaded" });
  await game.press("ArrowRight");
  await (await held).continue();
  await game.ready();
  await expectWent(game, "right");
});

test("a mouse swipe moves once, before release, even off the board", async ({ game, page }) => {
  await game.open(LONE);
  const { x, y } = await game.board.boundingBox();
  await page.mouse.move(x + 4, y + 100);
  await page.mouse.down();
  await page.mouse.move(x - 60, y + 104, { steps: 4 });
  await expectWent(game, "left");
  await page.mouse.move(x - 60, y + 300, { steps: 4 });
  await page.mouse.up();
  await expectWent(game, "left");
});

test("a mouse swipe that ends on a button does not press it", async ({ game, page }) => {
  await game.open("seed=2&size=3x3");
  const ended = await game.playToTheEnd();
  await game.button("Try again").hover({ position: { x: 8, y: 20 } });
  const { x, y } = await game.button("Try again").boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 20, { steps: 4 });
  await page.mouse.up();
  expect(await game.state()).toEqual(ended);
});

test("selecting text in the menu and letting go outside leaves it open", async ({ game, page }) => {
  await game.open();
  await game.menu("How to play");
  await page.getByText("Two with the same number").hover();
  await page.mouse.down();
  await page.mouse.move(2, 2, { steps: 4 });
  await page.mouse.up();
  await expect(game.dialog).toBeVisible();
  await page.mouse.click(2, 2);
  await expect(game.dialog).toBeHidden();
});

test("a pen swipes", async ({ game, page }) => {
  await game.open(LONE);
  const [x, y] = await centre(game);
  const cdp = await page.context().newCDPSession(page);
  for (const [type, dy] of [
    ["mousePressed", 0],
    ["mouseMoved", 50],
    ["mouseReleased", 50],
  ]) {
    await cdp.send("Input.dispatchMouseEvent", {
      type,
      x,
      y: y + dy,
      button: "left",
      clickCount: 1,
      pointerType: "pen",
    });
  }
  await expectWent(game, "down");
});

test("direction buttons are hidden with a mouse until asked for", async ({ game }) => {
  await game.open(LONE);
  await expect(game.button("Move up")).toBeHidden();
  await game.choose("Direction buttons", "On");
  await game.button("Move up").click();
  await expectWent(game, "up");
});

test.describe("on a touch screen", () => {
  test.use(PHONE);

  /** Each step is the places of the fingers that are down, relative to `from`. */
  async function touch(page, [x, y], steps) {
    const cdp = await page.context().newCDPSession(page);
    let down = 0;
    for (const fingers of steps) {
      const touchPoints = fingers.map(([dx, dy], id) => ({ x: x + dx, y: y + dy, id }));
      await cdp.send("Input.dispatchTouchEvent", {
        type: fingers.length > down ? "touchStart" : "touchMove",
        touchPoints,
      });
      down = fingers.length;
    }
    await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const swipe = (dx, dy) => [0, 0.25, 0.5, 1].map((share) => [[dx * share, dy * share]]);

  test("swipes and buttons move each way", async ({ game, page }) => {
    for (const [direction, way] of Object.entries({ up: [6, -90], down: [0, 90], left: [-90, 12], right: [90, 0] })) {
      await game.open(LONE);
      await touch(page, await centre(game), swipe(...way));
      await expectWent(game, direction);
      await game.open(LONE);
      await game.button(`Move ${direction}`).tap();
      await expectWent(game, direction);
    }
  });

  test("a shaky tap is no move, and nor are two fingers together", async ({ game, page }) => {
    await game.open(LONE);
    await touch(page, await centre(game), [[[0, 0]], [[8, -5]], [[-7, 9]]]);
    await touch(page, await centre(game), [
      [[0, 0]],
      [
        [0, 0],
        [40, 40],
      ],
      [
        [90, 0],
        [130, 40],
      ],
    ]);
    await expectWent(game, null);
  });

  test("a resting palm blocks no swipe", async ({ game, page }) => {
    await game.open(LONE);
    const palm = [100, 100];
    await touch(page, await centre(game), [[palm], ...swipe(-90, 0).map(([finger]) => [palm, finger])]);
    await expectWent(game, "left");
  });

  test("on a page that does not scroll a swipe counts anywhere, also from a button", async ({ game, page }) => {
    await game.open(LONE);
    const { x, y } = await game.button("Move left").boundingBox();
    for (const from of [
      [30, 20],
      [x + 20, y - 60],
      [x + 8, y + 20],
    ]) {
      await game.open(LONE);
      await touch(page, from, swipe(0, 30));
      await expectWent(game, "down");
    }
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
  });

  test("on one that scrolls only the board takes swipes, unless they count everywhere", async ({ game, page }) => {
    const aboveBoard = [200, 130];
    await game.open(LONE);
    await page.evaluate(() => (document.body.style.height = "300vh"));
    await touch(page, await centre(game), swipe(0, -120));
    await expectWent(game, "up");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await game.open(LONE);
    await touch(page, aboveBoard, swipe(0, -120));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expectWent(game, null);

    await game.reload();
    await game.choose("Swipe area", "Whole screen");
    await touch(page, aboveBoard, swipe(120, 0));
    await expectWent(game, "right");
  });
});
