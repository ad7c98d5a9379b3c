import { readFileSync } from "node:fs";
import { expect, Game, position, sample, test } from "./support/game.js";

/** Calls a method of one of the database's stores. */
const inArchive = (page, ...call) =>
  page.evaluate(async ([store, method, ...args]) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("2048"));
    const opened = database.transaction(store, "readwrite").objectStore(store);
    return done(opened[method](...args)).finally(() => database.close());
  }, call);

test("undo and redo work by key and button, across a reload, and cannot re-roll a spawn", async ({ game }) => {
  const before = await game.play("seed=42", 8);
  await game.press("ArrowLeft");
  const after = await game.state();
  await game.press("Control+z");
  await game.reload();
  expect(position(await game.state())).toEqual(position(before));
  for (const redo of ["Control+y", "Control+Shift+Z", "Meta+Shift+Z", "ArrowLeft"]) {
    await game.press(redo);
    expect(await game.state()).toEqual(after);
    await game.button("Undo").click();
  }
  await game.button("Redo").click();
  expect(await game.state()).toEqual(after);
  await game.press(...Array(12).fill("Meta+z"));
  await game.expectMoves(0);
  await expect(game.button("Undo")).toBeDisabled();
});

test("each size has its own game, best score and goal", async ({ game }) => {
  const classic = await game.play("seed=1", 12);
  await game.menu("2x4");
  expect(await game.state()).toMatchObject({ code: expect.stringMatching(/^.{8}$/), moves: 0, best: 0 });
  await game.open("size=3x3&board=077000000");
  await game.press("ArrowLeft");
  expect((await game.state()).status).toBe("won");
  await game.menu("4x4");
  expect(await game.state()).toEqual(classic);
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the daily is one seed a local date, its link opens it, and the next visit offers the next", async ({
    game,
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.clock.setFixedTime(new Date("2027-02-01T02:00:00Z"));
    const own = await game.play("seed=1", 8);
    await game.open("seed=20270131");
    await game.expectKind("daily");
    await game.cycle(8);
    const daily = await game.state();
    await game.button("Back to my game").click();
    expect(position(await game.state())).toEqual(position(own));
    await game.menu("Daily");
    await expect.poll(() => game.shown()).toEqual(daily);
    await game.menu("Share");
    await expect(game.dialog.getByRole("img")).toHaveAccessibleName(/streak 1$/);
    await game.pick("Challenge a friend");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(new RegExp(`^2048 daily 2027-01-31\\nScore ${daily.score}.*streak 1\\n.*#seed=20270131$`));
    await page.clock.setFixedTime(new Date("2027-02-01T17:00:00Z"));
    await game.reload();
    await game.button("Play today’s").click();
    await game.expectMoves(0);
  });
});

test("a displaced game reaches IndexedDB, and can be resumed, deleted and restored", async ({ game, page }) => {
  const played = await game.play("seed=1", 12);
  await game.button("New game").click();
  await expect.poll(async () => Object.keys(await game.storage()).join()).not.toContain("shelf");
  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await game.menu("My games", "Delete");
  await expect(game.dialog).toContainText("No games yet");
  await game.pick("Restore deleted game");
  await game.pick("Resume");
  await expect.poll(() => game.shown()).toEqual(played);
});

