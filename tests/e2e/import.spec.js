import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

const GAME = readFileSync("tests/fixtures/game-v1.txt", "utf8");
const BACKUP = readFileSync("tests/fixtures/backup-v1.txt", "utf8");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a board of numbers says how it was read, and offers the other reading", async ({ game }) => {
  await game.open();
  await game.paste("2 4 8 2 / 0 0 2 4 / 0 0 0 2 / 0 0 0 0");
  await expect(game.note).toHaveText("Opened a position from tile values.");
  expect((await game.state()).code).toBe("1231001200010000");
  await game.button("Read as a code").click();
  await expect(game.note).toHaveText("Opened a position from a board code.");
  expect((await game.state()).code).toBe("2482002400020000");
});

test("the original's whole localStorage brings its best score, and says so", async ({ game }) => {
  const cells = [0, 1, 2, 3].map((x) => [0, 1, 2, 3].map((y) => (x + y ? null : { position: { x, y }, value: 8 })));
  await game.open();
  await game.paste(
    JSON.stringify({ bestScore: "20412", gameState: JSON.stringify({ grid: { size: 4, cells }, score: 16 }) }),
  );
  await expect(game.note).toHaveText("Opened a save of the original game. Its best score, 20,412, came with it.");
  expect(await game.state()).toMatchObject({ score: 16, best: 20412 });
});

test("a failed import keeps the menu and the text, and a slip offers the other reading", async ({ game, page }) => {
  await game.open();
  await game.menu("Import and backup");
  await page.getByLabel("Text to import").fill("2 4 8 3\n0 0 2 4");
  await game.button("Import text").click();
  await expect(game.dialog.getByRole("status")).toContainText("“3” is not a tile");
  await expect(page.getByLabel("Text to import")).toHaveValue("2 4 8 3\n0 0 2 4");
  await game.dialog.getByRole("button", { name: "Read as a code" }).click();
  await expect.poll(async () => (await game.shown()).code).toBe("24830024");
});

test("several files go to Past games with one summary, and a bad one costs only itself", async ({ game, page }) => {
  const own = await game.play("seed=1", 8);
  await game.menu("Import and backup");
  const files = [file("a.txt", GAME), file("notes.txt", "Dear diary"), file("b.txt", BACKUP), file("c.txt", GAME)];
  await page.locator("input[type=file]").setInputFiles(files);
  await expect(game.dialog.getByRole("status")).toHaveText(
    /^Added 3 games\. Already here: 1\. “notes\.txt” was left out: it is not/,
  );
  await expect(game.dialog.getByRole("listitem")).toHaveCount(4);
  expect(await game.state()).toEqual({ ...own, best: 20412 });
});

test("a challenge link in a file opens beside the player's own game", async ({ game }) => {
  const own = await game.play("seed=1", 8);
  await game.drop(`Beat this: ${game.url}#seed=42&beat=96.\n`);
  await game.expectKind("challenge");
  await game.tap(game.button("Back to my game"));
  await game.expectKind("own");
  expect(await game.state()).toEqual(own);
});

test("a backup with a damaged game gives the sound ones and names the other", async ({ game }) => {
  await game.open();
  await game.drop(BACKUP.replace("gn__QH__", "gn__gn__"));
  await expect(game.alert).toHaveText("Restored 1 game. Game 2 of the backup was left out: move 2 slides nothing.");
});

test("a huge date is listed as none", async ({ game }) => {
  await game.open();
  await game.drop(GAME.replace(/played \d+/, "played 18446744073709551615"));
  await game.expectKind("imported");
  await game.menu("My games");
  await expect(game.dialog.locator("time")).toHaveText("–");
});

test("a large file that is none of ours is refused from its first bytes", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    window.bytesRead = 0;
    Blob.prototype.arrayBuffer = function () {
      window.bytesRead += this.size;
      return arrayBuffer.call(this);
    };
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(99).fill("junk ".repeat(200_000)), "junk.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(game.alert).toContainText("no game or backup begins in its first 64 KB");
  expect(await page.evaluate(() => window.bytesRead)).toBeLessThan(100_000);
});
