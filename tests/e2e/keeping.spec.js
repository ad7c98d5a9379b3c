import { ALMOST_OVER, CYCLE, expect, Game, position, test } from "./support/game.js";

const SAVE = "2048:game:4x4";

/** Really fills the origin's storage, to the last character. */
function fillStorage() {
  let filler = "";
  for (let step = 1 << 22; step >= 1; step >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(step));
      filler += "x".repeat(step);
    } catch {
      // Too much: the next step is smaller.
    }
  }
}

async function playSome(game) {
  await game.open("seed=5");
  await game.cycle(12);
  return game.state();
}

test("with storage denied it plays from memory and says so once", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  const played = await playSome(game);
  expect(played.moves).toBeGreaterThan(8);
  await expect(game.alert).toContainText("cannot be saved");
  await game.button("Dismiss").click();
  await game.button("New game").click();
  await game.menu("My games", "Resume");
  await game.expectMoves(played.moves);
  await expect(game.alert).toBeEmpty();
});

test("with storage full at the start, the game and the best score still open", async ({ game, page }) => {
  const played = await playSome(game);
  await page.evaluate(fillStorage);
  await game.reload();
  expect(await game.state()).toEqual(played);
});

test("when storage fills, play goes on, and saving resumes once there is room", async ({ game, page }) => {
  const before = await playSome(game);
  await page.evaluate(fillStorage);
  await game.cycle(8);
  await expect(game.alert).toContainText("Storage is full");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.cycle(4);
  await expect(game.alert).toBeEmpty();
  const played = await game.state();
  expect(played.moves).toBeGreaterThan(before.moves + 8);
  await game.reload();
  expect(await game.state()).toEqual(played);
});

