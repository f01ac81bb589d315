import { NO_HEADING } from 'gridwright/grid';
import { length } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { NOBODY } from './crowd.ts';
import { paceOf } from './enemies.ts';
import { FLYING } from './figures.ts';
import { plot } from './walk.ts';

/** A push is shorter than the step before it, so everybody gains ground and no jam can last. */
const MOST_OF_A_STEP = 0.7;
/** Under a tile, so that a push cannot jump a wall. */
const LONGEST_PUSH = 0.15;
/** A throng would otherwise cost the square of its size. */
const MOST_ON_A_TILE = 6;

/** Pushes each walker away from those that it overlaps. The crowd must be sorted. */
export function jostle(battle: Battle): void {
  const { level, crowd, width } = battle;
  const { enemies } = battle.state;
  const { x, y, kind, offsetX, offsetY, count } = enemies;
  const { height } = battle.grid;

  for (let enemy = 0; enemy < count; enemy++) {
    const longest = Math.min(MOST_OF_A_STEP * paceOf(enemies, enemy), LONGEST_PUSH);
    if (longest === 0 || !isWalker(battle, enemy)) continue;
    const { size } = level.units[kind[enemy]];
    const column = x[enemy] | 0;
    const row = y[enemy] | 0;
    let pushX = 0;
    let pushY = 0;

    for (let down = Math.max(0, row - 1); down <= Math.min(height - 1, row + 1); down++) {
      for (let over = Math.max(0, column - 1); over <= Math.min(width - 1, column + 1); over++) {
        let other = crowd.firstOn(over, down);
        for (let seen = 0; other !== NOBODY && seen < MOST_ON_A_TILE; seen++) {
          // The offsets tell apart two that stand on one spot, as those fresh from a lair do.
          const dx = x[enemy] - x[other] + (offsetX[enemy] - offsetX[other]) / 64;
          const dy = y[enemy] - y[other] + (offsetY[enemy] - offsetY[other]) / 64;
          const distance = length(dx, dy);
          const overlap = size + level.units[kind[other]].size - distance;
          if (overlap > 0 && distance > 0 && isWalker(battle, other)) {
            pushX += (dx / distance) * overlap;
            pushY += (dy / distance) * overlap;
          }
          other = crowd.after(other);
        }
      }
    }
    const force = length(pushX, pushY);
    if (force === 0) continue;
    const share = Math.min(force / 2, longest) / force;
    shove(battle, enemy, pushX * share, 0);
    shove(battle, enemy, 0, pushY * share);
    plot(battle, enemy);
  }
}

function isWalker({ state: { enemies }, figures }: Battle, enemy: number): boolean {
  return enemies.health[enemy] > 0 && figures.gaits[enemies.kind[enemy]] !== FLYING;
}

/** Moves an enemy along one axis, unless that is off the map, into a wall or into the castle. */
function shove(battle: Battle, enemy: number, dx: number, dy: number): void {
  const { x, y } = battle.state.enemies;
  const { width, height, headings } = battle.fieldOf(enemy);
  const toX = x[enemy] + dx;
  const toY = y[enemy] + dy;
  if (toX < 0 || toY < 0 || toX >= width || toY >= height) return;
  if (headings[(toY | 0) * width + (toX | 0)] === NO_HEADING) return;
  x[enemy] = toX;
  y[enemy] = toY;
}
