// What restoring, listing and adding up cost, as the past games grow tenfold.

import { gameText } from "./game-text.js";
import { median, openGame, openMenu, timeUntil } from "./probe.js";

const COUNTS = [5000, 50_000];
const MOVES = 200;

/**
 * @param {import("./probe.js").Context} context
 * @param {string} url
 * @param {boolean} isBrief
 */
export async function measureLibrary(context, url, isBrief) {
  /** @type {Record<string, number>} */
  const figures = {};
  for (const count of isBrief ? [5] : COUNTS) {
    const fresh = (await context.browser()?.newContext()) ?? context;
    const page = await openGame(fresh, `${url}#size=8x8`);
    const games = `${count.toLocaleString("en")} games`;
    /** @type {(name: string, selector: string) => Promise<number>} */
    const timePage = async (name, selector) => {
      await openMenu(page, ...(name === "My games" ? [] : ["My games"]));
      const millis = await page.getByRole("button", { name }).evaluate(timeUntil, selector);
      await page.keyboard.press("Escape");
      return millis;
    };
    // So that no figure includes a download.
    await timePage("Import", "textarea");
    figures[`Restoring ${games}, ms`] = await page.evaluate(restore, { game: gameText(MOVES), moves: MOVES, count });
    await page.reload();
    for (const [name, selector] of [
      ["My games", ".games li"],
      ["Statistics", ".figures"],
    ]) {
      const times = [];
      for (let round = 0; round < (isBrief ? 1 : 5); round++) times.push(await timePage(name, selector));
      figures[`${name} with ${games}, ms`] = median(times);
    }
    await fresh.close();
  }
  return figures;
}

/**
 * Runs in the page: drops a backup on it. Every game in it has been rated.
 * @param {{ game: string, moves: number, count: number }} backup
 */
async function restore({ game, moves, count }) {
  const ids = Array.from({ length: count }, (_, index) => index + 2);
  const ratings = ids.map((id) => `practice rated ${id} 8x8 ${moves} 61 left-corner=2 ${id * 1e6}`);
  const games = ids.map((id) => game.replace("id 1", `id ${id}`).replace("played 0", `played ${id * 1e6}`));
  const lines = ["2048-backup 3", ...ratings, ...games, `end-of-backup ${count}`];
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([lines.join("\n")], "backup.txt"));
  const start = performance.now();
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  while (!document.querySelector(".notices")?.textContent?.includes("Restored")) {
    await new Promise((later) => setTimeout(later, 20));
  }
  return performance.now() - start;
}
