// Load, keys, a merge, a reload and the parts that load later, in the browsers that Playwright
// cannot drive here. Run by scripts/smoke.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { serve } from "../scripts/site/server.js";

const ARROW_LEFT = "\uE012";
const BROWSERS = {
  Firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKitGTK: { driver: "WebKitWebDriver", capabilities: {} },
};

/** Tries again until `attempt` stops throwing, for up to 30 seconds. */
async function eventually(attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 150) throw error;
      await pause(200);
    }
  }
}

async function freePort() {
  const holder = await serve({ root: "dist" });
  holder.close();
  return new URL(holder.url).port;
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const site = await serve({ root: "dist", base: "/2048/" });
    const port = await freePort();
    const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    let session = "";
    const send = async (path, body, method = "POST") => {
      const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      assert.ok(response.ok, value?.message);
      return value;
    };
    t.after(async () => {
      await send("", undefined, "DELETE").catch(() => {});
      child.kill();
      site.close();
    });
    await eventually(() => send("/status", undefined, "GET"));
    const started = await send("/session", { capabilities: { alwaysMatch: capabilities } });
    session = `/session/${started.sessionId}`;
    t.diagnostic(`version ${started.capabilities.browserVersion}`);

    const sees = (selector) => eventually(() => send("/element", { using: "css selector", value: selector }));
    const press = (value) =>
      send("/actions", {
        actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }],
      });
    const merged = '#board[data-moves="1"] .tile[data-value="8"][data-row="0"][data-col="0"]';

    await send("/url", { url: `${site.url}#board=0202000000000000&seed=1` });
    await sees('.tile[data-value="4"]');
    await press(ARROW_LEFT);
    await sees(merged);
    await send("/refresh", {});
    await sees(merged);
    await sees('#score[data-value="8"]');
    await press("c");
    await sees("#board[data-hint]");
    await press("?");
    await sees("dialog[open] table");
  });
}
