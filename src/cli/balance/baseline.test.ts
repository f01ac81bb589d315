import { expect, it } from 'vitest';
import { compare } from './baseline.ts';
import { reportOf } from './report.ts';
import { addTallies, tallyOfRun } from './tally.ts';

/** Park and Miller's generator, from 0 to 1. */
function seeded(seed) {
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
}

/** Rows whose chances of a win run from 0 to 1. Most wins are clean, as a bot's are. */
function madeUpReport(random, rows, runs, handicap = 0) {
  const runOf = (chance) => {
    const isWon = random() < chance;
    const margin = isWon ? 20 - Math.floor(19 * random() * random() * random()) : 0;
    const stage = 1 + Math.floor(10 * random());
    return tallyOfRun(isWon ? 'won' : 'lost', { margin, stage, efforts: [], deaths: [] });
  };
  const tallies = Array.from({ length: rows }, (_, row) => ({
    ...{ level: `${row}`, mode: 'road', bot: 'plain' },
    ...Array.from({ length: runs }, () =>
      runOf((row + 1) / rows - (row === rows - 1 ? handicap : 0)),
    ).reduce(addTallies),
  }));
  return reportOf({ game: 'towers', pack: '', plan: '' }, tallies);
}

function shareOfAlarms(rows, runs, handicap) {
  const random = seeded(7);
  const trials = Array.from({ length: 200 }, () =>
    compare(madeUpReport(random, rows, runs), madeUpReport(random, rows, runs, handicap)),
  );
  const alarms = trials.filter(({ changes }) => changes.some((change) => change.isBeyondNoise));
  return alarms.length / trials.length;
}

it.each([
  [2, 10],
  [2, 100],
  [60, 10],
])('raises a false alarm on at most 5% of reports with %i rows of %i runs', (rows, runs) => {
  expect(shareOfAlarms(rows, runs, 0)).toBeLessThanOrEqual(0.05);
});

it('notices that one row in ten has fallen from all won to 60%, in 50 runs', () => {
  expect(shareOfAlarms(10, 50, 0.4)).toBeGreaterThan(0.95);
});
