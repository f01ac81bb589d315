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
import {
  hasMissile,
  LAYERS,
  PICKS,
  SHAPES,
  SHOTS,
  type TowerKind,
  usualLayer,
} from '../rules/kinds.ts';
import { MOST } from '../rules/level.ts';
import { upgradeFaults } from '../rules/stages.ts';
import { BLOW, listOf, NONE, SECONDS, SOME_SECONDS, TROOP, ticksOf } from './fields.ts';
import { warnOfIdle, warnOfTimeless } from './idle-lines.ts';

const TURN = field.number({ above: 0, most: MOST.speed });
const STAGES = listOf(foldName);

export const TOWER = {
  kind: 'tower',
  most: MOST.kinds,
  properties: {
    shot: field.oneOf(SHOTS, 'a kind of shot'),
    hits: field.oneOf(LAYERS, 'something that a tower hits').optional(),
    cost: field.whole({ most: MOST.amount }),
    range: field.number({ above: 0, most: MOST.tiles }),
    shape: field.oneOf(SHAPES, 'a shape of range').default('circle'),
    blind: field.number({ most: MOST.tiles }).default(0),
    reload: SOME_SECONDS.default(0),
    speed: field.number({ above: 0, most: MOST.speed }).default(0),
    turn: field
      .custom((text, what) => (foldName(text) === NONE ? 0 : TURN.parse(text, what)))
      .default(6),
    splash: field.number({ most: MOST.tiles }).default(0),
    ...BLOW,
    jumps: field.whole({ most: MOST.few }).default(0),
    leap: field.number({ above: 0, most: MOST.tiles }).default(2),
    fade: field.fraction({ most: 1 }).default(1),
    boost: field.fraction({ most: MOST.tougher }).default(0),
    extend: field.fraction({ most: MOST.tougher }).default(0),
    ...TROOP,
    respawn: SECONDS.default(10),
    target: field.oneOf(PICKS, 'a way to pick a target').default('first'),
    keep: field.yesOrNo().default(false),
    upgrade: field.custom(parseUpgrades).default([]),
  },
};

type TowerValues = ValuesOf<typeof TOWER.properties>;
type Property = keyof TowerValues;

/** The shots that each property means anything to. Those left out mean something to all. */
const USES: readonly [readonly Property[], readonly TowerKind['shot'][]][] = [
  [
    ['turn', 'splash'],
    ['arrow', 'ball'],
  ],
  [
    ['target', 'keep'],
    ['arrow', 'ball', 'bolt'],
  ],
  [
    ['hits', 'blind'],
    ['arrow', 'ball', 'bolt', 'frost'],
  ],
  [['jumps', 'leap', 'fade'], ['bolt']],
  [['soldiers', 'health', 'armour', 'respawn'], ['soldiers']],
  [
    ['reload', 'damage', 'slow', 'cold', 'poison', 'lingers'],
    SHOTS.filter((shot) => shot !== NONE),
  ],
];

/** Reads `towers.txt`. One with an error keeps its name, so that no level is blamed for it. */
export function readTowers(file: PackFile, problems: Problems): Map<string, TowerKind | undefined> {
  const entries = readCatalog(file, TOWER, problems);
  for (const entry of entries) {
    checkShot(entry, problems);
    if (entry.values.shot !== NONE) warnOfTimeless(entry, problems);
  }
  checkUpgrades(entries, problems);
  return new Map(
    entries.map((entry) => [
      entry.key,
      entry.isSound ? toTower(entry.key, entry.values) : undefined,
    ]),
  );
}

function parseUpgrades(text: string, what: string): readonly string[] {
  const stages = STAGES.parse(text, what);
  if (stages.length <= 2) return stages;
  throw new BadValue(`${what} must be one tower, a choice of two, or "none", not ${quote(text)}`);
}

/** Each kind of shot needs some lines and has no use for others. */
function checkShot(tower: CatalogEntry<TowerValues>, problems: Problems): void {
  const { shot, speed, reload, range, blind } = tower.values;
  if (shot === undefined) return;
  const aTower =
    shot === NONE ? 'a tower with no shot' : `${shot === 'arrow' ? 'an' : 'a'} ${shot} tower`;
  const needs = (line: string) =>
    tower.writes('shot') && problems.error(tower.place, `tower ${quote(tower.name)} needs ${line}`);

  if (reload === 0 && shot !== NONE) needs('a "reload" line');
  if (speed === 0 && hasMissile(shot)) needs(`a "speed" line for its ${shot}`);
  if (tower.writes('speed') && !hasMissile(shot)) {
    const message = `${aTower} has no "speed", as nothing flies; to slow enemies, use "slow"`;
    problems.error(tower.placeOf('speed'), message);
  }
  if (blind !== undefined && range !== undefined && blind >= range) {
    problems.error(tower.placeOf('blind'), '"blind" must be less than "range", or it sees nothing');
  }
  for (const [properties, shots] of USES) {
    if (!shots.includes(shot)) warnOfIdle(tower, properties, `on ${aTower}`, problems);
  }
}

function checkUpgrades(towers: readonly CatalogEntry<TowerValues>[], problems: Problems): void {
  const stages = towers.map(({ key, values }) => ({ name: key, upgrades: values.upgrade ?? [] }));
  const faults = upgradeFaults(stages);
  for (const tower of towers) {
    if (tower.key === NONE) {
      problems.error(tower.place, `"${NONE}" means no upgrade; give this tower another name`);
    }
    const hint = tower.writes('upgrade') ? '' : ' It takes its "upgrade" over through "like".';
    for (const { message } of faults.filter((fault) => fault.tower === tower.key)) {
      problems.error(tower.placeOf('upgrade'), message + hint);
    }
  }
}

function toTower(name: string, { upgrade, ...figures }: TowerValues): TowerKind {
  const { shot, hits } = figures;
  return {
    name,
    ...figures,
    hits: hits === undefined || shot === 'soldiers' ? usualLayer(shot) : hits,
    reload: Math.max(1, ticksOf(figures.reload)),
    speed: hasMissile(shot) ? figures.speed : 0,
    cold: ticksOf(figures.cold),
    lingers: ticksOf(figures.lingers),
    soldiers: shot === 'soldiers' ? figures.soldiers : 0,
    respawn: ticksOf(figures.respawn),
    upgrades: upgrade,
  };
}
