import type { Hasher } from 'gridwright/core';
import type { State, Unit } from './state.ts';

/**
 * What a state means, whatever its layout. Stored replays hold hashes of this, so nothing here is
 * ever reordered, and a later property is fed only when it is not at its default.
 */
export function digest(state: State, hasher: Hasher): void {
  const { round, side, lastBlood, yielded = -1, units, fallen, walls, random } = state;
  hasher.numbers([round, side, lastBlood, yielded]).numbers(random);
  for (const list of [units, fallen]) {
    hasher.number(list.length);
    for (const unit of list) digestUnit(unit, hasher);
  }
  hasher.numbers(walls.flatMap(({ x, y, health }) => [x, y, health]));
}

function digestUnit(unit: Unit, hasher: Hasher): void {
  const { id, side, x, y, health, level, experience, weapons, items } = unit;
  hasher.text(unit.type).text(unit.stance).numbers([id, side, x, y, health, level, experience]);
  hasher.numbers([unit.isLeader, unit.hasMoved, unit.hasActed, unit.hasRepeated].map(Number));
  hasher.numbers([weapons.length, items.length]);
  for (const { name, uses } of weapons) hasher.text(name).number(uses);
  for (const name of items) hasher.text(name);
}