const DAMAGE = {
  truncated: (text) => text.slice(0, text.length / 2),
  "of the wrong shape": () => '{"grid":[1,2,3]}',
  "holding no such tile": (text) => text.replace(/\nboard ./, "\nboard ?"),
  "holding a tile that its moves cannot make": (text) => text.replace(/\nboard ./, "\nboard h"),
  "with a score that is text": (text) => text.replace(/\nscore \d+/, "\nscore lots"),
};
for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a save ${name} is set aside`, async ({ game, page }) => {
    const { best } = await playSome(game);
    const damaged = damage((await game.storage())[SAVE]);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE, damaged]);
    await game.reload();
    await expect(game.alert).toContainText("damaged");
    expect(await game.state()).toMatchObject({ moves: 0, tiles: 2, best });
    await game.cycle(4);
    const holders = Object.entries(await game.storage()).filter(([, text]) => text === damaged);
    expect(holders.map(([key]) => key)).toEqual([expect.stringMatching(/^2048:damaged:/)]);
  });
}

test("a save from a newer version is left untouched", async ({ game, page }) => {
  await game.open();
  await page.evaluate((key) => localStorage.setItem(key, "2048-game 99\nnew things"), SAVE);
  await game.reload();
  await expect(game.alert).toContainText("newer version");
  await game.cycle(4);
  await game.button("New game").click();
  expect((await game.storage())[SAVE]).toBe("2048-game 99\nnew things");
});

test("two tabs show one game, even when one has missed the news", async ({ game, context }) => {
  await game.open("seed=5");
  const other = new Game(await context.newPage(), game.url);
  await other.open();
  await game.cycle(4);
  await expect.poll(() => other.shown()).toEqual(await game.state());

  const deaf = new Game(await context.newPage(), game.url);
  await deaf.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await deaf.open();
  await game.cycle(16);
  const ahead = await game.state();
  await deaf.cycle(4);
  const joined = await deaf.state();
  expect(joined.moves).toBeGreaterThan(ahead.moves);
  expect(joined.best).toBeGreaterThanOrEqual(ahead.best);
  await expect.poll(() => game.shown()).toEqual(joined);
});

for (const ending of ["closed", "crashed"]) {
  test(`a tab ${ending} right after a move has lost nothing`, async ({ game, page, context }) => {
    await game.open("board=0003000000000000&seed=1");
    await game.press("ArrowLeft");
    if (ending === "closed") await page.close();
    else {
      const cdp = await context.newCDPSession(page);
      cdp.send("Page.crash").catch(() => {});
      await page.waitForEvent("crash");
    }
    const again = new Game(await context.newPage(), game.url);
    await again.open();
    expect(await again.state()).toMatchObject({ moves: 1, code: expect.stringMatching(/^3/) });
  });
}

test("a panic gets a plain message and a reload button, and the save is intact", async ({ game, page, errors }) => {
  await game.open("board=0003000000000000&seed=1");
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag) => create(tag === "div" ? "no such tag" : tag);
  });
  await game.press("ArrowLeft");
  await expect(game.dialog).toContainText("Your saved game is safe");
  await game.press("ArrowRight", "Escape");
  await Promise.all([page.waitForEvent("load"), game.button("Reload").click()]);
  await game.ready();
  expect(await game.state()).toMatchObject({ moves: 1 });
  expect(errors.splice(0).join()).toContain("unreachable");
});

test("persistent storage is asked for at an end, a win and an install, and else a backup is offered once", async ({
  game,
  page,
}) => {
  let asked = 0;
  await page.exposeFunction("countRequest", () => asked++);
  await page.addInitScript(() => (navigator.storage.persist = () => window.countRequest().then(() => false)));
  /** A game on 2x2 that ends so. */
  const finish = async (status) => {
    for (let seed = 1; ; seed++) {
      await game.open(`seed=${seed}&size=2x2`);
      if ((await game.playToTheEnd()).status === status) return;
    }
  };
  await playSome(game);
  expect(asked).toBe(0);
  await game.open(ALMOST_OVER);
  await game.press("ArrowLeft");
  await expect.poll(() => asked).toBe(1);
  await expect(game.button("Save a backup")).toHaveCount(0);
  await finish("won");
  await expect(game.note).toContainText("may erase your games");
  expect((await game.download("Save a backup")).toString()).toMatch(/^2048-backup/);
  await game.press("Escape");
  await game.reload();
  await expect.poll(() => asked).toBe(3);
  await game.state();
  await expect(game.button("Save a backup")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect.poll(() => asked).toBe(4);
});

test("a message lasts as long as its cause, whatever else goes wrong", async ({ game, page }) => {
  await playSome(game);
  await page.evaluate(fillStorage);
  await game.cycle(8);
  await game.open("seed=x");
  await expect(game.alert).toContainText(/Storage is full.*not a whole number/);
  await game.button("Dismiss").click();
  await expect(game.alert).toHaveText(/^Storage is full[^“]*$/);
});

test("a long game that is imported over another makes its own room", async ({ game, page }) => {
  const longGame = async (seed) => {
    await game.open(`seed=${seed}&size=8x8`);
    await page.evaluate((keys) => {
      for (let count = 0; count < 5000; count++) dispatchEvent(new KeyboardEvent("keydown", { key: keys[count % 4] }));
    }, CYCLE);
    await game.menu("Share");
    const file = await game.download("Game file (.txt)");
    await game.press("Escape");
    return [file, position(await game.state())];
  };
  const [[first], [second, last]] = [await longGame(1), await longGame(2)];
  await game.drop(first);
  await game.expectKind("imported");
  await page.evaluate(fillStorage);
  await page.evaluate(() => localStorage.setItem("filler", localStorage.filler.slice(3000)));
  await game.drop(second);
  await expect.poll(async () => position(await game.shown())).toEqual(last);
  await expect(game.alert).toBeEmpty();
  await game.reload();
  expect(position(await game.state())).toEqual(last);
});

test("clearing the site's data in mid-restore throws nothing, and leaves no progress behind", async ({
  game,
  page,
}) => {
  await game.play("seed=1", 12);
  const text = (await game.storage())[SAVE];
  const games = Array.from({ length: 3000 }, (_, id) => text.replace(/\nid \d+/, `\nid ${id}`));
  const cdp = await page.context().newCDPSession(page);
  await game.drop(`2048-backup 1\n${games.join("\n")}\nend-of-backup 3000`);
  await expect(game.note).toContainText(/Restor/);
  await cdp.send("Storage.clearDataForOrigin", { origin: new URL(game.url).origin, storageTypes: "all" });
  await expect(page.locator(".notices")).toContainText("Restored");
  await expect(page.locator(".notices")).not.toContainText("%");
});

test("a write that the browser aborts is reported, and throws for none of its games", async ({ game, page }) => {
  await game.play("seed=1", 12);
  const text = (await game.storage())[SAVE];
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    const doomed = new WeakSet();
    IDBObjectStore.prototype.put = function (...values) {
      const { name, transaction } = this;
      const request = put.apply(this, values);
      if (name === "games" && !doomed.has(transaction)) request.onsuccess = () => transaction.abort();
      if (name === "games") doomed.add(transaction);
      return request;
    };
  });
  const games = Array.from({ length: 10 }, (_, id) => text.replace(/\nid \d+/, `\nid ${id}`));
  await game.drop(`2048-backup 1\n${games.join("\n")}\nend-of-backup 10`);
  await expect(page.locator(".notices")).toContainText(/could not|full/);
});
