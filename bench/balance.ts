// The built command on a long run: two threads against one, and the memory of ten and forty times the runs.
import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { type Benchmark, compare, median } from './harness.ts';

const ROUNDS = 5;
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(process.resourceUsage().maxRSS));`;

function balance(bot: string, runs: number, jobs: number) {
  const options = [
    '--level',
    '1',
    '--mode',
    'road',
    '--bot',
    bot,
    '--runs',
    `${runs}`,
    '--jobs',
    `${jobs}`,
  ];
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, 'dist/cli/main.js', 'balance', 'towers', ...options, '--json'],
    { encoding: 'utf8' },
  );
  assert.equal(status, 0, stderr);
  assert.equal(JSON.parse(stdout).rows[0].runs, runs);
  return { stdout, milliseconds: performance.now() - began, megabytes: Number(stderr) / 1024 };
}

export const run: Benchmark = async () => {
  execSync('npm run build', { stdio: 'ignore' });
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [two, one] = [2, 1].map((jobs) => balance('plain', 1000, jobs));
    assert.equal(two.stdout, one.stdout);
    return { two, one };
  });
  const time = (side: 'two' | 'one') => median(rounds.map((round) => round[side].milliseconds));
  const memory = (runs: number) => balance('idle', runs, 2).megabytes;
  const few = median(rounds.map(() => memory(200)));
  return [
    compare('1,000 battles on two threads', {
      ours: time('two'),
      peer: time('one'),
      peerName: 'one thread',
    }),
    ...[2000, 8000].map((runs) =>
      compare(`peak memory of ${runs.toLocaleString('en')} runs`, {
        ours: memory(runs),
        peer: few,
        peerName: '200 runs',
        unit: 'MB',
      }),
    ),
  ];
};
