import type { SpellKind, TowerKind, UnitKind } from '../rules/kinds.ts';
import { stagesDownFrom } from '../rules/stages.ts';

const TOWERS_FOR_SHOT: Record<TowerKind['shot'], readonly string[]> = {
  arrow: ['archer', 'archer-2', 'archer-3'],
  ball: ['cannon', 'cannon-2', 'cannon-3'],
  frost: ['frost', 'frost-2', 'frost-3'],
  bolt: ['storm', 'storm-2', 'storm-tempest'],
  soldiers: ['barracks', 'barracks-2', 'barracks-knights'],
  none: ['banner', 'banner-2', 'banner-war'],
};
export const SPELL_STAND_INS: Record<SpellKind['effect'], string> = {
  strike: 'spell-strike',
  heal: 'spell-heal',
  soldiers: 'spell-militia',
};
const HUES = [0, 285, 50, 175, 320, 25, 225, 110];

/** The shipped picture for a tower that has none: by its shot, and grander with each stage. */
export function standInForTower(kind: TowerKind, all: readonly TowerKind[]): string {
  const stages = TOWERS_FOR_SHOT[kind.shot];
  return stages[Math.min(stages.length, stagesDownFrom(kind, all).length) - 1];
}

export function standInForUnit({
  size,
  armour,
  speed,
  gait,
  boss,
  heals,
  shield,
}: UnitKind): string {
  const isLarge = size >= 0.38 || (armour > 0 && speed < 1);
  if (gait === 'flying') return isLarge ? 'drake' : 'bat';
  if (boss) return 'giant';
  if (heals > 0) return 'shaman';
  if (shield > 0) return 'warden';
  if (isLarge) return 'troll';
  return speed >= 1.5 ? 'wolf' : 'orc';
}

/** Tells stand-ins from their models and each other. `mage` and `mage-2` are of one colour. */
export function colourOfStandIn(name: string, undrawn: readonly string[]): string | undefined {
  if (!undrawn.includes(name)) return undefined;
  const lineOf = (stage: string) => stage.replace(/[-_ ]?\d+$/, '');
  const index = [...new Set(undrawn.map(lineOf))].indexOf(lineOf(name));
  return `hsl(${HUES[index % HUES.length]} 100% 55%)`;
}
