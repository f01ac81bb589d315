import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], options = {}) => ({
  extends: true as const,
  test: { name, include, ...options },
});

const IN_BROWSER = { expect: { poll: { timeout: 60_000 } } };
const LONG = { ...IN_BROWSER, testTimeout: 1_800_000 };
const KILLING = 'test/long/killing.test.ts';

export default defineConfig({
  ssr: { resolve: { conditions: ['gridwright-source'] } },
  test: {
    // Time-outs only catch hangs: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave a core free, which on a machine of two is half of it.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      project(
        'unit',
        [
          'src/**/*.test.ts',
          'examples/**/*.test.ts',
          'templates/game/grid/**/*.test.ts',
          'test/*.test.ts',
        ],
        // Loading the engine anew for each file would take a third of their time.
        { isolate: false, setupFiles: ['test/restore.fixture.ts'] },
      ),
      project('cli', ['test/cli/*.test.ts']),
      project('browser', ['test/browser/*.test.ts'], IN_BROWSER),
      project('journeys', ['test/journeys/*.test.ts'], IN_BROWSER),
      project('engines', ['test/engines/*.test.ts']),
      project('long', ['test/long/*.test.ts'], { ...LONG, exclude: [KILLING] }),
      // It counts real seconds, so it waits until the others are done.
      project('killing', [KILLING], { ...LONG, sequence: { groupOrder: 1 } }),
    ],
  },
});
