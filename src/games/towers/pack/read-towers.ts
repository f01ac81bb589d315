import type { Problems } from 'gridwright/core';
import {
  type Entry,
  field,
  type PackFile,
  quote,
  readCatalog,
  type ValuesOf,
} from 'gridwright/formats';
import { MOST, TICKS_PER_SECOND, type TowerKind } from '../rules/level.ts';
import { upgradeFaults } from '../rules/stages.ts';

const NO_UPGRADE = 'none';

const TOWER = {
  kind: 'tower',
  most: MOST.kinds,
  properties: {
    shot: field.oneOf(['arrow', 'ball', 'frost'], 'a kind of shot'),
    cost: field.whole({ most: MOST.amount }),
    damage: field.number({ most: MOST.health }).default(0),
    range: field.number({ above: 0, most: MOST.tiles }),
    reload: field.number({ above: 0, most: MOST.seconds }),
    speed: field.number({ above: 0, most: MOST.speed }).default(0),
    turn: field.number({ above: 0, most: MOST.speed }).default(6),
    splash: field.number({ most: MOST.tiles }).default(0),
    slow: field.fraction({ most: 1 }).default(1),
    cold: field.number({ most: MOST.seconds }).default(0),
    upgrade: field.name().default(NO_UPGRADE),
  },
};

type TowerValues = ValuesOf<typeof TOWER.properties>;

/** Reads `towers.txt`. */
export function readTowers(file: PackFile, problems: Problems): TowerKind[] {
  const entries = readCatalog(file, TOWER, problems);
  for (const entry of entries) {
    checkShot(entry, problems);
    checkChill(entry, problems);
  }
  checkUpgrades(entries, problems);
  return entries.flatMap((entry) => (entry.isSound ? [toTower(entry.key, entry.values)] : []));
}

/** Frost pulses where it stands, so it has no shot to fly, to aim or to land. */
function checkShot(tower: Entry<TowerValues>, problems: Problems): void {
  const { shot, speed } = tower.values;
  if (shot === 'frost') {
    if (tower.writes('speed')) {
      const message = 'a frost tower has no "speed", as nothing flies; to slow enemies, use "slow"';
      problems.error(tower.placeOf('speed'), message);
    }
    for (const idle of ['turn', 'splash'] as const) {
      if (tower.writes(idle)) {
        problems.warn(tower.placeOf(idle), `"${idle}" does nothing on a frost tower`);
      }
    }
  } else if (shot !== undefined && speed === 0 && tower.writes('shot')) {
    problems.error(tower.place, `tower ${quote(tower.name)} needs a "speed" line for its ${shot}`);
  }
}

function checkChill(tower: Entry<TowerValues>, problems: Problems): void {
  const { slow, cold } = tower.values;
  if (tower.isSound && tower.writes('slow') && slow !== 1 && cold === 0) {
    problems.warn(
      tower.placeOf('slow'),
      '"slow" does nothing without "cold", the seconds that it lasts',
    );
  }
}

function checkUpgrades(towers: readonly Entry<TowerValues>[], problems: Problems): void {
  const stages = towers.map(({ key, values }) => ({ name: key, upgrades: upgradesOf(values) }));
  const faults = upgradeFaults(stages);
  for (const tower of towers) {
    if (tower.key === NO_UPGRADE) {
      problems.error(tower.place, `"${NO_UPGRADE}" means no upgrade; give this tower another name`);
    }
    const hint = tower.writes('upgrade') ? '' : ' It takes its "upgrade" over through "like".';
    for (const { message } of faults.filter((fault) => fault.tower === tower.key)) {
      problems.error(tower.placeOf('upgrade'), message + hint);
    }
  }
}

function upgradesOf({ upgrade = NO_UPGRADE }: Partial<TowerValues>): string[] {
  return upgrade === NO_UPGRADE ? [] : [upgrade];
}

function toTower(name: string, values: TowerValues): TowerKind {
  const { upgrade, ...figures } = values;
  return {
    name,
    ...figures,
    reload: Math.max(1, Math.round(figures.reload * TICKS_PER_SECOND)),
    speed: figures.shot === 'frost' ? 0 : figures.speed,
    cold: Math.round(figures.cold * TICKS_PER_SECOND),
    upgrades: upgradesOf({ upgrade }),
  };
}
