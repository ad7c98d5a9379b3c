// The features come in parts, and the player goes on while one is on its way or has failed.

import { ALMOST_OVER, ALMOST_WON, expect, test } from "./support/game.js";

const partsFetched = (site) => site.requests.flatMap((path) => path.match(/(?<=split_)\w+/) ?? []).sort();

test("the menu waits for no other part", async ({ game, page }) => {
  await page.route(/split_(?!menu)/, () => {});
  await game.open("seed=1");
  await game.menu("Settings");
  await expect(game.dialog.getByRole("radiogroup", { name: "Theme" })).toBeVisible();
  await game.press("Escape", "?");
  await expect(game.dialog.locator(".example")).toBeVisible();
});

test("a hint fetches only the first two parts", async ({ game, site }) => {
  await game.open("seed=1");
  await game.button("Hint").click();
  await expect(game.board).toHaveAttribute("data-hint");
  expect(partsFetched(site)).toEqual(["menu", "play"]);
});

test("a win that is the first use of any feature gets one card", async ({ game }) => {
  await game.open(ALMOST_WON);
  await game.press("ArrowLeft");
  await expect(game.page.locator(".outcome")).toHaveCount(1);
});

test("a page that cannot be fetched says so in the menu, and Retry there brings it", async ({ game, site }) => {
  site.options.drops = (path) => path.includes("split_study");
  await game.open("seed=1");
  await game.menu("My games");
  await expect(game.dialog.getByRole("status")).toContainText("could not be downloaded");
  site.options.drops = undefined;
  await game.dialog.getByRole("button", { name: "Retry" }).click();
  await expect(game.button("Statistics")).toBeVisible();
  await expect(game.dialog.getByRole("status")).toBeHidden();
});

test("a setting whose part cannot be fetched says so in the menu", async ({ game, site }) => {
  site.options.drops = (path) => path.includes("split_play");
  await game.open("seed=1");
  await game.menu("Settings");
  await game.dialog.getByRole("radiogroup", { name: "Clock" }).getByLabel("On").check();
  await expect(game.dialog.getByRole("status")).toContainText("could not be downloaded");
  site.options.drops = undefined;
  await game.dialog.getByRole("button", { name: "Retry" }).click();
  await expect(game.page.locator(".strip")).toBeVisible();
});

test("a result that failed is not forgotten when another part comes", async ({ game, site }) => {
  site.options.drops = (path) => path.includes("split_");
  await game.open(ALMOST_OVER);
  await game.playToTheEnd();
  await expect(game.alert).toContainText("could not be downloaded");
  site.options.drops = (path) => path.includes("split_play");
  await game.menu("Close");
  site.options.drops = undefined;
  await game.button("Retry").click();
  await expect(game.page.locator(".outcome")).toBeVisible();
});

for (const activity of ["Autoplay", "Replay"]) {
  test(`${activity} does not take the board from a player who went on during its download`, async ({ game, page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/split_study.wasm", (route) => released.then(() => route.continue()));
    const { moves } = await game.play("seed=1", 2);
    await game.menu("This game");
    await game.pick(activity);
    await game.press("ArrowLeft", "Escape");
    await game.expectMoves(moves);
    await game.cycle(4);
    const played = await game.state();
    release();
    // Once a request after it has been served, the first has had its turn.
    await game.menu("My games");
    await expect(game.dialog.locator(".games li")).toHaveCount(1);
    await game.press("Escape");
    expect(await game.state()).toEqual(played);
    await game.expectKind("own");
    await expect(page.locator(".app")).toHaveAttribute("data-mode", "playing");
  });
}
