// Measures Gridwright against its peers: npm run bench -- [NAME] [--json] [--data DIR]
import { existsSync } from 'node:fs';
import { Argument, Command } from 'commander';
import type { Benchmark } from './harness.ts';
import { formatTable } from './table.ts';

interface Entry {
  readonly load: () => Promise<{ run: Benchmark }>;
  readonly needsData?: boolean;
  /** It is run only when it is named. */
  readonly isOnRequest?: boolean;
}

const solving = (columns: number, rows: number): Entry => ({
  load: async () => ({ run: (await import('./dots.ts')).once({ columns, rows }) }),
  needsData: true,
  isOnRequest: true,
});

/** Loaded only when run, so that one benchmark never pays for another's peers. */
const BENCHMARKS: Record<string, Entry> = {
  field: { load: () => import('./field.ts'), needsData: true },
  path: { load: () => import('./path.ts'), needsData: true },
  placement: { load: () => import('./placement.ts') },
  collision: { load: () => import('./collision.ts') },
  swarm: { load: () => import('./swarm.ts') },
  battle: { load: () => import('./battle.ts') },
  seek: { load: () => import('./seek.ts') },
  sprites: { load: () => import('./sprites.ts') },
  balance: { load: () => import('./balance.ts') },
  turn: { load: () => import('./turn.ts') },
  mcts: { load: () => import('./mcts.ts') },
  perft: { load: () => import('./perft.ts') },
  checkers: { load: () => import('./checkers.ts') },
  dots: { load: () => import('./dots.ts'), needsData: true },
  'dots-5x3': solving(5, 3),
  'dots-4x4': solving(4, 4),
  load: { load: () => import('./load.ts') },
  tiles: { load: () => import('./tiles.ts') },
  growth: { load: () => import('./growth.ts') },
};

const command = new Command('npm run bench --')
  .addArgument(
    new Argument('[name]', 'the one to run (default: all but the large boards of Dots)').choices(
      Object.keys(BENCHMARKS),
    ),
  )
  .option('--json', 'print {name, rows}, or a list of those when all are run')
  .requiredOption('--data <dir>', 'the folder of public test files')
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const [only] = command.args;
const { json, data } = command.opts<{ json?: boolean; data: string }>();
const names = only
  ? [only]
  : Object.keys(BENCHMARKS).filter((name) => !BENCHMARKS[name].isOnRequest);

if (names.some((name) => BENCHMARKS[name].needsData) && !existsSync(data)) {
  command.error(`error: there is no folder ${data}; name the public test files with --data`);
}

const reports = [];
for (const name of names) {
  const { run } = await BENCHMARKS[name].load();
  const rows = await run(data);
  reports.push({ name, rows });
  if (!json) console.log(`${formatTable(name, rows)}\n`);
}
if (json) console.log(JSON.stringify(only ? reports[0] : reports));
