import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], options = {}) => ({
  extends: true as const,
  test: { name, include, ...options },
});

export default defineConfig({
  ssr: { resolve: { conditions: ['gridwright-source'] } },
  test: {
    // Time-outs only catch hangs: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave a core free, which on a machine of two is half of it.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      project('unit', [
        'src/**/*.test.ts',
        'examples/**/*.test.ts',
        'templates/game/grid/**/*.test.ts',
        'test/*.test.ts',
      ]),
      project('cli', ['test/cli/*.test.ts']),
      project('browser', ['test/browser/*.test.ts'], { expect: { poll: { timeout: 60_000 } } }),
      project('engines', ['test/engines/*.test.ts']),
      project('long', ['test/long/*.test.ts'], { testTimeout: 1_800_000 }),
    ],
  },
});
