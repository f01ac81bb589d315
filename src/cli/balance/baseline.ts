import type { Pairing } from './plan.ts';
import type { Report } from './report.ts';
import { chanceOfMeans, chanceOfRates } from './statistics.ts';

/** The chance that a report with no true change is said to have one, however many rows it has. */
const FALSE_ALARMS = 0.05;

/** A figure that differs from the baseline's. */
export interface Change extends Pairing {
  readonly figure: 'winRate' | 'margin';
  readonly from: number;
  readonly to: number;
  readonly isBeyondNoise: boolean;
}

export interface Comparison {
  /** How many rows both reports have. */
  readonly compared: number;
  readonly changes: readonly Change[];
}

/** Holds each test to its share of the false alarms, as Bonferroni does. */
export function compare(baseline: Report, report: Report): Comparison {
  const keyOf = ({ level, mode, bot }: Pairing) => JSON.stringify([level, mode, bot]);
  const earlier = new Map(baseline.rows.map((row) => [keyOf(row), row]));
  const pairs = report.rows.flatMap((row) => {
    const old = earlier.get(keyOf(row));
    return old && old.runs > 0 && row.runs > 0 ? [{ old, row }] : [];
  });
  const tests = pairs.flatMap(({ old, row }) => [
    { old, row, figure: 'winRate' as const, chance: chanceOfRates(old, row) },
    ...(row.margin === null
      ? []
      : [{ old, row, figure: 'margin' as const, chance: chanceOfMeans(old.margins, row.margins) }]),
  ]);
  const changes = tests.flatMap(({ old, row, figure, chance }) => {
    const [from, to] = [old[figure], row[figure]];
    if (from === null || to === null || from === to) return [];
    const { level, mode, bot } = row;
    return [
      { level, mode, bot, figure, from, to, isBeyondNoise: chance < FALSE_ALARMS / tests.length },
    ];
  });
  return { compared: pairs.length, changes };
}
