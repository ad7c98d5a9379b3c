// The clock, races, the daily's calendar and challenges. The page's own clock is faked, so no test waits for time.

import AxeBuilder from "@axe-core/playwright";
import { CYCLE, expect, PHONE, position, test } from "./support/game.js";
import { faultsOnPage } from "./support/wording.js";

const NOON = new Date("2027-01-31T12:00:00Z");
const HOUR = 3_600_000;

test.use({ reducedMotion: "reduce" });

/** From here on, time passes only when the test says so. */
async function stopTime(page, time = NOON) {
  await page.clock.install({ time: +time - HOUR });
  await page.clock.pauseAt(time);
}

/** Presses so many keys at once. */
function burst(page, count) {
  const press = ([keys, count]) => {
    for (let index = 0; index < count; index++) dispatchEvent(new KeyboardEvent("keydown", { key: keys[index % 4] }));
  };
  return page.evaluate(press, [CYCLE, count]);
}

/** Makes the first move, lets some time pass, and plays on to the end at once. */
async function raceIn({ page }, millis) {
  await burst(page, 4);
  await page.clock.fastForward(millis);
  await burst(page, 300);
  await page.locator(".outcome").waitFor();
}

function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

/** The sum of the times in a slot's save, each in the low 15 bits of a move. All are under 16 s. */
async function storedMillis(game, slot) {
  const moves = Buffer.from(/^moves (.*)/m.exec((await game.storage())[`2048:game:${slot}`])[1], "base64url");
  let sum = 0;
  for (let at = 0; at < moves.length; at += 3) sum += moves.readUInt16BE(at + 1) & 0x7fff;
  return sum;
}

test("the clock is off until chosen, then ticks unspoken, and stops while the game is hidden", async ({
  game,
  page,
}) => {
  await stopTime(page);
  await game.open("seed=42");
  const clock = page.locator("#clock");
  await game.menu("Settings");
  await expect(clock).toHaveCount(0);
  await game.dialog.getByRole("radiogroup", { name: "Clock" }).getByLabel("On").check();
  await game.reload();
  await page.clock.runFor(5_000);
  await expect(clock).toHaveText("Time 0:00 Moves 0");

  await game.cycle(2);
  await page.clock.runFor(3_000);
  await expect(page.getByRole("timer")).toHaveText(/Time 0:03 Moves [12]/);
  expect(await clock.evaluate((it) => it.closest("[aria-live], [role=status]"))).toBeNull();
  await game.reload();
  await expect(page.getByRole("timer")).toHaveText(/Time 0:03/);
  await setHidden(page, true);
  await page.clock.fastForward(60_000);
  await setHidden(page, false);
  await game.menu("Replay");
  await page.clock.fastForward(60_000);
  await game.press("Escape");
  await page.clock.runFor(250);
  await burst(page, 400);
  await expect(game.board).toHaveAttribute("data-status", "over");
  await page.clock.runFor(5_000);
  await expect(clock).toHaveAttribute("data-millis", "3250");
  expect(await storedMillis(game, "4x4")).toBe(3250);
});

test("a race sets a record, R runs it again against its splits, and the own game waits", async ({ game, page }) => {
  await stopTime(page);
  await game.open("seed=1&size=8x8");
  await game.cycle(6);
  const own = await game.shown();
  const outcome = page.locator(".outcome");
  await game.open("race=32&size=8x8");
  await game.expectKind("race");
  await page.clock.fastForward(9_000);
  await raceIn(game, 5_000);
  await expect(outcome).toContainText("32 in 0:05.00");
  await expect(outcome).toContainText("Your first record");
  await expect(page.locator("#clock")).toHaveAttribute("data-millis", String(await storedMillis(game, "side")));
  await game.press("u");
  await expect(page.locator(".strip")).toContainText("Best 0:05.00");

  await game.press("r");
  await game.expectMoves(0);
  await raceIn(game, 3_500);
  await expect(outcome).toContainText("A new record! The last was 0:05.00.");
  await expect(outcome.getByRole("listitem")).toHaveText([/^8 /, /^16 /, /^32 0:03.5 .*0:01.5 ahead of your best$/]);
  await game.button("Race again").dispatchEvent("click");
  await raceIn(game, 4_000);
  await expect(outcome).toContainText("0:00.5 behind your best");

  await game.button("Back to my game").dispatchEvent("click");
  await expect.poll(() => game.shown()).toEqual(own);
  await expect(page.locator("#clock")).toHaveCount(0);
  await game.menu("Other boards");
  await expect(game.dialog.getByRole("button", { name: "Race to 32 Best 0:03.50" })).toBeVisible();
  await game.dialog.getByRole("button", { name: "Race to 1024 No record yet" }).dispatchEvent("click");
  await game.expectKind("race");
});

