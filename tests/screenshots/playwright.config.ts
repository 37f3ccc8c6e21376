import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  timeout: 1_800_000,
  globalSetup: '../support/absent-ollama.ts',
});
