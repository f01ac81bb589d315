import type { Battle } from './battle.ts';
import type { Command, Refusal } from './commands.ts';
import { NOBODY } from './crowd.ts';
import { findEnemy } from './enemies.ts';
import { type Pick, takesAim } from './kinds.ts';
import { isInRange } from './range.ts';
import type { Tower } from './state.ts';
import { wayLeft } from './walk.ts';

export function refuseTargeting(battle: Battle, tower: Tower): Refusal | undefined {
  return takesAim(battle.level.towers[tower.kind]) ? undefined : 'no-aim';
}

export function setTargeting(tower: Tower, { pick, keep }: Command & { type: 'target' }): void {
  tower.pick = pick ?? tower.pick;
  tower.keeps = keep ?? tower.keeps;
  tower.kept = NOBODY;
}

/** The enemy that a tower goes for, or `NOBODY`. Among equals it is the oldest. */
export function pickTarget(battle: Battle, tower: Tower): number {
  if (!tower.keeps) return pickAfresh(battle, tower);
  const { enemies } = battle.state;
  const kept = findEnemy(enemies, tower.kept);
  if (kept !== NOBODY && canSee(battle, tower, battle.rangeOf(tower), kept)) return kept;
  const target = pickAfresh(battle, tower);
  tower.kept = target === NOBODY ? NOBODY : enemies.id[target];
  return target;
}

/** Puts those that a tower sees and can affect into `crowd.gathered`, and returns their number. */
export function gatherSeen(battle: Battle, tower: Tower): number {
  const { crowd, level, figures } = battle;
  const range = battle.rangeOf(tower);
  // A diamond is of whole tiles, whose corners stick out of its circle.
  const around = level.towers[tower.kind].shape === 'diamond' ? range + 1 : range;
  const near = crowd.gather(tower.x + 0.5, tower.y + 0.5, around);
  if (figures.seesPlainly[tower.kind]) return near;

  const { gathered } = crowd;
  let seen = 0;
  for (let at = 0; at < near; at++) {
    if (canSee(battle, tower, range, gathered[at])) gathered[seen++] = gathered[at];
  }
  return seen;
}

function pickAfresh(battle: Battle, tower: Tower): number {
  const { crowd } = battle;
  if (tower.pick === 'first' && battle.figures.seesPlainly[tower.kind]) {
    const { distances } = battle.field;
    return crowd.foremost(tower.x + 0.5, tower.y + 0.5, battle.rangeOf(tower), distances);
  }
  let best = NOBODY;
  let least = Infinity;
  for (let at = gatherSeen(battle, tower) - 1; at >= 0; at--) {
    const enemy = crowd.gathered[at];
    const rank = RANKS[tower.pick](battle, enemy, tower);
    if (rank > least || (rank === least && enemy > best)) continue;
    best = enemy;
    least = rank;
  }
  return best;
}

/** The enemy with the least is picked. */
const RANKS: Record<Pick, (battle: Battle, enemy: number, tower: Tower) => number> = {
  first: wayLeft,
  last: (battle, enemy) => -wayLeft(battle, enemy),
  strongest: ({ state }, enemy) => -state.enemies.health[enemy],
  weakest: ({ state }, enemy) => state.enemies.health[enemy],
  nearest({ state }, enemy, tower) {
    const dx = state.enemies.x[enemy] - (tower.x + 0.5);
    const dy = state.enemies.y[enemy] - (tower.y + 0.5);
    return dx * dx + dy * dy;
  },
};

function canSee(battle: Battle, tower: Tower, range: number, enemy: number): boolean {
  const { x, y, kind } = battle.state.enemies;
  const { shape, blind } = battle.level.towers[tower.kind];
  return (
    battle.figures.affects[tower.kind][kind[enemy]] === 1 &&
    isInRange(shape, tower, range, x[enemy], y[enemy]) &&
    !(blind > 0 && isInRange(shape, tower, blind, x[enemy], y[enemy]))
  );
}
