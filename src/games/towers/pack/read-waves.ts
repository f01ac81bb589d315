import type { Problems } from 'gridwright/core';
import { type Entry, field, type PackFile, readCatalog, type ValuesOf } from 'gridwright/formats';
import { MOST } from '../rules/level.ts';
import { parseWave } from './parse-wave.ts';
import type { Units } from './read-units.ts';

const MOST_LEVELS = 1000;

const levelSchema = (units: Units) => ({
  kind: 'level',
  most: MOST_LEVELS,
  properties: {
    title: field.text().optional(),
    map: field.custom((name) => name).optional(),
    gold: field.whole({ most: MOST.amount }),
    lives: field.whole({ least: 1, most: MOST.amount }),
    tougher: field.fraction({ above: -1, most: MOST.tougher }).default(0),
    road: field.fraction({ above: 0, most: MOST.road }).default(1),
    wave: field.custom((text) => parseWave(text, units)).repeated(MOST.waves),
  },
});

export type LevelEntry = Entry<ValuesOf<ReturnType<typeof levelSchema>['properties']>>;

/** Reads the levels of `waves.txt`, all but their maps. */
export function readWaves(file: PackFile, units: Units, problems: Problems): LevelEntry[] {
  const levels = readCatalog(file, levelSchema(units), problems);
  for (const level of levels) checkGrowth(level, units, problems);
  return levels;
}

/** `tougher` compounds, so over many waves health can leave the range of numbers. */
function checkGrowth(level: LevelEntry, units: Units, problems: Problems): void {
  const { wave: waves = [], tougher = 0, road = 1 } = level.values;
  // In open mode and in road mode, multiplied in the order that the rules use.
  let growths = [1, road];
  for (const [index, groups] of waves.entries()) {
    const healths = groups.flatMap(({ unit }) =>
      growths.map((growth) => (units.get(unit)?.health ?? 1) * growth),
    );
    if (healths.includes(Infinity) || healths.includes(0)) {
      const [fault, cure] = tougher > 0 ? ['large', 'lower'] : ['small', 'raise'];
      const message = `by wave ${index + 1} health is too ${fault} to count; ${cure} "tougher", or have fewer waves`;
      problems.error(level.placeOf('wave', index), message);
      return;
    }
    growths = growths.map((growth) => growth * (1 + tougher));
  }
}
