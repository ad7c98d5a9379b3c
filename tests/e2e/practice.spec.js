import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { ALMOST_OVER, CYCLE, expect, PHONE, position, sample, test } from "./support/game.js";
import { expectCached } from "./support/hosting.js";
import { faultsOnPage } from "./support/wording.js";

const KEY = "2048:practice:v1";
const DAY = 86_400_000;
/** Up lifts the 256 off the bottom row. Left and right are equally good. */
const BOARD = "1000200045049876";
const missed = (at = Date.now() - DAY) => `missed 4x4 ${BOARD} 7000 411 up ${at}\n`;

test.use({ reducedMotion: "reduce" });

const card = (page) => page.locator("#exercise .card");
const expectPhase = (page, phase) => expect(page.locator("#exercise")).toHaveAttribute("data-phase", phase);
const stored = async (game) => (await game.storage())[KEY] ?? "";
const store = (page, text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
const openPractice = async (game) => {
  await game.menu("Learn");
  await game.dialog
    .locator(".folds")
    .evaluate((it) => it.querySelectorAll("details").forEach((it) => (it.open = true)));
};

async function startLesson(game, name) {
  await openPractice(game);
  await game.dialog.getByRole("button", { name }).press("Enter");
  await expectPhase(game.page, "asking");
}

async function startMissed(game) {
  await openPractice(game);
  await game.button("Practise now").press("Enter");
  await expectPhase(game.page, "asking");
}

/** Loses the game of a seed. The page presses the keys itself, which is quicker. */
async function lose(game, link) {
  await game.open(link);
  await game.page.evaluate(async (keys) => {
    while (document.querySelector("#board").dataset.status !== "over") {
      for (const key of [...keys, ...keys, ...keys]) dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise((shown) => setTimeout(shown));
    }
  }, CYCLE);
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

test("a lesson is played by keyboard alone, leads on, and leaves the player's game as it was", async ({
  game,
  page,
}) => {
  const own = await game.play("seed=42", 8);
  await startLesson(game, "The corner");
  await expect(game.speech).toContainText(/^The corner, 1 of 3\. Row 1: .* leaves the 512 where it is\.$/);
  await game.press("ArrowDown");
  await expect(game.speech).toHaveText("Nothing moves down.");

  await game.press("ArrowRight");
  await expect(card(page)).toHaveText("Right: not quite. The 512 left its corner, and a new tile took its place.");
  await expect(game.speech).toContainText("The 512 left its corner");
  await expect(game.button("Try again")).toBeFocused();
  await expect(page.locator("#board .lit")).toHaveCount(2);
  expect((await game.shown()).code.slice(12)).toBe("1982");
  await game.press("ArrowLeft", "Enter");
  await expectPhase(page, "asking");
  await expect(game.board).toBeFocused();

  for (let phase; (phase = await page.locator("#exercise").getAttribute("data-phase")) !== "finished";) {
    if (phase === "right") await game.press("Enter");
    else if (phase === "asking") await game.press("c");
    else await game.playHint();
  }
  await game.press("Enter");
  await expect(page.locator("#exercise")).toHaveAttribute("data-puzzle");
  await game.press("Escape");
  await expect(page.locator("#exercise")).toHaveCount(0);
  expect(await game.state()).toEqual(own);
  await game.reload();
  await openPractice(game);
  await expect(game.dialog.getByRole("button", { name: "Lesson done." })).toHaveCount(1);
});

test("the lessons are offered after the first loss of an own game, and only then", async ({ game, page }) => {
  await game.open(ALMOST_OVER);
  await game.press("ArrowLeft");
  await expect(page.locator(".outcome")).toBeVisible();
  await expect(game.note).not.toContainText("lessons");

  await lose(game, "seed=2&size=3x3");
  await expect(game.note).toContainText("Short lessons");
  await game.button("Learn").click();
  await game.pick("Next");
  await expectPhase(page, "asking");
  await expect(page.locator(".outcome")).toHaveCount(0);
  await page.goBack();
  await expect(page.locator(".outcome")).toBeVisible();

  await lose(game, "seed=3&size=3x3");
  await expect(page.locator(".outcome")).toBeVisible();
  await expect(game.note).not.toContainText("lessons");
});

test("a review's mistakes come back with the move played and no answer, and a missed one is kept", async ({
  game,
  page,
}) => {
  await lose(game, "seed=42");
  const lost = await game.state();
  await page.locator(".outcome .review").click();
  const marked = (await page.locator("#review").getAttribute("data-marked")).split(" ");
  await game.button("Learn from your mistakes").press("Enter");
  await expectPhase(page, "asking");
  await expect(page.locator("#board .advice.played")).toBeVisible();
  await expect(page.locator("#board .better, #board .lit, #board[data-hint]")).toHaveCount(0);
  const asked = await game.state();
  expect(marked).toContain(String(asked.moves + 1));
  await expect(card(page)).toContainText(`Move ${asked.moves + 1} `);

  await game.button("Show the move").click();
  expect(await stored(game)).toContain(`missed 4x4 ${asked.code} ${asked.score} ${asked.moves} `);
  await game.playHint();
  await expectPhase(page, "right");
  // At once, while the board still shows the move's result.
  await game.button("Play from here").press("Enter");
  await game.expectKind("practice");
  expect(position(await game.state())).toEqual({ ...position(asked), moves: 0 });
  await game.button("Back to my game").click();
  expect(await game.state()).toEqual(lost);
  await openPractice(game);
  await expect(game.dialog).toContainText("1 position comes back tomorrow.");
});

test("a missed position returns on later days until the first try solves it", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await store(page, missed());
  await startMissed(game);
  await game.press("ArrowUp");
  await expect(card(page)).toContainText(/^\s*Up: not quite\. .+ That was the move in the game\./);
  await expect(page.locator("#board .advice.played.up")).toBeVisible();
  expect((await game.shown()).code).toBe(BOARD);
  await game.press("ArrowLeft");
  await expect(card(page)).toContainText("Left: correct.");
  await game.press("Enter");
  await expect(card(page)).toHaveText("You found 0 of 1 at the first try. 1 position comes back tomorrow.");
  await game.press("Escape");

  await page.clock.setFixedTime(Date.now() + DAY);
  await game.menu();
  await expect(game.button("Learn 1 position to try today.")).toBeVisible();
  await game.press("Escape");
  await startMissed(game);
  await game.press("ArrowRight");
  await expect(card(page)).toContainText("Right: correct.");
  expect(await stored(game)).toMatch(/^solved /);
});

test("an exercise outlasts another tab's move, and gives way to a link", async ({ game, page }) => {
  await game.play("seed=42", 4);
  await store(page, missed());
  await startMissed(game);
  const other = await game.secondTab();
  await other.cycle(2);
  await expect(game.note).toContainText("another tab");
  await game.press("r", "u", "Control+y");
  expect((await game.state()).code).toBe(BOARD);

  await game.press("ArrowUp");
  await game.open("board=1100000000000000");
  await expect(page.locator("#exercise")).toHaveCount(0);
  // The move that was on its way back must not land on the new board.
  await page.waitForTimeout(800);
  expect((await game.shown()).code).toBe("1100000000000000");
  await expect(page.locator("#board .advice")).toHaveCount(0);
  await game.button("Back to my game").click();
  expect(position(await game.state())).toEqual(position(await other.state()));
});

test("missed positions are backed up, deleted and restored, and damage is named", async ({ game, page }) => {
  await game.open();
  await store(page, `${missed()}missed 4x4 oops\n`);
  await game.menu("Close");
  await expect(game.alert).toHaveText("Damaged records of practice were left out: 1.");
  await openPractice(game);
  await game.button("Delete the missed positions").press("Enter");
  expect(await stored(game)).toBe("");
  await game.button("Bring them back").press("Enter");
  await expect(game.dialog).toContainText("1 position to try today.");
  await game.press("Escape");

  await game.menu("Import and backup");
  const [backup, before] = [await game.download("Save a backup"), await stored(game)];
  await game.press("Escape");
  await store(page, "");
  await game.drop(backup);
  await expect(game.note).toContainText("Missed positions restored.");
  expect(await stored(game)).toBe(before);
});

test("the statistics rate own games once each, and name the fault that the review did", async ({ game, page }) => {
  await lose(game, "seed=1");
  await game.press("u");
  await lose(game, "seed=2");
  await lose(game, "seed=42");
  await page.locator(".outcome .review").click();
  const rating = await page.locator("#review").getAttribute("data-rating");
  const habit = await page.locator("#review h3 + p").textContent();
  await game.press("Escape");

  await game.menu("Statistics");
  await expect(page.locator(".standing[data-fault] + p")).toHaveText(habit);
  await expect(page.locator(".standing[data-rating]")).toHaveAttribute("data-rating", rating);
  await game.button("Rate 1 game").press("Enter");
  await expect(game.dialog).toContainText("The average of your last 2 rated games");
  await expect(game.dialog.getByRole("img", { name: /^Your average rating went from \d+ on / })).toBeVisible();
  await expect(page.locator(".rater")).toHaveCount(0);
  await expect(page.locator(".standing[data-fault]")).toContainText(/\d+ marked moves? in your recent games/);
  await expectAccessible(page);
  await game.dialog.getByRole("button", { name: /^Lesson: / }).press("Enter");
  await expectPhase(page, "asking");
});

test("a puzzle from a link shows a wrong move to fail, and needs neither the coach nor the player's game", async ({
  game,
  page,
  site,
}) => {
  const own = await game.play("seed=42", 8);
  await game.open("puzzle=1");
  const facts = () => page.locator("#exercise").evaluate((it) => ({ ...it.dataset }));
  expect(await facts()).toEqual({ phase: "asking", puzzle: "1", goal: "256", left: "3" });
  await expect(game.speech).toContainText(/^Puzzle 1\. Row 1: .* Make 256 in 3 moves, whatever tiles come\.$/);
  await game.press("ArrowLeft");
  await expect(card(page)).toHaveText("Left: not quite. The worst tiles then put 256 out of reach.");
  await game.expectMoves(3);
  await game.press("ArrowRight", "ArrowDown", "ArrowLeft");
  await expect(card(page)).toHaveText(/^Solved\. Your puzzle rating: 7\d\d \(−\d+\)$/);
  expect(await facts()).toMatchObject({ phase: "finished", left: "0" });
  await expectAccessible(page);
  await game.press("Enter");
  await expectPhase(page, "asking");
  await game.press("Escape");
  await game.open("puzzle=1201");
  await expect(game.alert).toHaveText("That link could not be opened: the last puzzle is number 1,200.");
  expect(await game.state()).toEqual(own);
  expect(site.requests.filter((path) => /coach|\.bin$/.test(path))).toEqual([]);
});

test("a stage starts in the player's corner, and the coach takes back a ruinous move once", async ({ game, page }) => {
  await page.clock.setFixedTime(1_800_000_000_000);
  await game.open("seed=42");
  for (let round = 0; round < 20; round++) await game.press("ArrowUp", "ArrowRight", "ArrowUp", "ArrowLeft");
  await openPractice(game);
  await game.pick("2048");
  await expect(page.locator("#exercise")).toHaveAttribute("data-goal", "2048");
  expect((await game.state()).code.slice(0, 4)).toMatch(/a98.|.89a/);
  await game.press("ArrowDown");
  await expect(card(page)).toContainText("Down: taken back.");
  await expect(game.speech).toContainText("taken back");
  await expect(game.board.locator(".take")).toBeVisible();
  await expectAccessible(page);
  await game.button("Play it anyway").click();
  await expectPhase(page, "asking");
  expect((await game.state()).moves).toBe(1);
});

test("an ending is watched by the solver, and its result is kept", async ({ game, page }) => {
  await game.open();
  await openPractice(game);
  await game.pick("442");
  await expect(page.locator("#board .lit")).toHaveCount(6);
  await game.press("ArrowUp");
  await expect(card(page)).toContainText("Up: taken back.", { timeout: 60_000 });
  await game.press("ArrowUp");
  await expect(card(page)).toHaveText("That shifted a locked tile. Without help: 0 of 1");
  await game.reload();
  await openPractice(game);
  await expect(game.button("442 Without help: 0 of 1")).toBeVisible();
});

test("the watching coach makes an ordinary game assisted, and drops no key", async ({ game }) => {
  await game.open("board=0022025123649811&seed=1");
  await game.choose("Coach watches", "On");
  await game.reload();
  await openPractice(game);
  await game.press("Escape", "ArrowRight");
  await expect(game.note).toContainText("Right: taken back. It takes the 512 out of its corner");
  await expect(game.board.locator(".take")).toBeVisible();
  await game.press("ArrowLeft");
  expect(await game.state()).toMatchObject({ moves: 1, code: expect.stringMatching(/982.$/) });
  expect((await game.storage())["2048:game:side"]).toContain("assisted yes");
});

test("an imported game gives a rating once it is claimed", async ({ game, page }) => {
  await game.open();
  await game.drop(readFileSync(sample("verse-2x4.vrs")), "game.vrs");
  await game.menu("Review");
  const rating = await page.locator("#review").getAttribute("data-rating");
  await game.button("This was my game").click();
  await game.press("Escape");
  await game.menu("Statistics");
  await expect(page.locator(".standing[data-rating]")).toHaveAttribute("data-rating", rating);
});

test("the goal of a hint follows the player's recent games", async ({ game }) => {
  const expectGoal = async (goal) => {
    await game.open("board=0010210053205430&seed=1");
    await game.reload();
    await game.press("c");
    await expect(game.speech).toContainText(new RegExp(`chance of making ${goal}\\b`));
  };
  await expectGoal("2048");
  for (const seed of [1, 2, 42]) await lose(game, `seed=${seed}`);
  await expectGoal("(128|256)");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a lesson takes the direction buttons, keeps the board still, and passes axe", async ({ game, page }) => {
    await game.open();
    await store(page, `lesson corner\n${missed()}`);
    await openPractice(game);
    await expectAccessible(page);
    await game.dialog.getByRole("button", { name: "The rescue" }).press("Enter");
    await expectPhase(page, "asking");
    const boxes = () => Promise.all([game.board, page.locator("#exercise .wide")].map((it) => it.boundingBox()));
    const before = await boxes();
    await game.button("Move left").tap();
    await expectPhase(page, "wrong");
    expect(await boxes()).toEqual(before);
    await expectAccessible(page);
    // "Show the move" takes this button's place, and would count as a miss.
    await page.evaluate(async () => {
      // Made together, so that they are a double tap however slow the machine is.
      for (const tap of [1, 2].map((detail) => new PointerEvent("click", { detail, bubbles: true }))) {
        document.querySelector("#exercise .wide button").dispatchEvent(tap);
        await new Promise((shown) => setTimeout(shown));
      }
    });
    await expectPhase(page, "asking");
  });
});

test.describe("at 320 px with the service worker", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, serviceWorkers: "allow" });

  test("a first lesson works offline, and no label in en-XA is clipped", async ({ game, page, site }) => {
    await game.open("lang=en-XA");
    await store(page, missed());
    await expectCached(page, "split_study.wasm", "en-XA-more.txt");
    site.close();
    await game.reload();
    await page.locator(".actions .menu").press("Enter");
    await page.locator(".badged").press("Enter");
    for (const fold of [0, 1, 2]) await page.locator(".folds summary").nth(fold).press("Enter");
    expect(await page.evaluate(faultsOnPage)).toEqual([]);
    await page.locator(".lessons button").nth(1).press("Enter");
    await expectPhase(page, "asking");
    await game.press("ArrowDown", "Enter", "ArrowRight", "Enter");
    await expectPhase(page, "finished");
    expect(await page.evaluate(faultsOnPage)).toEqual([]);
  });
});
