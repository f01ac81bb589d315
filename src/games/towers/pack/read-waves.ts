import type { Problems } from 'gridwright/core';
import {
  type CatalogEntry,
  field,
  foldName,
  type PackFile,
  readCatalog,
  type ValuesOf,
} from 'gridwright/formats';
import { type Level, MOST } from '../rules/level.ts';
import { INTERVAL, listOf, SECONDS, tickPartsOf, ticksOf } from './fields.ts';
import { warnOfIdle } from './idle-lines.ts';
import { LANDSCAPES } from './landscapes.ts';
import { parseWave } from './parse-wave.ts';
import type { Units } from './read-units.ts';

const MOST_LEVELS = 1000;
const FACTOR = field.fraction({ above: 0, most: MOST.road });
const SURGE = field.fraction({ most: MOST.tougher });

export const levelSchema = (units: Units) => ({
  kind: 'level',
  most: MOST_LEVELS,
  properties: {
    title: field.text().optional(),
    map: field.custom((name) => name).optional(),
    landscape: field.oneOf(LANDSCAPES, 'a landscape').default('meadow'),
    music: field.name().default('march'),
    bonus: field.yesOrNo().default(false),
    unlocks: listOf(foldName),
    without: listOf(foldName),
    gold: field.whole({ most: MOST.amount }),
    lives: field.whole({ least: 1, most: MOST.amount }),
    tougher: field.fraction({ above: -1, most: MOST.tougher }).default(0),
    road: FACTOR.default(1),
    open: field.yesOrNo().default(true),
    easy: FACTOR.default(0.7),
    hard: FACTOR.default(1.25),
    crowding: field.yesOrNo().default(false),
    selling: field.yesOrNo().default(true),
    sale: SECONDS.default(0),
    calling: field.yesOrNo().default(true),
    siege: SECONDS.default(0),
    rounds: field.yesOrNo().default(false),
    endless: field.yesOrNo().default(false),
    repeat: field.whole({ least: 1, most: MOST.waves }).default(4),
    more: field.whole({ most: MOST.enemiesInWave }).default(0),
    sturdier: field.number({ most: MOST.health }).default(0),
    sooner: INTERVAL.default(0),
    'sooner-every': field.whole({ least: 1, most: MOST.waves }).default(1),
    soonest: INTERVAL.default(0.1),
    'surge-after': field.whole({ most: MOST.waves }).optional(),
    'surge-health': SURGE.default(0.05),
    'surge-speed': SURGE.default(0),
    'surge-harm': SURGE.default(0),
    wave: field.custom((text) => parseWave(text, units)).repeated(MOST.waves),
  },
});

type LevelValues = ValuesOf<ReturnType<typeof levelSchema>['properties']>;
export type LevelEntry = CatalogEntry<LevelValues>;

/** Reads the levels of `waves.txt`, all but their maps. */
export function readWaves(file: PackFile, units: Units, problems: Problems): LevelEntry[] {
  const levels = readCatalog(file, levelSchema(units), problems);
  for (const level of levels) {
    checkGrowth(level, units, problems);
    if (level.values.selling === false) warnOfIdle(level, ['sale'], 'with "selling no"', problems);
  }
  return levels;
}

/** What the rules take from a level's own lines. */
export function figuresOfLevel(
  values: LevelValues,
): Omit<Level, 'map' | 'towers' | 'units' | 'spells'> {
  const { gold, lives, tougher, road, easy, hard, crowding, selling, calling, rounds, endless } =
    values;
  const { wave: waves, repeat, more, sturdier } = values;
  const surge = {
    after: values['surge-after'] ?? waves.length,
    health: values['surge-health'],
    speed: values['surge-speed'],
    harm: values['surge-harm'],
  };
  const growth = {
    repeat,
    more,
    sturdier,
    sooner: tickPartsOf(values.sooner),
    every: values['sooner-every'],
    soonest: tickPartsOf(values.soonest),
    surge,
  };
  const [sale, siege] = [ticksOf(values.sale), ticksOf(values.siege)];
  return {
    gold,
    lives,
    tougher,
    road,
    easy,
    hard,
    crowding,
    selling,
    sale,
    calling,
    siege,
    rounds,
    endless,
    growth,
    waves,
  };
}

/** `tougher` compounds, so over many waves health can leave the range of numbers. */
function checkGrowth(level: LevelEntry, units: Units, problems: Problems): void {
  const { wave: waves = [], tougher = 0, road = 1, easy = 1, hard = 1 } = level.values;
  // In each mode and at each difficulty, multiplied in the order that the rules use.
  let growths = [1, road].flatMap((mode) => [easy, 1, hard].map((difficulty) => mode * difficulty));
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
