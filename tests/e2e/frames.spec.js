import { mkdirSync, writeFileSync } from "node:fs";
import { serve } from "../../scripts/site/server.js";
import { expect, Game, PHONE, test } from "./support/game.js";

const frame = (address, more = "") =>
  `<iframe src="${address}" title="2048" width="280" height="460" ${more}></iframe>`;
const post = (...parts) =>
  `<!doctype html><meta name="viewport" content="width=device-width"><input autofocus>${parts.join("")}<p style="height:200vh">`;

const gamesIn = (page) =>
  page
    .mainFrame()
    .childFrames()
    .map((it) => new Game(it));

/** Opens a page of another origin, and gives a game for each of its frames. */
async function openPost(page, html) {
  const root = test.info().outputPath("host");
  mkdirSync(root, { recursive: true });
  writeFileSync(`${root}/index.html`, html);
  const host = await serve({ root });
  await page.goto(host.url);
  host.close();
  return gamesIn(page);
}

const scrolled = (page) => page.evaluate(() => scrollY);

test("after one click keys play, and the host neither scrolls nor loses its Back", async ({ game, page }) => {
  const [framed] = await openPost(page, post(frame(game.url)));
  const cue = framed.page.getByText("Click to play");
  await expect(cue).toBeVisible();
  await expect(page.locator("input")).toBeFocused();
  expect(await framed.page.evaluate(() => document.documentElement.scrollWidth)).toBe(280);
  await framed.board.click();
  await expect(cue).toBeHidden();
  await game.press("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowDown");
  expect((await framed.state()).moves).toBeGreaterThan(1);
  const length = await page.evaluate(() => history.length);
  await framed.menu("Settings");
  expect([await scrolled(page), await page.evaluate(() => history.length)]).toEqual([0, length]);
});

test("frames with links keep to themselves, and touch nothing of the reader's", async ({ game, page }) => {
  const own = await game.play("", 8);
  const links = ["board=1100000000000000&view=flat", "board=0000000000002200", "seed=42"];
  const tab = await game.secondTab();
  const body = post(...links.map((it) => frame(`./#${it}`)));
  await page.route("**/post.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${game.url}post.html`);
  const games = async () =>
    Object.entries(await game.storage())
      .filter(([key]) => /game|shelf|settings/.test(key))
      .sort();
  const stored = await games();
  const [first, second, third] = gamesIn(page);
  const link = second.page.getByRole("link", { name: "Open the full game" });
  await expect(link).toHaveAttribute("href", `${game.url}#${links[1]}`);
  await expect(second.page.getByText("Not saved")).toBeVisible();
  await expect(second.alert).toBeEmpty();
  await third.board.click();
  await game.cycle(8);
  expect((await third.state()).moves).toBeGreaterThan(3);
  expect([(await first.state()).code, (await second.state()).code]).toEqual(["1100000000000000", "0000000000002200"]);
  expect([await tab.state(), await games()]).toEqual([own, stored]);
});

test("in a sandbox it plays if its files may be read, and otherwise names the cause", async ({ game, page, site }) => {
  const html = post(frame(`${game.url}#board=1100000000000000`, 'sandbox="allow-scripts"'));
  const [refused] = await openPost(page, html);
  await expect(refused.alert).toContainText("allow-same-origin");
  site.options.cors = true;
  const [framed] = await openPost(page, html);
  await framed.board.click();
  await game.press("ArrowLeft");
  expect((await framed.state()).score).toBe(4);
  await framed.button("Hint").click();
  await expect(framed.alert).toContainText("allow-same-origin");
});

test("Share gives a line that shows the position", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { code } = await game.play("seed=7", 6);
  await game.menu("Share", "This position for a web page");
  await expect(game.dialog).toContainText("Copied");
  const [framed] = await openPost(page, post(await page.evaluate(() => navigator.clipboard.readText())));
  await framed.board.waitFor();
  expect((await framed.state()).code).toBe(code);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a touch on the board plays, and one beside it scrolls the host", async ({ game, page, context }) => {
    const [framed] = await openPost(page, post(frame(`${game.url}#board=0000000000001100`)));
    const cdp = await context.newCDPSession(page);
    const dragUpFrom = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      const touch = (type, up) =>
        cdp.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: type === "touchEnd" ? [] : [{ x: x + width / 2, y: y + height / 2 - up }],
        });
      await touch("touchStart", 0);
      for (const up of [20, 40, 60, 80]) await touch("touchMove", up);
      await touch("touchEnd");
    };
    await framed.page.getByRole("link").waitFor();
    await dragUpFrom(framed.board);
    await framed.expectMoves(1);
    expect(await scrolled(page)).toBe(0);
    await dragUpFrom(framed.button("Redo"));
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await framed.expectMoves(1);
  });
});
