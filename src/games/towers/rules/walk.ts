import { HEADING_X, HEADING_Y, NO_HEADING } from 'gridwright/grid';
import type { Point } from 'gridwright/math';
import type { Battle } from './battle.ts';
import type { Enemies } from './enemies.ts';
import type { Event } from './events.ts';

/**
 * The point that an enemy heads for lies more than this inside the next tile, so a step never
 * passes it. The two tiles, with those beside a diagonal, are open and make a rectangle, so a step
 * never touches a closed tile either.
 */
const LONGEST_STEP = 0.25;

/** Moves every enemy one tick along the field. One that enters the castle is gone, and does harm. */
export function walk(battle: Battle, events?: Event[]): void {
  const { width, state } = battle;
  const { enemies } = state;
  const { kind, slow, cold, count } = enemies;
  const { strides } = battle.figures;
  const { headings } = battle.field;

  for (let enemy = 0; enemy < count; enemy++) {
    let stride = strides[kind[enemy]];
    if (cold[enemy] > 0) {
      stride *= slow[enemy];
      if (--cold[enemy] === 0) slow[enemy] = 1;
    }
    if (march(enemies, enemy, stride, headings, width)) leak(battle, enemy, events);
  }
}

/** Where an enemy will be in some ticks, if it keeps its pace and nothing is built. */
export function foresee(battle: Battle, enemy: number, ticks: number): Point {
  const { enemies } = battle.state;
  const { x, y, kind, slow } = enemies;
  const [nowX, nowY] = [x[enemy], y[enemy]];
  const distance = battle.figures.strides[kind[enemy]] * slow[enemy] * ticks;

  // It walks there and is put back, so that foresight and walking cannot disagree.
  march(enemies, enemy, distance, battle.field.headings, battle.width);
  const then = { x: x[enemy], y: y[enemy] };
  x[enemy] = nowX;
  y[enemy] = nowY;
  return then;
}

/** Moves one enemy a distance along the field, and returns whether it is in the castle. */
function march(
  enemies: Enemies,
  enemy: number,
  distance: number,
  headings: Uint8Array,
  width: number,
): boolean {
  let x = enemies.x[enemy];
  let y = enemies.y[enemy];
  let heading = headings[(y | 0) * width + (x | 0)];
  for (let left = distance; left > 0 && heading !== NO_HEADING; left -= LONGEST_STEP) {
    const dx = (x | 0) + HEADING_X[heading] + 0.5 + enemies.offsetX[enemy] - x;
    const dy = (y | 0) + HEADING_Y[heading] + 0.5 + enemies.offsetY[enemy] - y;
    const share = Math.min(left, LONGEST_STEP) / Math.sqrt(dx * dx + dy * dy);
    x += dx * share;
    y += dy * share;
    heading = headings[(y | 0) * width + (x | 0)];
  }
  enemies.x[enemy] = x;
  enemies.y[enemy] = y;
  // Every enemy has a way, so only the castle has no heading.
  return heading === NO_HEADING;
}

function leak({ level, state }: Battle, enemy: number, events?: Event[]): void {
  const { id, kind, x, y, health } = state.enemies;
  health[enemy] = 0;
  state.lives = Math.max(0, state.lives - level.units[kind[enemy]].harm);
  events?.push({ type: 'leaked', unit: kind[enemy], enemy: id[enemy], x: x[enemy], y: y[enemy] });
}
