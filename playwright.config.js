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
  // Only the offline tests let the service worker in, so that the others see every request.
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 760, height: 720 } },
});
