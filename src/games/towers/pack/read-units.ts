import type { Problems } from 'gridwright/core';
import {
  BadValue,
  type CatalogEntry,
  field,
  foldName,
  type PackFile,
  quote,
  readCatalog,
  type ValuesOf,
} from 'gridwright/formats';
import { broodFaults } from '../rules/broods.ts';
import { type Brood, GAITS, IMMUNITIES, type UnitKind } from '../rules/kinds.ts';
import { MOST } from '../rules/level.ts';
import { listOf, NONE, SECONDS, SOME_SECONDS, ticksOf, wordsOf } from './fields.ts';
import { warnOfIdle } from './idle-lines.ts';

const BROOD_SIZE = field.whole({ least: 1, most: MOST.brood });

export const UNIT = {
  kind: 'unit',
  most: MOST.kinds,
  properties: {
    health: field.number({ above: 0, most: MOST.health }),
    speed: field.number({ above: 0, most: MOST.speed }),
    bounty: field.whole({ most: MOST.amount }),
    armour: field.number({ most: MOST.health }).default(0),
    harm: field.whole({ most: MOST.amount }).default(1),
    size: field.number({ most: MOST.tiles }).default(0.3),
    gait: field.oneOf(GAITS, 'a gait').default('road'),
    attack: field.number({ most: MOST.health }).default(6),
    shield: field.whole({ most: MOST.shield }).default(0),
    immune: listOf(field.oneOf(IMMUNITIES, 'an immunity').parse),
    boss: field.yesOrNo().default(false),
    splits: field.custom(parseBrood).optional(),
    heals: field.fraction({ most: 1 }).default(0),
    dazes: SECONDS.default(0),
    summons: field.custom(parseBrood).optional(),
    every: SOME_SECONDS.default(2),
    reach: field.number({ above: 0, most: MOST.tiles }).default(2),
  },
};

type UnitValues = ValuesOf<typeof UNIT.properties>;

/** The units by name. One with an error keeps its name, so that no wave is blamed for it. */
export type Units = ReadonlyMap<string, UnitKind | undefined>;

/** Reads `units.txt`. */
export function readUnits(file: PackFile, problems: Problems): Units {
  const entries = readCatalog(file, UNIT, problems);
  checkBroods(entries, problems);
  for (const entry of entries) checkPowers(entry, problems);
  return new Map(
    entries.map((entry) => [
      entry.key,
      entry.isSound ? toUnit(entry.key, entry.values) : undefined,
    ]),
  );
}

function parseBrood(text: string, what: string): Brood | undefined {
  if (foldName(text) === NONE) return undefined;
  const [unit, count, ...rest] = wordsOf(text);
  if (count === undefined || rest.length > 0) {
    throw new BadValue(
      `${what} must be a unit and a count, such as "wolf 3", or "none", not ${quote(text)}`,
    );
  }
  return { unit: foldName(unit), count: BROOD_SIZE.parse(count, `the count of ${quote(unit)}`) };
}

function checkBroods(units: readonly CatalogEntry<UnitValues>[], problems: Problems): void {
  const faults = broodFaults(units.map(({ key, values }) => ({ ...values, name: key })));
  for (const unit of units) {
    for (const { bond, message } of faults.filter((fault) => fault.unit === unit.key)) {
      const hint = unit.writes(bond) ? '' : ` It takes its "${bond}" over through "like".`;
      problems.error(unit.placeOf(bond), message + hint);
    }
  }
}

function checkPowers(unit: CatalogEntry<UnitValues>, problems: Problems): void {
  if (!unit.isSound || unit.values.heals > 0 || unit.values.dazes > 0) return;
  warnOfIdle(unit, ['reach'], 'without "heals" or "dazes"', problems);
  if (unit.values.summons) return;
  warnOfIdle(unit, ['every'], 'without "heals", "dazes" or "summons"', problems);
}

function toUnit(name: string, { splits, summons, ...figures }: UnitValues): UnitKind {
  return {
    name,
    ...figures,
    every: ticksOf(figures.every),
    dazes: ticksOf(figures.dazes),
    ...(splits && { splits }),
    ...(summons && { summons }),
  };
}
