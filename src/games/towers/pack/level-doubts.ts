import type { Problems } from 'gridwright/core';
import { quote } from 'gridwright/formats';
import { canAffect } from '../rules/kinds.ts';
import { type Level, TILE } from '../rules/level.ts';
import { warnOfIdle } from './idle-lines.ts';
import type { LevelEntry } from './read-waves.ts';

/** A factor or a growth this large is most likely a percentage without its sign. */
const SUSPECT = {
  easy: 10,
  hard: 10,
  road: 50,
  'surge-health': 2,
  'surge-speed': 2,
  'surge-harm': 2,
} as const;

/** Warns of what is allowed in a level, and is hardly what its designer meant. */
export function warnOfDoubts(entry: LevelEntry, level: Level, problems: Problems): void {
  for (const property of Object.keys(SUSPECT) as (keyof typeof SUSPECT)[]) {
    const value = entry.values[property] ?? 0;
    if (!entry.writes(property) || value < SUSPECT[property]) continue;
    problems.warn(
      entry.placeOf(property),
      `"${property}" is ${100 * value}% here; for a percentage, write ${value}%`,
    );
  }
  if (entry.values.open === false && !level.map.rows.some((row) => row.includes(TILE.road))) {
    warnOfIdle(entry, ['open'], 'on a map with no road', problems);
  }

  const name = `level ${quote(entry.name)}`;
  if (level.towers.length === 0) problems.warn(entry.place, `${name} has no tower to build`);
  for (const unit of level.towers.length > 0 ? level.units : []) {
    if (level.towers.some((tower) => canAffect(tower, unit))) continue;
    problems.warn(entry.place, `no tower of ${name} can hit ${quote(unit.name)}`);
  }
}
