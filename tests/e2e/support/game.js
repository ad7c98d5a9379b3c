// The page object that every browser test shares, and the fixtures that serve the release site.

import { existsSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { CYCLE, paste } from "../../../scripts/measure/probe.js";
import { serve } from "../../../scripts/site/server.js";

export { CYCLE, expect };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** One move left from 2048, and from the end. */
export const ALMOST_WON = "board=0aa0000000000000&seed=1";
export const ALMOST_OVER = "board=0345456767898945&seed=1";

/** The menu closes once one of these has been downloaded. */
const ACTIVITIES = /^(Daily|Replay|Review|Autoplay|Analyse.*|Analysis board)$/;

/** The way from the menu's first page to what lies deeper. */
const WAYS = [
  [/^(Replay|Review|Autoplay|Analyse this position)$/, "This game"],
  [/^(Statistics|Calendar|Import and backup)$/, "My games"],
  [/^\dx\d$/, "Other boards"],
  [/^(How to play|Analysis board)$/, "Learn"],
];

export const position = ({ code, score, moves }) => ({ code, score, moves });

export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator("#board");
    this.alert = page.getByRole("alert");
    this.note = page.getByRole("note");
    this.speech = page.locator("#speech");
    this.dialog = page.getByRole("dialog");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + (fragment && `#${fragment}`));
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    // A position that is being set up may have no tiles.
    await this.page.waitForFunction(() => document.querySelector("#board .tile, #analysis") && !location.hash);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button as a player would who has looked first, and not as the second half of a double tap. */
  async tap(button) {
    await this.page.waitForTimeout(450);
    await button.click();
  }

  /** Opens the menu and presses these buttons in it. */
  async menu(...names) {
    await this.button("Menu").click();
    await this.dialog.waitFor();
    const way = WAYS.filter(([pattern]) => pattern.test(names[0])).map(([, entry]) => entry);
    for (const name of [...way, ...names]) await this.pick(name);
    if (ACTIVITIES.test(names.at(-1))) await this.dialog.waitFor({ state: "hidden" });
  }

  /** Presses a button of the dialog. Not by the mouse, whose next click would count as a double tap. */
  async pick(name) {
    await this.dialog
      .getByRole("button", { name: new RegExp(`^${name.replace(/[.()]/g, "\\$&")}( \\d+ pos.*)?$`) })
      .first()
      .dispatchEvent("click");
  }

  async choose(setting, label) {
    await this.menu("Settings");
    await this.dialog
      .getByRole("radiogroup", { name: setting, exact: true })
      .getByLabel(label, { exact: true })
      .dispatchEvent("click");
    await this.page.keyboard.press("Escape");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async cycle(count) {
    await this.press(...Array.from({ length: count }, (_, index) => CYCLE[index % 4]));
  }

  /** Opens a link, presses so many keys, and gives what the page then shows. */
  async play(link, keys) {
    await this.open(link);
    await this.cycle(keys);
    return this.state();
  }

  /** Plays the move that the board points to. */
  async playHint() {
    const direction = await this.board.getAttribute("data-hint");
    await this.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
  }

  async playToTheEnd() {
    while ((await this.shown()).status === "playing") await this.cycle(20);
    return this.state();
  }

  /** Loses a game in which a review finds a turning point. The page presses the keys itself, which is quicker. */
  async loseByBlunder() {
    await this.open("seed=13");
    await this.board.evaluate(async (board) => {
      for (let turn = 0; board.dataset.status !== "over"; turn++) {
        dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${["Left", "Down", "Right", "Down"][turn % 4]}` }));
        if (turn % 12 === 0) await new Promise((shown) => setTimeout(shown));
      }
    });
  }

  /** Another tab of the same browser. */
  async secondTab(link = "") {
    const other = new Game(await this.page.context().newPage(), this.url);
    await other.open(link);
    return other;
  }

  /** What the page shows at this instant. */
  shown() {
    return this.page.evaluate(() => {
      const { rows, cols, moves, status } = document.querySelector("#board").dataset;
      const cells = Array(rows * cols).fill("0");
      const tiles = document.querySelectorAll("#board .tile:not(.ghost)");
      for (const { dataset } of tiles) cells[dataset.row * cols + +dataset.col] = Math.log2(dataset.value).toString(36);
      const [score, best] = ["#score", "#best"].map((id) => +document.querySelector(id).dataset.value);
      return { code: cells.join(""), tiles: tiles.length, moves: +moves, status, score, best };
    });
  }

  /** What the page shows once it has caught up with the game. */
  async state() {
    // Timers fire in order, so by this one the running slide has ended and the held turn is shown.
    await this.page.evaluate(() => new Promise((done) => setTimeout(done, 160)));
    return this.shown();
  }

  expectMoves(count) {
    return expect(this.board).toHaveAttribute("data-moves", String(count));
  }

  expectKind(kind) {
    return expect(this.board).toHaveAttribute("data-kind", kind);
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async drop(bytes, name = "game.txt") {
    const dataTransfer = await this.page.evaluateHandle(
      ([base64, name]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        return data;
      },
      [Buffer.from(bytes).toString("base64"), name],
    );
    await this.board.dispatchEvent("drop", { dataTransfer });
  }

  paste(text) {
    return this.page.evaluate(paste, text);
  }

  /** The bytes of the file that a button in the dialog saves. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }
}

/** A list that grows with every uncaught error, panic and breach of the security policy. */
export function errorsIn(context) {
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on(
    "console",
    (message) => /Content Security Policy|panicked/.test(message.text()) && errors.push(message.text()),
  );
  return errors;
}

export const test = base.extend({
  /** Under a sub-path, so that nothing can come to rely on the root. */
  site: async ({}, use) => {
    const site = await serve({ root: "dist", base: "/games/2048/" });
    await use(site);
    site.close();
  },

  /** No test can answer a file picker, so files go by download. */
  context: async ({ context }, use) => {
    await context.addInitScript(() => delete window.showSaveFilePicker);
    await use(context);
  },

  /** Errors on the page fail the test, unless it takes them out of this list. */
  errors: async ({ context }, use) => {
    const errors = errorsIn(context);
    await use(errors);
    expect(errors).toEqual([]);
  },

  game: async ({ page, site, errors }, use) => {
    void errors;
    await use(new Game(page, site.url));
  },
});

/** The path of a real game that is not part of the project. Skips the test if it is absent. */
export function sample(name) {
  const path = `../shared/samples/${name}`;
  test.skip(!existsSync(path), `reads the sample ${name}, which is absent`);
  return path;
}
