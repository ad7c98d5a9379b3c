// The time to the first move on a slow phone: a first visit, then a return.

import { BYTES_A_SECOND, LATENCY_MILLIS } from "./slow-line.js";

const SLOW_NETWORK = {
  offline: false,
  latency: LATENCY_MILLIS,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: 750_000 / 8,
};

/**
 * @param {import("./probe.js").Context} context
 * @param {string} url
 */
export async function measureLoad(context, url) {
  const first = await visit(context, url);
  const again = await visit(context, url);
  return {
    "Cold load to the first move, ms": first.millis,
    "Cold load, KB transferred with headers": first.bytes / 1000,
    "Return visit to the first move, ms": again.millis,
    "Return visit, requests to the network": again.requests,
  };
}

/**
 * @param {import("./probe.js").Context} context
 * @param {string} url
 */
async function visit(context, url) {
  const page = await context.newPage();
  // The browser is busy for a while after it opens a tab, which is no part of loading the game.
  await page.waitForTimeout(1500);
  const cdp = await context.newCDPSession(page);
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const traffic = { bytes: 0, requests: 0 };
  cdp.on("Network.loadingFinished", ({ encodedDataLength }) => {
    traffic.bytes += encodedDataLength;
    traffic.requests += Number(encodedDataLength > 0);
  });
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".tile")) return;
      performance.mark("playable");
      observer.disconnect();
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  // Long enough for fonts, and for a service worker to install. Polling before then would slow the page.
  await page.waitForTimeout(2000);
  await page.waitForSelector(".tile", { state: "attached" });
  const millis = await page.evaluate(() => performance.getEntriesByName("playable")[0].startTime);
  await page.close();
  return { millis, ...traffic };
}
