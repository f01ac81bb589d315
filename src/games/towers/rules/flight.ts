import type { Cell } from 'gridwright/grid';
import { length } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { paceOf } from './enemies.ts';
import { TILE } from './level.ts';

/** Under the distance from a tile's edge to any point that an enemy heads for in it. */
const LONGEST_STEP = 0.25;

/** Moves a flier straight at the castle for some ticks, and returns whether that takes it in. */
export function fly(battle: Battle, enemy: number, ticks: number): boolean {
  const distance = paceOf(battle.state.enemies, enemy) * ticks;
  const { x, y, offsetX, offsetY } = battle.state.enemies;
  const { map, siege } = battle.level;
  const goal = nearestCastleTile(battle, enemy);
  for (let left = distance; left > 0; left -= LONGEST_STEP) {
    const dx = goal.x + 0.5 + offsetX[enemy] - x[enemy];
    const dy = goal.y + 0.5 + offsetY[enemy] - y[enemy];
    const share = Math.min(left, LONGEST_STEP) / length(dx, dy);
    const nextX = x[enemy] + dx * share;
    const nextY = y[enemy] + dy * share;
    const isIn = map.rows[nextY | 0][nextX | 0] === TILE.castle;
    if (isIn && siege > 0) return true;
    x[enemy] = nextX;
    y[enemy] = nextY;
    if (isIn) return true;
  }
  return false;
}

/** How far a flier has to go, at the field's 10 a tile. */
export function flightLeft(battle: Battle, enemy: number): number {
  const { x, y } = battle.state.enemies;
  const goal = nearestCastleTile(battle, enemy);
  return 10 * length(goal.x + 0.5 - x[enemy], goal.y + 0.5 - y[enemy]);
}

function nearestCastleTile({ castle, state }: Battle, enemy: number): Cell {
  return nearestOf(castle, state.enemies.x[enemy], state.enemies.y[enemy]);
}

/** The first of some tiles whose centre is nearest to a point. */
export function nearestOf(tiles: readonly Cell[], x: number, y: number): Cell {
  let nearest = tiles[0];
  let least = Infinity;
  for (const tile of tiles) {
    const distance = length(tile.x + 0.5 - x, tile.y + 0.5 - y);
    if (distance >= least) continue;
    nearest = tile;
    least = distance;
  }
  return nearest;
}
