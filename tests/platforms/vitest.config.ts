import { defineConfig } from 'vitest/config';
import { aliases } from '../../scripts/aliases.ts';

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    include: ['tests/platforms/*.check.ts'],
    globalSetup: 'tests/support/absent-ollama.ts',
    testTimeout: 600_000,
    reporters: 'verbose',
  },
});