test("while IndexedDB refuses, a displaced game is still kept", async ({ game, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const played = await game.play("seed=1", 12);
  await game.button("New game").click();
  await game.reload();
  await game.menu("My games", "Resume");
  await expect.poll(() => game.shown()).toEqual(played);
});

test("the viewer steps, scrubs and plays, leaves the game alone, and starts practice", async ({ game, page }) => {
  const early = await game.play("seed=42", 8);
  await game.cycle(16);
  const live = await game.state();
  await game.menu("Replay");
  await game.button("Step back").click();
  await game.press("ArrowLeft");
  await game.expectMoves(live.moves - 2);
  await game.board.hover();
  await page.mouse.wheel(0, -100);
  await game.expectMoves(live.moves - 3);
  await game.button("Step back").hover();
  await page.mouse.down();
  await game.expectMoves(0);
  await page.mouse.up();
  await page.getByLabel("Speed").selectOption("2 a second");
  await game.button("Play").click();
  await game.button("Pause").click();
  await page.getByLabel("Speed").selectOption("100 a second");
  await game.button("Play").click();
  await game.expectMoves(live.moves);
  await page.getByRole("slider").fill(String(early.moves));
  expect(position(await game.state())).toEqual(position(early));
  await game.board.press("?");
  for (const name of ["Back", "This game", "Replay"]) await game.pick(name);
  await expect(page.getByRole("heading", { name: `${early.moves} of ${live.moves} moves` })).toBeVisible();
  await game.press("Escape");
  await expect(game.speech).toContainText("Replay closed");
  expect(await game.state()).toEqual(live);

  await game.menu("Replay");
  await page.getByRole("slider").fill(String(early.moves));
  await game.button("Play from here").click();
  expect(await game.state()).toMatchObject({ code: early.code, score: early.score, moves: 0 });
  await game.expectKind("practice");
  await game.cycle(2);
  await game.menu("My games");
  await expect(game.dialog.getByRole("listitem").first()).toContainText("practice");
});

test("statistics count the player's games, with assisted ones apart", async ({ game }) => {
  await game.open("seed=2&size=3x3");
  const plain = await game.playToTheEnd();
  await game.open("size=3x3&board=110000000&seed=9");
  await game.playToTheEnd();
  await game.play("seed=3&size=3x3", 12);
  await game.press("Control+z");
  const assisted = await game.state();
  await game.menu("Statistics");
  await expect(game.dialog).toContainText("Games2Win rate0%");
  await expect(game.dialog).toContainText(`Unassisted recordsBest score: ${plain.score.toLocaleString("en")}`);
  await expect(game.dialog).toContainText(`Assisted recordsBest score: ${assisted.score}`);
  await expect(game.dialog.getByRole("img", { name: /scores of 2 games/ })).toBeVisible();
});

test("links to the position, the challenge and the replay open elsewhere", async ({ game, page, browser }) => {
  await page.addInitScript(
    () => (navigator.share = async ({ url, text }) => void (window.shared = url ?? text.split("\n").at(-1))),
  );
  await game.open("seed=7&size=3x4");
  const start = await game.state();
  await game.cycle(30);
  const played = await game.state();
  await game.menu("Share");
  const expected = {
    "Link to this position": { code: played.code, score: 0, moves: 0 },
    "Challenge a friend": position(start),
    "Link to the whole replay": position(start),
  };
  for (const [name, shows] of Object.entries(expected)) {
    await game.button(name).click();
    const friend = new Game(await browser.newPage(), await page.evaluate(() => window.shared));
    await friend.open();
    await expect.poll(() => friend.shown()).toMatchObject({ ...shows, best: 0 });
    await friend.page.close();
  }
});

test("a game exports and comes back by picker, drop and paste, in any encoding", async ({ game, page }) => {
  const played = position(await game.play("seed=7", 40));
  await game.menu("Share");
  const [own, vrs] = [await game.download("Game file (.txt)"), await game.download("2048verse replay (.vrs)")];
  await game.press("Escape");
  const ways = [
    () => game.drop(vrs, "game.dat"),
    () => game.drop(Buffer.from(`\ufeff\r\n${vrs.toString("latin1")}\r\n`, "utf16le")),
    () => game.paste(own.toString().replaceAll("\n", "\r\n")),
    async () => {
      await game.menu("Import and backup");
      await page.locator("input[type=file]").setInputFiles({ name: "x", mimeType: "text/plain", buffer: own });
    },
  ];
  for (const bringIn of ways) {
    await game.open("seed=1");
    await bringIn();
    await expect.poll(async () => position(await game.shown())).toEqual(played);
  }
});

test("a damaged file is refused with the cause and the place, and the game stays", async ({ game }) => {
  const played = await game.play("seed=7", 8);
  // Two tiles in the top row, then up.
  await game.drop("4x4-1_00000g00w");
  await expect(game.alert).toHaveText("That file could not be opened: move 1 slides nothing.");
  expect(await game.state()).toEqual(played);
});

test("a backup restores by merging, and 5,000 games stay a short list", async ({ game, browser }) => {
  await game.play("seed=1", 12);
  const { best } = await game.play("seed=2", 20);
  await game.menu("Import and backup");
  const backup = await game.download("Save a backup");

  const other = new Game(await browser.newPage(), game.url);
  await other.play("seed=3&size=3x3", 4);
  await other.drop(backup);
  await expect(other.page.getByText("Restored 2 games.")).toBeVisible();
  await other.drop(backup);
  await expect(other.page.getByText("Restored 0 games; 2 already here.")).toBeVisible();
  await other.open("size=4x4");
  expect((await other.state()).best).toBe(best);

  const [one] = backup.toString().match(/2048-game[^]*?\nend\n/);
  const many = Array.from({ length: 5000 }, (_, id) => one.replace(/\nid \d+/, `\nid ${id}`)).join("");
  await other.drop(
    backup
      .toString()
      .replace(/2048-game[^]*\nend\n/, many)
      .replace(/\d+\s*$/, "5000\n"),
  );
  await expect(other.page.getByText("Restored 5,000 games.")).toBeVisible({ timeout: 60_000 });
  await other.menu("My games");
  await expect(other.dialog).toContainText("5,003 games");
  await expect(other.dialog.getByRole("listitem")).toHaveCount(30);
  await other.button("Show more").click();
  await expect(other.dialog.getByRole("listitem")).toHaveCount(60);
  await other.page.close();
});

test("a past game outlives its summary, and one that cannot be read is reported and left", async ({ game, page }) => {
  for (const seed of [1, 2]) await game.play(`seed=${seed}`, 8);
  await game.open("seed=3");
  await game.menu("My games");
  await expect(game.dialog).toContainText("2 games");
  const [backup] = await inArchive(page, "games", "getAll");
  const [later, damaged] = await inArchive(page, "games", "getAllKeys");
  await inArchive(page, "summaries", "put", "1 ?", damaged);
  await inArchive(page, "summaries", "put", "99 later", later);
  await inArchive(page, "games", "put", "2048-game 99", later);

  await game.reload();
  await game.drop(`2048-backup 1\n${backup}end-of-backup 1`);
  await expect(page.getByText("Restored 1 game.")).toBeVisible();
  expect(await inArchive(page, "games", "get", later)).toBe("2048-game 99");
  await game.menu("My games");
  await expect(game.dialog).toContainText("1 game is damaged, or from a newer version");
  await expect(game.dialog.getByRole("listitem")).toHaveCount(2);
  await game.pick("Import and backup");
  expect((await game.download("Save a backup")).toString()).toContain(`id ${damaged}\n`);
});

test("real games of other programs open at their last position", async ({ game }) => {
  const expected = {
    "verse-2x4.vrs": { code: "23451679", moves: 343, score: 5228 },
    "verse-4x4-opening.vrs": { code: "1310132115326864", moves: 223, score: 2616 },
    "verse-legacy-opening.txt": { code: "a753532132000001", moves: 572, score: 10088 },
    "classic-won.json": { code: "b525002300120010", score: 20412, status: "playing" },
  };
  await game.open();
  for (const [name, shows] of Object.entries(expected)) {
    await game.drop(readFileSync(sample(name)), name);
    await expect.poll(() => game.shown()).toMatchObject({ ...shows, best: 0 });
  }
});
