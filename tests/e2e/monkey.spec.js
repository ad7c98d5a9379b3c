// Does anything at all, in a seeded order, and checks that the page always equals the record.
// MONKEY_STEPS and MONKEY_SEED make a longer or another run.

import { readdirSync } from "node:fs";
import { boardCode, slide } from "../../scripts/measure/rules.js";
import { serve } from "../../scripts/site/server.js";
import { CYCLE, errorsIn, expect, Game, test } from "./support/game.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 300);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const LANGUAGES = readdirSync("crates/catalogues/messages").flatMap((name) => name.match(/^.+(?=\.ftl$)/) ?? []);
/** One page serves a chain of short tests, since Playwright slows down as one test grows. */
const STEPS_A_TEST = 100;

/** The position that a save's moves lead to, by rules written apart from the game's. */
function replay(storage) {
  const key = `2048:game:${storage["2048:current:v1"]}`;
  const values = (name) => [...storage[key].matchAll(new RegExp(`^${name} (.*)$`, "gm"))].map((match) => match[1]);
  const [, cols] = values("size")[0].split("x").map(Number);
  const cells = [...values("start")[0]].map((symbol) => parseInt(symbol, 36));
  const moves = Buffer.from(
    values("part")
      .map((part) => storage[`${key}:${part}`])
      .join("") + values("moves")[0],
    "base64url",
  );
  const cursor = Number(values("cursor")[0]);
  let score = Number(values("start-score")[0]);
  for (let move = 0; move < cursor; move++) {
    const [first, second] = moves.subarray(3 * move);
    score += slide(cells, cols, first >> 6);
    cells[((first >> 3) & 7) * cols + (first & 7)] = 1 + (second >> 7);
  }
  return {
    code: boardCode(cells),
    tiles: cells.filter(Boolean).length,
    moves: cursor,
    score,
  };
}

/** Returns a function that does one thing at random, and names it. */
function monkeyOn(game) {
  let state = SEED;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const pick = (choices) => choices[below(choices.length)];
  const tap = async (name) => (await game.button(name).isVisible()) && game.button(name).dispatchEvent("click");
  const size = () => pick(["2x2", "2x4", "3x3", "4x4", "4x4", "5x5", "8x8"]);
  const save = async () => (await game.storage())["2048:game:4x4"] ?? "";

  /** Each with its weight. */
  const actions = {
    move: [50, () => game.press(pick(CYCLE))],
    burst: [8, () => game.cycle(2 + below(12))],
    undo: [8, () => game.press(...Array(1 + below(3)).fill("Control+z"))],
    redo: [4, () => game.press("Control+y")],
    restart: [3, () => tap("New game")],
    answer: [4, () => tap(pick(["Keep going", "Take back", "Back to my game"]))],
    seed: [2, () => game.open(`seed=${below(1000)}&size=${size()}`)],
    board: [2, () => game.open(`board=${Array.from({ length: 16 }, () => pick([..."00012399aa"])).join("")}&seed=1`)],
    contest: [2, () => game.open(pick(["race=16", "race=8&size=2x2", "seed=3&beat=20"]))],
    size: [2, () => game.open(`size=${size()}`)],
    badLink: [1, () => game.open(pick(["seed=x", "board=12", "replay=1A"]))],
    paste: [2, async () => game.paste((await save()).slice(0, pick([40, 1e6, 1e6])))],
    view: [2, () => game.open(`view=${pick(["3d", "flat", "flat", "flat"])}`)],
    hint: [3, () => tap("Hint")],
    menu: [
      3,
      () => visit(pick(["This game,Autoplay", "This game,Replay", "This game,Review", "Daily", "My games,Statistics"])),
    ],
    resume: [1, () => visit("My games")],
    reload: [2, () => game.reload()],
    wander: [3, () => wander(pick(LANGUAGES), pick(Object.values(entrances)))],
  };
  /** The ways into each mode, by icon or link, so that they work in any language. */
  const byIcon = (icon) => game.page.locator(`button:has(use[href="#${icon}"]):visible`).last().dispatchEvent("click");
  const fromMenu = (way) => async () => {
    await byIcon("menu");
    await game.dialog.waitFor();
    for (const icon of way.split(" "))
      await game.dialog.locator(`button:has(use[href="#${icon}"])`).first().dispatchEvent("click");
  };
  const entrances = {
    ...Object.fromEntries(
      ["play play", "play hint", "play auto", "play analyse", "board-grid", "past calendar", "share"].map((it) => [
        it,
        fromMenu(it),
      ]),
    ),
    link: () => game.open(pick(["analyse=1232014587a3edcb", "analyse=110000002", "analyse=1221"])),
    lesson: async () => {
      await fromMenu("target")();
      await game.dialog.locator(".lessons button, .stages button").nth(below(19)).dispatchEvent("click");
    },
    puzzle: () => game.open(`puzzle=${1 + below(1200)}`),
  };
  /** Presses whatever is there, unread. */
  async function wander(language, enter) {
    await game.open(`lang=${language}`);
    await expect(game.page.locator("html")).toHaveAttribute("lang", language);
    await enter();
    for (let presses = 3 + below(8); presses > 0; presses--) {
      await game.press(pick([...CYCLE, "c", "Control+z"]));
      await game.page.evaluate((choice) => {
        const scope = document.querySelector("dialog[open]") ?? document;
        const buttons = [...scope.querySelectorAll("button:enabled")].filter((it) => it.checkVisibility());
        buttons[choice % buttons.length]?.click();
      }, below(1000));
    }
    await game.open("lang=en");
    await expect(game.page.locator("html")).toHaveAttribute("lang", "en");
  }
  async function visit(way) {
    await tap("Menu");
    for (const name of way.split(",")) await game.pick(name);
    await game.state();
    const resume = game.button("Resume").last();
    if (await resume.isVisible()) {
      await resume.dispatchEvent("click");
      await game.dialog.waitFor({ state: "hidden" });
    }
    await game.press(pick(CYCLE), "Escape");
  }
  const lots = Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name));

  return async () => {
    const name = pick(lots);
    await actions[name][1]();
    return name;
  };
}

test.describe.serial(`from seed ${SEED}`, () => {
  let site, context, errors, game, act;

  test.beforeAll(async ({ browser }) => {
    site = await serve({ root: "dist" });
    context = await browser.newContext({ viewport: { width: 360, height: 560 } });
    errors = errorsIn(context);
    game = new Game(await context.newPage(), site.url);
    act = monkeyOn(game);
    await game.open("seed=1");
  });

  test.afterAll(async () => {
    await context.close();
    site.close();
  });

  for (let first = 1; first <= STEPS; first += STEPS_A_TEST) {
    const last = Math.min(first + STEPS_A_TEST - 1, STEPS);
    test(`random steps ${first} to ${last} break nothing`, async () => {
      for (let step = first; step <= last; step++) {
        const doing = `step ${step}: ${await act()}`;
        const aside = game.page.locator('dialog[open], .app:not([data-mode="playing"])');
        const check = async () => {
          // A mode may open late, once its download is there.
          if (await aside.count()) await game.press("Escape");
          expect(await aside.count(), doing).toBe(0);
          expect(await game.shown(), doing).toMatchObject(replay(await game.storage()));
        };
        await expect(check).toPass({ intervals: [20], timeout: 15_000 });
        expect(errors, doing).toEqual([]);
      }
    });
  }
});
