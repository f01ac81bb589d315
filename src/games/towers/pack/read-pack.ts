import type { Problems } from 'gridwright/core';
import type { Pack, PackFile } from 'gridwright/formats';
import type { Level, LevelMap } from '../rules/level.ts';
import { findMap } from './find-map.ts';
import { readMap } from './read-map.ts';
import { readTowers } from './read-towers.ts';
import { readUnits, type Units } from './read-units.ts';
import { readWaves } from './read-waves.ts';

export interface PackLevel {
  /** The level's name, as it is written. */
  readonly id: string;
  readonly title?: string;
  readonly data: Level;
}

/**
 * Reads a Towers pack, reporting the faults of all its files to `problems`. The levels are fit to
 * play only if there are no errors.
 */
export async function readPack(pack: Pack, problems: Problems): Promise<{ levels: PackLevel[] }> {
  const read = <T>(name: string, reader: (file: PackFile) => T) =>
    problems.attempt(() => reader(pack.require(name)));
  const towers = read('towers.txt', (file) => readTowers(file, problems)) ?? [];
  const named: Units = read('units.txt', (file) => readUnits(file, problems)) ?? new Map();
  const entries = read('waves.txt', (file) => readWaves(file, named, problems)) ?? [];
  const units = [...named.values()].filter((unit) => unit !== undefined);

  const maps = new Map<string, LevelMap | undefined>();
  const levels: PackLevel[] = [];
  for (const [index, entry] of entries.entries()) {
    // A "map" line with an error leaves it open which file was meant.
    if (!('map' in entry.values)) continue;
    const file = problems.attempt(() => findMap(pack, entry, index + 1));
    if (!file) continue;
    if (!maps.has(file.path)) maps.set(file.path, await readMap(pack, file, problems));
    const map = maps.get(file.path);
    if (!map || !entry.isSound) continue;

    const { title, gold, lives, tougher, road, wave: waves } = entry.values;
    const data = { map, gold, lives, tougher, road, waves, towers, units };
    levels.push({ id: entry.name, title, data });
  }
  return { levels };
}
