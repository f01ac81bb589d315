import type { Problems } from 'gridwright/core';
import { type Pack, type PackFile, pictureNamesIn, themeOf, unknownWord } from 'gridwright/formats';
import { withOffspring } from '../rules/broods.ts';
import type { UnitKind } from '../rules/kinds.ts';
import type { Level } from '../rules/level.ts';
import { offersOf } from './arsenal.ts';
import type { DrawnMap } from './drawn-map.ts';
import { findMap } from './find-map.ts';
import type { Landscape } from './landscapes.ts';
import { warnOfDoubts } from './level-doubts.ts';
import { type Look, readLook } from './read-look.ts';
import { readMap } from './read-map.ts';
import { readSpells } from './read-spells.ts';
import { readTerrain } from './read-terrain.ts';
import { readTowers } from './read-towers.ts';
import { readUnits, type Units } from './read-units.ts';
import { figuresOfLevel, type LevelEntry, readWaves } from './read-waves.ts';
import type { LevelTiles } from './tiled-modes.ts';

export interface PackLevel {
  /** The level's name, as it is written. */
  readonly id: string;
  readonly title?: string;
  readonly isBonus?: boolean;
  readonly landscape: Landscape;
  /** The name of its tune, or what the names of its tunes start with. */
  readonly music: string;
  /** Its Tiled map, if the pack's ground is drawn from tiles. */
  readonly tiles?: LevelTiles;
  readonly data: Level;
}

export interface TowersContents {
  readonly levels: readonly PackLevel[];
  readonly look: Look;
}

/**
 * Reads a Towers pack, reporting the faults of all its files to `problems`. The levels are fit to
 * play only if there are no errors.
 */
export async function readPack(
  pack: Pack,
  problems: Problems,
  shipped: readonly Pack[] = [],
): Promise<TowersContents> {
  const read = <T>(name: string, reader: (file: PackFile, problems: Problems) => T) =>
    problems.attempt(() => reader(pack.require(name), problems));
  const towers = read('towers.txt', readTowers) ?? new Map();
  const units: Units = read('units.txt', readUnits) ?? new Map();
  const spells = (pack.find('spells.txt') && read('spells.txt', readSpells)) ?? new Map();
  const entries = read('waves.txt', (file) => readWaves(file, units, problems)) ?? [];
  const isComplete = towers.size > 0 && (spells.size > 0 || !pack.find('spells.txt'));
  const offers = offersOf(entries, { towers, spells, isComplete }, problems);

  // Without the shipped packs there is no telling which tunes there are.
  for (const entry of shipped.length > 0 ? entries : [])
    checkMusic(entry, [pack, ...shipped], problems);

  const style = {
    classes: readTerrain(pack, problems),
    showsTiles: themeOf(pack).ground === 'tiles',
    hasCastle: pictureNamesIn(pack).some((name) => /(?:^|-)castle$/.test(name)),
  };
  const maps = new Map<string, DrawnMap | undefined>();
  const levels: PackLevel[] = [];
  for (const [index, entry] of entries.entries()) {
    // A "map" line with an error leaves it open which file was meant.
    if (!('map' in entry.values)) continue;
    const file = problems.attempt(() => findMap(pack, entry, index + 1));
    if (!file) continue;
    if (!maps.has(file.path)) maps.set(file.path, await readMap(pack, file, style, problems));
    const { map, tiles } = maps.get(file.path) ?? {};
    if (!map || !entry.isSound) continue;

    const { title, bonus: isBonus, landscape, music, wave: waves } = entry.values;
    const data = {
      map: entry.values.open ? map : { ...map, roadOnly: true },
      ...figuresOfLevel(entry.values),
      ...offers[index],
      units: unitsIn(waves, units),
    };
    // After an error, a tower may be missing only for that.
    if (problems.errors === 0) warnOfDoubts(entry, data, problems);
    levels.push({ id: entry.name, title, isBonus, landscape, music, tiles, data });
  }
  const things = [...towers.keys(), ...units.keys(), ...spells.keys()];
  const subjects = { things, levels: entries.map(({ key }) => key) };
  return { levels, look: readLook(pack, shipped, subjects, problems) };
}

function checkMusic(level: LevelEntry, packs: readonly Pack[], problems: Problems): void {
  const { music } = level.values;
  if (music === undefined || !level.writes('music')) return;
  const tunes = packs
    .flatMap((pack) => pack.namesEndingIn('.mml'))
    .map((name) => name.slice(0, -'.mml'.length));
  if (tunes.some((tune) => `${tune}-`.startsWith(`${music}-`))) return;
  problems.warn(
    level.placeOf('music'),
    `this level is silent, as ${unknownWord(music, 'a tune', new Set(tunes))}`,
  );
}

/** A level carries only the units that can appear in it. */
function unitsIn(waves: Level['waves'], units: Units): UnitKind[] {
  const sound = [...units.values()].filter((unit) => unit !== undefined);
  const named = waves.flatMap((groups) => groups.map(({ unit }) => unit));
  const appearing = withOffspring(named, new Map(sound.map((unit) => [unit.name, unit])));
  return sound.filter(({ name }) => appearing.has(name));
}
