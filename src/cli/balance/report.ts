import * as z from 'zod/mini';
import { checked, InputError } from '../../core/index.ts';
import { checkFormat, parseAt } from '../../core/internal.ts';
import { decodeText } from '../../formats/index.ts';
import { parseJson } from '../../formats/internal.ts';
import { readUserFile } from '../files.ts';
import type { Pairing, Shard } from './plan.ts';
import { momentsOf, rateInterval } from './statistics.ts';
import { addTallies, type Tally, tallySchema } from './tally.ts';

const FORMAT = { noun: 'balance report', name: 'gridwright-balance', version: 1 } as const;

const positive = z.int().check(z.gte(1));
const reportSchema = z.object({
  game: z.string(),
  /** A hash of the figures of all the pack's levels. */
  pack: z.string(),
  /** A hash of the levels' figures and of all that was asked for. */
  plan: z.string(),
  shard: z.optional(z.object({ index: positive, of: positive })),
  rows: z.array(z.extend(tallySchema, { level: z.string(), mode: z.string(), bot: z.string() })),
});

export type Row = ReturnType<typeof rowOf>;

export interface Report {
  readonly format: typeof FORMAT.name;
  readonly version: typeof FORMAT.version;
  readonly game: string;
  readonly pack: string;
  readonly plan: string;
  /** Only while it is a part of a report. */
  readonly shard?: Shard;
  readonly rows: readonly Row[];
}

export function reportOf(
  { game, pack, plan }: Pick<Report, 'game' | 'pack' | 'plan'>,
  rows: readonly (Pairing & Tally)[],
  shard?: Shard,
): Report {
  const isPart = shard !== undefined && shard.of > 1;
  return {
    format: FORMAT.name,
    version: FORMAT.version,
    game,
    pack,
    plan,
    ...(isPart && { shard }),
    rows: rows.map(rowOf),
  };
}

/** A tally with the figures that follow from it. */
function rowOf({
  level,
  mode,
  bot,
  runs,
  wins,
  draws,
  margins,
  losses,
  efforts,
  deaths,
}: Pairing & Tally) {
  const rounded = (value: number) =>
    Number.isFinite(value) ? Math.round(value * 1e4) / 1e4 : null;
  const [commonest] = losses.toSorted((a, b) => b[1] - a[1]);
  return {
    level,
    mode,
    bot,
    runs,
    wins,
    draws,
    winRate: rounded(wins / runs),
    interval: rateInterval(wins, runs).map((bound) => rounded(bound) ?? 0),
    margin: rounded(momentsOf(margins).mean),
    goesWrongAt: commonest?.[0] ?? null,
    lostIn: rounded(momentsOf(losses).mean),
    margins,
    losses,
    efforts: efforts.map(({ name, count, cost, damage, kills }) => ({
      name,
      count,
      cost,
      damage,
      kills,
      damagePerCost: rounded(damage / cost),
    })),
    deaths,
  };
}

export function readReport(file: string): Report {
  const stored = parseJson(decodeText(readUserFile(file).bytes, file), file);
  const input = checkFormat(FORMAT, stored, file);
  return parseAt({ file }, 'the balance report is damaged', () => {
    const { shard, rows, ...origin } = checked(reportSchema, input);
    if (
      rows.some(({ runs, wins, draws }) => !Number.isInteger(runs + wins) || wins + draws > runs)
    ) {
      throw new Error('a row has more wins than runs');
    }
    return reportOf(origin, rows, shard);
  });
}

/** Joins the shards of one plan, each given once, into the report that one process would have made. */
export function mergeShards(files: readonly string[]): Report {
  const parts = files.map(readReport);
  const [first] = parts;
  const of = first.shard?.of ?? 1;
  const seen = new Map<number, string>();
  parts.forEach(({ plan, shard = { index: 1, of: 1 }, rows }, at) => {
    const refuse = (message: string) => InputError.at({ file: files[at] }, message);
    if (plan !== first.plan || rows.length !== first.rows.length) {
      throw refuse(`this is of another pack, or other options, than ${files[0]}`);
    }
    if (shard.of !== of || shard.index > of)
      throw refuse(`this is shard ${shard.index}/${shard.of}, and ${files[0]} is one of ${of}`);
    if (seen.has(shard.index))
      throw refuse(`this is shard ${shard.index}/${of}, as ${seen.get(shard.index)} is`);
    seen.set(shard.index, files[at]);
  });
  for (let index = 1; index <= of; index++) {
    if (!seen.has(index))
      throw InputError.at({ file: files[0] }, `shard ${index}/${of} is not among the files`);
  }
  const rows = first.rows.map((row, at) => ({
    ...row,
    ...parts.map(({ rows }): Tally => rows[at]).reduce(addTallies),
  }));
  return reportOf(first, rows);
}
