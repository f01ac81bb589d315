import type { TowerKind, UnitKind } from '../rules/level.ts';

const TOWER_FOR_SHOT = { arrow: 'archer', ball: 'cannon', frost: 'frost' };
const TINTS = [0xffc9c0, 0xc8d4ff, 0xffe9a8, 0xe9c4ff, 0xbdf5e4, 0xffd0a0];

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

/** Tells a stand-in from its model. The stages of one line, `mage` and `mage-2`, share a tint. */
export function tintOfStandIn(name: string): number {
  const letters = [...name.replace(/[\W\d_]+$/, '')];
  return TINTS[letters.reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS.length];
}
