import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: process.env.CI ? "list" : "dot",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
    serviceWorkers: "block",
  },
});
