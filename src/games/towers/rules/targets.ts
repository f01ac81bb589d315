import type { Battle } from './battle.ts';
import type { Command, Refusal } from './commands.ts';
import { NOBODY } from './crowd.ts';
import type { Emplacement } from './emplacement.ts';
import { findEnemy } from './enemies.ts';
import { type TargetPick, takesAim } from './kinds.ts';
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
export function pickTarget(battle: Battle, placed: Emplacement): number {
  const { tower } = placed;
  if (!tower.keeps) return pickAfresh(battle, placed);
  const { enemies } = battle.state;
  const kept = findEnemy(enemies, tower.kept);
  if (kept !== NOBODY && canSee(battle, placed, kept)) return kept;
  const target = pickAfresh(battle, placed);
  tower.kept = target === NOBODY ? NOBODY : enemies.id[target];
  return target;
}

/** Puts those that a tower sees and can affect into `crowd.gathered`, and returns their number. */
export function gatherSeen(battle: Battle, placed: Emplacement): number {
  const { crowd, figures } = battle;
  const near = crowd.gatherIn(placed.area);
  if (near === 0 || figures.seesPlainly[placed.tower.kind]) return near;

  const { gathered } = crowd;
  const { affects, isDisc } = placed;
  const { kind } = battle.state.enemies;
  let seen = 0;
  for (let at = 0; at < near; at++) {
    const enemy = gathered[at];
    if (isDisc ? affects[kind[enemy]] === 1 : canSee(battle, placed, enemy))
      gathered[seen++] = enemy;
  }
  return seen;
}

function pickAfresh(battle: Battle, placed: Emplacement): number {
  const { crowd } = battle;
  const { tower, area, outlook } = placed;
  if (outlook && tower.pick === 'first') return crowd.foremost(area, outlook);
  const seen = gatherSeen(battle, placed);
  if (seen <= 1) return seen === 0 ? NOBODY : crowd.gathered[0];
  const rankOf = RANKS[tower.pick];
  let best = NOBODY;
  let least = Infinity;
  for (let at = seen - 1; at >= 0; at--) {
    const enemy = crowd.gathered[at];
    const rank = rankOf(battle, enemy, tower);
    if (rank > least || (rank === least && enemy > best)) continue;
    best = enemy;
    least = rank;
  }
  return best;
}

/** The enemy with the least is picked. */
const RANKS: Record<TargetPick, (battle: Battle, enemy: number, tower: Tower) => number> = {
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

function canSee(battle: Battle, placed: Emplacement, enemy: number): boolean {
  const { x, y, kind } = battle.state.enemies;
  const { tower, range } = placed;
  const { shape, blind } = placed.kind;
  return (
    placed.affects[kind[enemy]] === 1 &&
    isInRange(shape, tower, range, x[enemy], y[enemy]) &&
    !(blind > 0 && isInRange(shape, tower, blind, x[enemy], y[enemy]))
  );
}
