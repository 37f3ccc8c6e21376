import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  // These only catch a hang: speed is measured by the benchmark.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  // A test that needs a second try has found a race, which players would meet too.
  retries: 0,
  globalSetup: './tests/support/absent-ollama.ts',
  use: { actionTimeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
});
