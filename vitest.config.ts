import { defineConfig } from 'vitest/config';
import { aliases } from './scripts/aliases.ts';

export default defineConfig({
  resolve: { alias: aliases },
  // The timeouts only catch a hang: speed is measured by the benchmark.
  test: {
    globalSetup: 'tests/support/absent-ollama.ts',
    maxWorkers: '100%',
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
