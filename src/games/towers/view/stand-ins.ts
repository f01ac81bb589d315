import type { TowerKind, UnitKind } from '../rules/level.ts';

const TOWER_FOR_SHOT = { arrow: 'archer', ball: 'cannon', frost: 'frost' };
const HUES = [0, 285, 50, 175, 320, 25, 225, 110];

/** The shipped picture for a tower that has none: by its shot, and grander with each stage. */
export function standInForTower(kind: TowerKind, all: readonly TowerKind[]): string {
  const stageBefore = (stage?: TowerKind) =>
    stage && all.find(({ upgrades }) => upgrades.includes(stage.name));
  const before = stageBefore(kind);
  return TOWER_FOR_SHOT[kind.shot] + (stageBefore(before) ? '-3' : before ? '-2' : '');
}

export function standInForUnit({ size, armour, speed }: UnitKind): string {
  if (size >= 0.38 || (armour > 0 && speed < 1)) return 'troll';
  return speed >= 1.5 ? 'wolf' : 'orc';
}

/** Tells stand-ins from their models and each other. `mage` and `mage-2` are of one colour. */
export function colourOfStandIn(name: string, all: readonly string[]): string {
  const lineOf = (stage: string) => stage.replace(/[-_ ]?\d+$/, '');
  const index = [...new Set(all.map(lineOf))].indexOf(lineOf(name));
  return `hsl(${HUES[index % HUES.length]} 100% 55%)`;
}
