import { withOffspring } from '../rules/broods.ts';
import type { Level } from '../rules/level.ts';
import { firstStages } from '../rules/stages.ts';

/** A tower, spell or unit that a level is the first to have. */
export interface Novelty {
  readonly sort: 'towers' | 'spells' | 'units';
  readonly name: string;
  /** An index into the level's kinds of that sort. */
  readonly kind: number;
  /** It is news once this many waves have started. */
  readonly wave: number;
}

/** In the order that they are news. In a first level all towers are, and take turns. */
export function noveltiesOf(level: Level, earlier: readonly Level[]): Novelty[] {
  const isNew = (sort: Novelty['sort'], name: string) =>
    !earlier.some((other) => other[sort].some((kind) => kind.name === name));
  const novelty = (sort: Novelty['sort'], name: string, wave: number): Novelty => ({
    sort,
    name,
    kind: level[sort].findIndex((kind) => kind.name === name),
    wave,
  });
  const units = new Map(level.units.map((unit) => [unit.name, unit]));
  const firstWaveOf = (name: string) =>
    level.waves.findIndex((groups) =>
      withOffspring(
        groups.map(({ unit }) => unit),
        units,
      ).has(name),
    );

  const arms = [
    ...firstStages(level.towers).map(({ name }) => novelty('towers', name, 0)),
    ...level.spells.map(({ name }) => novelty('spells', name, 0)),
  ].filter(({ sort, name }) => isNew(sort, name));
  return [
    ...arms.map((arm, turn) => (earlier.length > 0 ? arm : { ...arm, wave: 2 * turn })),
    ...level.units
      .filter(({ name }) => isNew('units', name))
      .map(({ name }) => novelty('units', name, firstWaveOf(name))),
  ].sort((a, b) => a.wave - b.wave);
}
