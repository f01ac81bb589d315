import * as z from 'zod/mini';
import type { Appraisal, Verdict } from '../../core/index.ts';

const whole = z.number().check(z.gte(0));
/** How often each whole number occurred, as `[number, times]` in rising order. A score may be below 0. */
const counts = z.array(z.tuple([z.number(), whole]));

export const tallySchema = z.object({
  runs: whole,
  wins: whole,
  draws: whole,
  margins: counts,
  /** The stages in which the lost runs ended. */
  losses: counts,
  efforts: z.array(
    z.object({ name: z.string(), count: whole, cost: whole, damage: whole, kills: whole }),
  ),
  deaths: counts,
});

/**
 * Any number of runs, in a size that does not grow with them. It holds only sums of whole numbers,
 * so it is the same in whatever order and groups the runs are added.
 */
export type Tally = z.infer<typeof tallySchema>;
export type Counts = Tally['margins'];

export const NO_RUNS: Tally = {
  runs: 0,
  wins: 0,
  draws: 0,
  margins: [],
  losses: [],
  efforts: [],
  deaths: [],
};

/** Past this a sum could no longer be exact, and would depend on its order. */
const capped = (sum: number) => Math.min(sum, Number.MAX_SAFE_INTEGER);

export function tallyOfRun(outcome: Verdict, appraisal: Appraisal | undefined): Tally {
  const once = (values: readonly number[]) => addCounts(values.map((value) => [value, 1]));
  return {
    runs: 1,
    wins: Number(outcome === 'won'),
    draws: Number(outcome === 'draw'),
    margins: once(appraisal ? [appraisal.margin] : []),
    losses: once(appraisal && outcome === 'lost' ? [appraisal.stage] : []),
    efforts: addEfforts((appraisal?.efforts ?? []).map((effort) => ({ ...effort, count: 1 }))),
    deaths: once(appraisal?.deaths ?? []),
  };
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    runs: a.runs + b.runs,
    wins: a.wins + b.wins,
    draws: a.draws + b.draws,
    margins: addCounts([...a.margins, ...b.margins]),
    losses: addCounts([...a.losses, ...b.losses]),
    efforts: addEfforts([...a.efforts, ...b.efforts]),
    deaths: addCounts([...a.deaths, ...b.deaths]),
  };
}

function addCounts(all: Counts): Counts {
  const sums = new Map<number, number>();
  for (const [value, times] of all) sums.set(value, (sums.get(value) ?? 0) + times);
  return [...sums].sort(([a], [b]) => a - b);
}

function addEfforts(all: Tally['efforts']): Tally['efforts'] {
  const sums = new Map<string, Tally['efforts'][number]>();
  for (const { name, count, cost, damage, kills } of all) {
    const sum = sums.get(name) ?? { count: 0, cost: 0, damage: 0, kills: 0 };
    sums.set(name, {
      name,
      count: sum.count + count,
      cost: capped(sum.cost + cost),
      damage: capped(sum.damage + damage),
      kills: sum.kills + kills,
    });
  }
  return [...sums.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
