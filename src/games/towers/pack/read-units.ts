import type { Problems } from 'gridwright/core';
import { field, type PackFile, readCatalog } from 'gridwright/formats';
import { MOST, type UnitKind } from '../rules/level.ts';

const UNIT = {
  kind: 'unit',
  most: MOST.kinds,
  properties: {
    health: field.number({ above: 0, most: MOST.health }),
    speed: field.number({ above: 0, most: MOST.speed }),
    bounty: field.whole({ most: MOST.amount }),
    armour: field.number({ most: MOST.health }).default(0),
    harm: field.whole({ most: MOST.amount }).default(1),
    size: field.number({ most: MOST.tiles }).default(0.3),
  },
};

/** The units by name. One with an error keeps its name, so that no wave is blamed for it. */
export type Units = ReadonlyMap<string, UnitKind | undefined>;

/** Reads `units.txt`. */
export function readUnits(file: PackFile, problems: Problems): Units {
  return new Map(
    readCatalog(file, UNIT, problems).map((entry) => [
      entry.key,
      entry.isSound ? { name: entry.key, ...entry.values } : undefined,
    ]),
  );
}
