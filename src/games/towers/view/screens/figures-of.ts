import type { IconName } from 'gridwright/ui';
import type { Phrase } from '../../phrases.ts';
import { speedOf } from '../../rules/appear.ts';
import type { Battle } from '../../rules/battle.ts';
import { harmOf } from '../../rules/harm.ts';
import type { Blow, SpellKind, TowerKind } from '../../rules/kinds.ts';
import { TICKS_PER_SECOND } from '../../rules/level.ts';

type Unit = 'number' | 'time' | 'percent';
type NameOf<Message> = Message extends `figure.${infer Name}` ? Name : never;

/** One figure of a thing. It is left out while its value is 0. */
export type Figure = readonly [name: NameOf<Phrase>, icon: IconName, value: number, unit?: Unit];

export function figuresOfTower(kind: TowerKind): Figure[] {
  const fights = kind.shot !== 'none';
  return [
    ['soldiers', 'people', kind.soldiers],
    ['damage', 'sword', fights ? Math.max(1, kind.damage) : 0],
    ['boost', 'sword', kind.boost, 'percent'],
    ['extend', 'eye', kind.extend, 'percent'],
    ['health', 'heart', kind.soldiers && kind.health],
    ['range', 'range', kind.range],
    ['reload', 'clock', fights ? kind.reload / TICKS_PER_SECOND : 0, 'time'],
    ['jumps', 'bolt', kind.shot === 'bolt' ? kind.jumps : 0],
    ...aftermathOf(kind),
    ['splash', 'blast', kind.splash],
    ['armour', 'shield', kind.soldiers && kind.armour],
  ];
}

/** `power` is what a strike's damage is multiplied by just now. */
export function figuresOfSpell(kind: SpellKind, power: number): Figure[] {
  const { effect, soldiers } = kind;
  return [
    ['soldiers', 'people', soldiers],
    [
      'damage',
      'sword',
      effect === 'strike' ? Math.round(kind.damage * power) : soldiers && kind.damage,
    ],
    ['health', 'heart', soldiers && kind.health],
    ['heals', 'heart', effect === 'heal' ? kind.lives : 0],
    ['splash', 'blast', effect === 'strike' ? kind.radius : 0],
    ...(effect === 'heal' ? [] : aftermathOf(kind)),
    ['recharge', 'clock', kind.recharge / TICKS_PER_SECOND, 'time'],
  ];
}

/** The figures of a unit in one wave, but for its health. */
export function figuresOfUnit(battle: Battle, unit: number, wave: number): Figure[] {
  const { bounty, attack } = battle.level.units[unit];
  return [
    ['speed', 'fast', speedOf(battle, unit, wave)],
    ['harm', 'heart', harmOf(battle, unit, wave)],
    ['attack', 'sword', battle.figures.has.soldiers ? attack : 0],
    ['bounty', 'bag', bounty],
  ];
}

function aftermathOf({ poison, lingers, slow, cold }: Blow): Figure[] {
  return [
    ['poison', 'drop', lingers > 0 ? poison : 0],
    ['slow', 'snow', cold > 0 ? 1 - slow : 0, 'percent'],
  ];
}