test("a hidden page, a reload, a replay, an undo or a chosen seed earns no record", async ({ game, page }) => {
  await stopTime(page);
  const ways = [
    ["it was interrupted", () => setHidden(page, true).then(() => setHidden(page, false))],
    ["it was interrupted", () => game.reload()],
    ["it was interrupted", () => game.menu("Replay").then(() => game.press("Escape"))],
    ["an undo or a hint", () => game.press("u")],
    ["known beforehand", () => game.open("race=32&size=8x8&seed=5")],
  ];
  for (const [cause, spoil] of ways) {
    await game.open("race=32&size=8x8");
    await burst(page, 4);
    await expect(page.locator(".strip")).toContainText("No record yet");
    await spoil();
    await expect(game.note).toContainText(cause);
    await raceIn(game, 1_000);
    await expect(page.locator(".outcome")).toContainText(cause);
  }
  await game.open("race=32&size=8x8");
  await expect(page.locator(".strip")).toContainText("No record yet");
  await game.menu("Share");
  await expect(game.dialog).toContainText("offered once the race is over");
});

test("a bad race or beat gets a message and changes nothing", async ({ game }) => {
  const [own, stored] = [await game.play("seed=1", 6), await game.storage()];
  const causes = {
    "race=500&lang=de": "“500” is not a tile to race to",
    "race=64&size=2x2": "from 8 to 32",
    "race=8&board=1100": "“race” does not go with",
    "seed=2&beat=-1": "“-1”, is not a whole number",
    "beat=100": "“beat” needs a “seed”",
  };
  for (const [link, cause] of Object.entries(causes)) {
    await game.open(link);
    await expect(game.alert).toContainText(cause);
  }
  expect([await game.state(), (await game.storage())["2048:game:4x4"]]).toEqual([own, stored["2048:game:4x4"]]);
});

