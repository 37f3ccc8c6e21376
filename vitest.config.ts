import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { aliases } from './scripts/aliases.ts';

const isLong = ({ moduleId }: TestSpecification): number =>
  Number(/(processes|real)\.test\.ts$/.test(moduleId));

/** Started last, a long file would leave the other cores idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((one, other) => isLong(other) - isLong(one));
  }
}

export default defineConfig({
  resolve: { alias: aliases },
  // The timeouts only catch a hang: speed is measured by the benchmark.
  test: {
    globalSetup: 'tests/support/absent-ollama.ts',
    maxWorkers: '100%',
    sequence: { sequencer: LongestFirst },
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
