// The player's own game beside side games, other tabs, the daily and the list of past games.

import { readFileSync } from "node:fs";
import { expect, Game, PHONE, test } from "./support/game.js";

const FRIENDS_REPLAY = `replay=${readFileSync("tests/fixtures/replay-link-v1.txt", "utf8").trim()}`;
const GAME_FILE = readFileSync("tests/fixtures/game-v1.txt");

const SIDE_GAMES = {
  practice: (game) => game.open("board=1120000000000000"),
  imported: (game) => game.drop(GAME_FILE),
  autoplay: (game) => game.menu("Autoplay"),
};
for (const [kind, open] of Object.entries(SIDE_GAMES)) {
  test(`${kind} says so, leaves the own game alone in every tab, and leads back after a reload`, async ({ game }) => {
    const own = await game.play("seed=1", 12);
    await expect(game.button("Back to my game")).toBeHidden();
    const other = await game.secondTab();
    await open(other);
    await other.expectKind(kind);
    await other.reload();
    await expect(other.page.locator("header")).toContainText(new RegExp(`${kind}: no records`, "i"));
    await game.reload();
    expect(await game.state()).toEqual(own);
    await other.button("Back to my game").click();
    await other.expectKind("own");
    expect(await other.state()).toEqual(own);
  });
}

test("a friend's replay opens at its start or the move named, and closing it returns to one's own game", async ({
  game,
}) => {
  const own = await game.play("seed=1", 12);
  for (const [more, shown] of [
    ["", 0],
    ["&move=2", 2],
  ]) {
    await game.open(FRIENDS_REPLAY + more);
    await expect(game.page.getByRole("heading", { name: new RegExp(`^${shown} of`) })).toBeVisible();
  }
  await game.button("Close replay").click();
  await game.expectKind("own");
  expect(await game.state()).toEqual(own);
});

test("practising a friend's mistakes leads back to one's own game, also by the review", async ({
  game,
  page,
  browser,
}) => {
  const friend = new Game(await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] }), game.url);
  await friend.open("seed=2&size=3x3");
  await friend.playToTheEnd();
  await friend.menu("Share", "Link to the whole replay");
  await expect(friend.dialog.getByRole("status")).toHaveText("Copied.");
  const link = new URL(await friend.page.evaluate(() => navigator.clipboard.readText()));
  await friend.page.close();

  const own = await game.play("seed=1", 12);
  const learn = async () => {
    await game.open(link.hash.slice(1));
    await page
      .locator(".viewer")
      .getByRole("button", { name: /^Review/ })
      .click();
    await game.button("Learn from your mistakes").click();
    await page.locator("#exercise").waitFor();
  };
  await learn();
  await game.press("Escape");
  await game.expectKind("own");
  expect(await game.state()).toEqual(own);

  await learn();
  while ((await page.locator("#exercise").getAttribute("data-phase")) !== "finished") {
    await game.button("Show the move").press("Enter");
    await game.playHint();
    await expect(page.locator("#exercise")).toHaveAttribute("data-phase", "right");
    await game.press("Control+y");
    await expect(page.locator("#exercise")).not.toHaveAttribute("data-phase", "right");
  }
  await game.button("Back to the review").press("Enter");
  await game.tap(game.button("Close replay"));
  await game.expectKind("own");
  expect(await game.state()).toEqual(own);
});

test("Take back lasts through a second New game, a reload and another tab, which is told", async ({ game }) => {
  const own = await game.play("seed=1", 12);
  await game.button("New game").dblclick();
  await expect.poll(async () => Object.keys(await game.storage()).join()).not.toContain("shelf");
  await game.reload();
  await expect(game.note).toContainText("under My games");
  const other = await game.secondTab();
  await other.button("Take back").click();
  await expect.poll(() => game.shown()).toEqual(own);
  await expect(game.note).toContainText("Another tab has changed the game");
  await other.cycle(2);
  await expect(game.note).toContainText("played on in another tab");
});

test("a link that displaces a side game says so beside its own news, and the same link again resumes", async ({
  game,
}) => {
  const side = await game.play("board=1120000000000000&seed=1", 8);
  await game.open("seed=42&beat=500");
  await expect(game.note).toHaveText(/under My games.*Can you beat 500/);
  await game.cycle(2);
  const challenge = await game.state();
  await game.open("seed=42&beat=500");
  expect(await game.state()).toEqual(challenge);
  await game.button("Take back").click();
  await expect.poll(() => game.shown()).toEqual(side);
});

test("a review midway makes the game an assisted one, and says so", async ({ game, page }) => {
  await game.play("seed=1", 12);
  await game.menu("Review");
  await page.locator("#review").waitFor();
  await expect(game.note).toContainText("counts as a hint");
  await game.press("Escape");
  await game.menu("My games");
  await expect(game.dialog.getByRole("listitem")).toContainText("assisted");
});

