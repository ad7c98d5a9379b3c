// A small WebDriver client, for the browsers that Playwright cannot drive here.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { serve } from "../../scripts/site/server.js";

const KEYS = { ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015", Escape: "\uE00C" };

/** Tries again until `attempt` stops throwing, for up to 30 seconds. */
export async function eventually(attempt) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}

export async function freePort() {
  const holder = await serve({ root: "dist" });
  holder.close();
  return new URL(holder.url).port;
}

/** Runs in the page: the element in view with this text, or with `isName` this accessible name. */
function findShown(selector, text, isName) {
  const words = (element) => element.textContent.trim();
  const matches = (element) =>
    isName ? (element.getAttribute("aria-label") ?? words(element)) === text : words(element).includes(text);
  const isShown = (element) =>
    element.getClientRects().length > 0 && (!isName || !document.querySelector(":modal") || element.closest(":modal"));
  return [...document.querySelectorAll(selector)].find((element) => matches(element) && isShown(element)) ?? null;
}

export class Browser {
  #session = "";

  /** Call `quit` afterwards, even if this fails. */
  async start({ driver, capabilities }) {
    this.port = await freePort();
    this.driver = spawn(driver, [`--port=${this.port}`], { stdio: "ignore" });
    await eventually(() => this.#send("/status", undefined, "GET"));
    const started = await this.#send("/session", { capabilities: { alwaysMatch: capabilities } });
    this.#session = `/session/${started.sessionId}`;
    this.version = started.capabilities.browserVersion;
    await this.#send("/window/rect", { width: 900, height: 860 });
  }

  async quit() {
    await this.#send("", undefined, "DELETE").catch(() => {});
    this.driver?.kill();
  }

  async #send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${this.port}${this.#session}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  visit(url) {
    return this.#send("/url", { url });
  }

  /** Runs a function in the page. */
  run(script, ...args) {
    return this.#send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits until a function in the page returns something true, and returns that. */
  until(script, ...args) {
    return eventually(async () => (await this.run(script, ...args)) || assert.fail(`Never true: ${script} ${args}`));
  }

  /** Waits for an element in view that holds this text. */
  sees(selector, text = "") {
    return eventually(async () => assert.ok(await this.run(findShown, selector, text), `No ${selector} "${text}"`));
  }

  /** Presses buttons in turn, by accessible name. */
  async click(...names) {
    for (const name of names) {
      await eventually(async () => {
        const button = await this.run(findShown, "button, label", name, true);
        assert.ok(button, `No button is called ${name}`);
        await this.#send(`/element/${Object.values(button)[0]}/click`, {});
      });
    }
  }

  async press(...keys) {
    const actions = keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
    await this.#send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** A PNG, once the animations that end have ended. */
  async screenshot() {
    await this.until(() =>
      document.getAnimations().every((it) => it.playState !== "running" || it.effect.getTiming().iterations > 9),
    );
    // WebKit takes the picture from the last frame that it painted.
    await this.run(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
    return Buffer.from(await this.#send("/screenshot", undefined, "GET"), "base64");
  }
}
