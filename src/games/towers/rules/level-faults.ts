import { broodFaults, lineage } from './broods.ts';
import { hasMissile } from './kinds.ts';
import { type Level, MOST, TILE } from './level.ts';
import { mapFaults } from './map-faults.ts';
import { upgradeFaults } from './stages.ts';

/** What is wrong between the parts of a level. Each check relies on those before it having passed. */
export function* levelFaults({ map, waves, towers, units, spells }: Level): Generator<string> {
  if (map.rows.some((row) => row.length !== map.rows[0].length)) {
    yield "the map's rows are not equally long";
  }
  for (const [x, y] of map.lairs) {
    if (map.rows[y]?.[x] !== TILE.lair) yield `the map has no lair at (${x}, ${y})`;
  }
  for (const { message } of [...mapFaults(map), ...upgradeFaults(towers), ...broodFaults(units)])
    yield message;

  for (const kinds of [towers, units, spells]) {
    if (new Set(kinds.map(({ name }) => name)).size < kinds.length) yield 'a name is used twice';
  }
  for (const { name, shot, speed } of towers) {
    if (hasMissile(shot) && speed === 0) yield `the shot of "${name}" has no speed`;
  }
  for (const { name, soldiers, health } of [...towers, ...spells]) {
    if (soldiers > 0 && health === 0) yield `the soldiers of "${name}" have no health`;
  }
  const named = new Map(units.map((unit) => [unit.name, unit]));
  for (const groups of waves) {
    for (const { unit } of groups) if (!named.has(unit)) yield `"${unit}" is not a unit`;
    if (
      groups.reduce((sum, { unit, count }) => sum + count * lineage(unit, named), 0) >
      MOST.enemiesInWave
    ) {
      yield 'a wave may have 1,000,000 enemies at most';
    }
  }
}
