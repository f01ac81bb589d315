import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const GAMES = 100;
const WORKER = fileURLToPath(new URL('./duel-worker.fixture.ts', import.meta.url));

/**
 * How one bot fares against another over 100 games, in which they take turns to begin. The games
 * run on every core, and outside the test runner, whose modules make a search much slower.
 */
export async function duel(game, level, bot, other) {
  const jobs = Math.min(availableParallelism(), GAMES);
  const shares = Array.from({ length: jobs }, async (_, job) => {
    const seeds = Array.from({ length: GAMES }, (_, at) => at + 1).filter(
      (seed) => seed % jobs === job,
    );
    const task = JSON.stringify({ game, level, bot, other, seeds });
    const node = ['--import', 'tsx', '--conditions', 'gridwright-source', WORKER, task];
    return JSON.parse((await promisify(execFile)(process.execPath, node)).stdout);
  });
  const verdicts = (await Promise.all(shares)).flat();
  const count = (wanted) => verdicts.filter((each) => each === wanted).length;
  return { won: count('won'), draw: count('draw'), lost: count('lost') };
}
