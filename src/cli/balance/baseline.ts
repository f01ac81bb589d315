import type { Pairing } from './plan.ts';
import type { Report } from './report.ts';
import { chanceOfMeans, chanceOfRates } from './statistics.ts';

/** The chance that a report with no true change is said to have one, however many rows it has. */
const FALSE_ALARMS = 0.05;

const FIGURES = ['winRate', 'margin', 'lostIn'] as const;

/** A figure that differs from the baseline's. */
interface Change extends Pairing {
  readonly figure: (typeof FIGURES)[number];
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
  const tests = pairs.flatMap(({ old, row }) => {
    const chances = {
      winRate: chanceOfRates(old, row),
      margin: chanceOfMeans(old.margins, row.margins),
      // An endless level is never won, and this is all that there is to say of it.
      lostIn: chanceOfMeans(old.losses, row.losses),
    };
    return FIGURES.flatMap((figure) => {
      const [from, to] = [old[figure], row[figure]];
      return from === null || to === null
        ? []
        : [{ row, figure, from, to, chance: chances[figure] }];
    });
  });
  const changes = tests
    .filter(({ from, to }) => from !== to)
    .map(({ row: { level, mode, bot }, chance, ...change }) => ({
      ...{ level, mode, bot, ...change },
      isBeyondNoise: chance < FALSE_ALARMS / tests.length,
    }));
  return { compared: pairs.length, changes };
}