test("a challenge goes to a friend, is beaten, and comes back", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copiedLink = async () => {
    await expect(game.dialog.getByRole("status")).toHaveText("Copied.");
    await game.press("Escape");
    return (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  };
  const own = await game.play("seed=42", 12);
  await game.menu("Share", "Challenge a friend");
  const link = await copiedLink();
  expect(link).toBe(`${game.url}#seed=42&beat=${own.score}`);

  await game.paste(`Can you beat this? ${link}`);
  await game.expectKind("challenge");
  await game.cycle(12);
  expect(position(await game.state())).toEqual(position(own));
  await expect(page.locator(".strip")).toHaveText(`Score to beat ${own.score}`);
  await game.cycle(12);
  await expect(game.note).toHaveText(`You have passed ${own.score}!`);
  await burst(page, 400);
  await game.reload();
  const { score } = await game.state();
  await expect(page.locator(".outcome")).toContainText(`Ahead by ${(score - own.score).toLocaleString("en")}`);
  await game.button("Send back").click();
  await game.pick("Challenge a friend");
  expect(await copiedLink()).toBe(`${game.url}#seed=42&beat=${score}`);
  await game.press("u", "Control+y");
  await expect(page.locator(".outcome")).toContainText(/^Game over.*with undo or hints/);
  await game.tap(game.button("Send back"));
  await game.pick("Challenge a friend");
  expect(await copiedLink()).toBe(`${game.url}#seed=42&beat=${score}&help=1`);
  await game.tap(game.button("Back to my game"));
  expect(await game.state()).toEqual(own);
});

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("the daily names its day, notices the next, and fills the calendar", async ({ game, page }) => {
    await stopTime(page);
    await game.open();
    const [strip, outcome] = [page.locator(".strip"), page.locator(".outcome")];
    await game.menu("Daily");
    await expect(strip).toHaveText("Daily January 31, 2027");
    await burst(page, 400);
    await expect(outcome).toContainText("Daily game of January 31, 2027. Streak: 1. The next one comes at midnight.");
    const tile = await outcome.locator("dd").nth(1).textContent();
    await game.button("Try again").dispatchEvent("click");
    await expect(game.note).toContainText("Only your first attempt counts");
    await burst(page, 8);
    await game.button("Back to my game").dispatchEvent("click");

    await outcome.waitFor();
    await page.clock.fastForward(17 * HOUR);
    await expect(outcome).toContainText("A new daily game is ready.");
    await game.button("Play today’s").dispatchEvent("click");
    await expect(strip).toHaveText("Daily February 1, 2027");
    await burst(page, 4);

    await strip.getByRole("button").dispatchEvent("click");
    await game.dialog.locator("[aria-current=date]").focus();
    await game.press("ArrowRight", "ArrowLeft");
    await expect(game.button(`January 31, 2027: highest tile ${tile}`)).toBeFocused();
    await game.press("ArrowLeft", "Enter");
    await expect(strip).toHaveText("Earlier daily January 30, 2027");
    await burst(page, 4);
    await strip.getByRole("button").dispatchEvent("click");
    await expect(game.dialog.getByRole("button", { name: /January 30, 2027.*played later/ })).toBeVisible();
    await expect(game.dialog.locator(".figures div")).toHaveText(["Streak2", "Longest2", "Played3"]);
  });
});

/** Shows each screen of these features, in any language. */
async function tour(game, check) {
  const { page } = game;
  const press = (selector) => page.locator(selector).first().dispatchEvent("click");
  await game.open("race=64&size=8x8");
  await burst(page, 200);
  await game.press("r");
  await burst(page, 200);
  await page.locator(".outcome .gap").first().waitFor();
  await check("race");
  await press(".strip button");
  await check("races");
  await game.press("Escape");
  await game.open("seed=42&beat=1000");
  await burst(page, 400);
  await check("challenge");
  await press(".actions .menu");
  await press('.entries button:has([href="#calendar"])');
  await game.expectKind("daily");
  await burst(page, 400);
  await check("daily");
  await press(".strip button");
  await page.locator(".day.played").waitFor();
  await check("calendar");
}

test.describe("on a phone in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("no screen of the clock, the daily or a challenge has an axe violation", async ({ game, page }) => {
    await page.clock.setFixedTime(NOON);
    await tour(game, async (screen) => {
      const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
      const { violations } = await new AxeBuilder({ page }).include(".strip, .panel, dialog").withTags(tags).analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      expect.soft(found, screen).toEqual([]);
    });
  });
});

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  for (const tag of (process.env.LANGUAGES ?? "en-XA").split(" ")) {
    test(`no such screen in ${tag} has a clipped label or a string from the code`, async ({ game, page }, info) => {
      await page.clock.setFixedTime(NOON);
      await game.open(`lang=${tag}`);
      await page.waitForFunction((tag) => document.documentElement.lang === tag, tag);
      await tour(game, async (screen) => {
        await game.state();
        await page.screenshot({ path: info.outputPath(`${screen}.png`) });
        const faults = await page.evaluate(faultsOnPage);
        // Dates come from the browser, which knows no en-XA.
        const isFromCode = (it) =>
          tag === "en-XA" && /[a-z]{2}/i.test(it.replace(/^in the code|January|\w+day|[AP]M/g, ""));
        expect
          .soft(
            faults.filter((it) => it.startsWith("clipped") || isFromCode(it)),
            screen,
          )
          .toEqual([]);
      });
    });
  }
});
