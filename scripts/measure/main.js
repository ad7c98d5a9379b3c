// The benchmark. docs/performance.md describes each measure.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../site/browser.js";
import { serve } from "../site/server.js";
import { measureClock } from "./clock.js";
import { measureCoach } from "./coach.js";
import { measureFirstUse } from "./first-use.js";
import { measureGrowth } from "./growth.js";
import { measureHistory } from "./history.js";
import { measureLibrary } from "./library.js";
import { measureLoad } from "./load.js";
import { measurePlay } from "./play.js";
import { median } from "./probe.js";

/** Each group with its rounds, and whether another game can be measured the same way. */
const GROUPS = {
  play: { measure: measurePlay, rounds: 5, isShared: true },
  load: { measure: measureLoad, rounds: 15, isShared: true },
  first: { measure: measureFirstUse, rounds: 5, isShared: false },
  clock: { measure: measureClock, rounds: 7, isShared: false },
  history: { measure: measureHistory, rounds: 1, isShared: false },
  library: { measure: measureLibrary, rounds: 1, isShared: false },
  growth: { measure: measureGrowth, rounds: 1, isShared: false },
  coach: { measure: measureCoach, rounds: 1, isShared: false },
};

const { peer, only, brotli, brief } = parseArgs({
  options: {
    peer: { type: "string" },
    only: { type: "string" },
    brotli: { type: "boolean" },
    brief: { type: "boolean" },
  },
}).values;
if (peer && !existsSync(join(peer, "index.html"))) {
  console.error(`${peer} has no index.html.`);
  process.exit(2);
}

const chosen = only?.split(",") ?? Object.keys(GROUPS);
const unknown = chosen.find((group) => !(group in GROUPS));
if (unknown !== undefined) {
  console.error(`No group is called ${unknown}. There are ${Object.keys(GROUPS).join(", ")}.`);
  process.exit(2);
}

const roots = [fileURLToPath(new URL("../../dist", import.meta.url)), ...(peer ? [peer] : [])];
const copies = mkdtempSync(join(tmpdir(), "2048-bench-"));
const sites = await Promise.all(
  roots.map((original, index) => {
    // Both games get their Brotli files from the same script.
    const root = join(copies, `${index}`);
    cpSync(original, root, { recursive: true });
    if (brotli) execFileSync("node", [fileURLToPath(new URL("../site/compress.js", import.meta.url)), root]);
    return serve({ root, gzip: true, brotli, cacheControl: "max-age=600" });
  }),
);
const browser = await chromium.launch(launchOptions);
/** @param {string[]} cells */
const printRow = ([name, ...figures]) => console.log(name.padEnd(56) + figures.map((it) => it.padStart(11)).join(""));

printRow([
  `${brief ? "Too brief to mean anything" : "Medians"}, Chromium ${browser.version()}`,
  "This game",
  ...(peer ? ["Peer", "Ratio"] : []),
]);
for (const [group, { measure, rounds, isShared }] of Object.entries(GROUPS)) {
  if (!chosen.includes(group)) continue;
  const measured = isShared ? sites : sites.slice(0, 1);
  /** @type {Record<string, number>[][]} */
  const results = measured.map(() => []);
  // In turn, so that a busy spell on the machine falls on both.
  for (let round = 0; round < (brief ? 1 : rounds); round++) {
    for (const [index, site] of measured.entries()) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
      results[index].push(await measure(context, site.url, Boolean(brief)));
      await context.close();
    }
  }
  for (const name of Object.keys(results[0][0])) {
    const [ours, theirs] = results.map((runs) => median(runs.map((run) => run[name])));
    const comparison = theirs === undefined ? [] : [theirs.toFixed(2), theirs ? `${(ours / theirs).toFixed(2)}x` : ""];
    printRow([name, ours.toFixed(2), ...comparison]);
  }
}
await browser.close();
sites.forEach((site) => site.close());
rmSync(copies, { recursive: true });
