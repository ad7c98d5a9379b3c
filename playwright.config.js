import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/site/browser.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    // The whole browser builds a window for each test, which takes four times the shell's work.
    launchOptions: { ...launchOptions, executablePath: process.env.CHROMIUM_SHELL ?? launchOptions.executablePath },
    // Only the offline tests let the service worker in, so that the others see every request.
    serviceWorkers: "block",
    viewport: { width: 760, height: 720 },
  },
});