test("a best score whose game is gone says so, and its reset can be undone", async ({ game, page }) => {
  const { best } = await game.play("seed=1", 12);
  await game.menu("My games", "Delete");
  await game.button("Restore deleted game").waitFor();
  await game.pick("Statistics");
  await expect(game.dialog).toContainText(`Your best score, ${best}, is from a game that was deleted`);
  await game.pick("Reset best score");
  await expect(page.locator("#best")).toHaveText("0");
  await game.pick("Undo");
  await expect(page.locator("#best")).toHaveText(String(best));
});

test("autoplay's Retry ends a replay, and a working coach ends its message", async ({ game, site }) => {
  site.options.drops = (path) => path.endsWith("coach_bg.wasm");
  await game.play("seed=1", 12);
  await game.menu("Autoplay");
  await expect(game.alert).toContainText("The coach is not available");
  await game.menu("Replay");
  site.options.drops = undefined;
  await game.button("Retry").click();
  await game.expectKind("autoplay");
  await expect(game.button("Close replay")).toHaveCount(0);

  await game.reload();
  site.options.drops = (path) => path.endsWith("coach_bg.wasm");
  await game.button("Hint").click();
  await expect(game.alert).toContainText("The coach is not available");
  site.options.drops = undefined;
  await game.button("Hint").click();
  await expect(game.board).toHaveAttribute("data-hint");
  await expect(game.alert).toBeEmpty();
});

test("a game that is lost again after Undo counts once, and Best agrees with the header", async ({ game }) => {
  await game.open("seed=2&size=3x3");
  const { best } = await game.playToTheEnd();
  await game.press("u", "Control+y", ...Array(6).fill("Backspace"));
  await game.menu("Statistics");
  await expect(game.dialog).toContainText(`Games1Win rate0%Best score${best}`);
  await expect(game.dialog).toContainText(`Unassisted recordsBest score: ${best}`);
});

test("a restore on a new device brings the game in progress and the settings", async ({ game, browser }) => {
  const own = await game.play("seed=1", 12);
  await game.choose("Theme", "Dark");
  await game.menu("Import and backup");
  const other = new Game(await browser.newPage(), game.url);
  await other.open();
  await other.drop(await game.download("Save a backup"));
  await expect.poll(() => other.shown()).toEqual(own);
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.page.close();
});

test.describe("the list of past games", () => {
  test.use(PHONE);

  test.beforeEach(async ({ game }) => {
    for (const [link, keys] of [
      ["seed=1", 40],
      ["seed=2&size=3x3", 8],
      ["board=1120000000000000&seed=1", 4],
      ["seed=3", 12],
    ]) {
      await game.play(link, keys);
    }
    await game.menu("My games");
    await expect(game.dialog.getByRole("listitem")).toHaveCount(4);
  });

  test("filters by size and kind, sorts by score, and is as it was after watching a game", async ({ game }) => {
    const rows = game.dialog.getByRole("listitem");
    await game.dialog.getByLabel("Sort by").selectOption("By score");
    await expect(rows.first()).not.toContainText("current");
    const scores = (await rows.locator("b").allTextContents()).map(Number);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    await game.dialog.getByLabel("Size").selectOption("4x4");
    await expect(rows).toHaveCount(3);
    await game.pick("Delete");
    await expect(rows).toHaveCount(2);
    await game.dialog.getByLabel("Kind").selectOption("Practice");
    await expect(rows).toHaveText([/practice/]);
    await game.pick("Watch");
    await game.button("Close replay").click();
    await game.menu("My games");
    await expect(rows).toHaveText([/practice/]);
    await expect(game.button("Restore deleted game")).toBeVisible();
  });

  test("a double tap deletes one game, and every deletion can be undone", async ({ game, page }) => {
    const rows = game.dialog.getByRole("listitem");
    // A finger's two taps are 150 ms apart, however long the machine takes to deliver them.
    const cdp = await page.context().newCDPSession(page);
    const { x, y } = await game.button("Delete").nth(1).boundingBox();
    const timestamp = Date.now() / 1000;
    for (const [delay, left] of [
      [0, 3],
      [0.15, 3],
    ]) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        const click = { type, x: x + 20, y: y + 20, button: "left", clickCount: 1, timestamp: timestamp + delay };
        await cdp.send("Input.dispatchMouseEvent", click);
      }
      await game.state();
      await expect(rows).toHaveCount(left);
    }
    for (const left of [2, 1, 0]) {
      await game.tap(game.button("Delete").first());
      await expect(rows).toHaveCount(left);
    }
    await expect(game.dialog.getByRole("status")).toHaveText("4 games deleted.");
    for (const left of [1, 2, 3, 4]) {
      await game.tap(game.button("Restore deleted game"));
      await expect(rows).toHaveCount(left);
    }
  });
});
