import { HEADING_X, HEADING_Y, NO_HEADING } from 'gridwright/grid';
import type { Point } from 'gridwright/math';
import type { Battle } from './battle.ts';
import type { Enemies } from './enemies.ts';
import type { Event } from './events.ts';
import { FLYING, ROAD } from './figures.ts';
import { flightLeft, fly } from './flight.ts';
import { arrive, besiege } from './harm.ts';

/**
 * The point that an enemy heads for lies more than this inside the next tile, so a step never
 * passes it. The two tiles, with those beside a diagonal, are open and make a rectangle, so a step
 * never touches a closed tile either.
 */
const LONGEST_STEP = 0.25;

/** Moves every enemy one tick towards the castle, unless it is held up or already there. */
export function walk(battle: Battle, events?: Event[]): void {
  const { width, state } = battle;
  const { enemies } = state;
  const { kind, slow, cold, held, siege, count } = enemies;
  const { gaits } = battle.figures;
  const { headings } = battle.field;
  const stopsShort = battle.level.siege > 0;

  for (let enemy = 0; enemy < count; enemy++) {
    let stride = enemies.stride[enemy];
    if (cold[enemy] > 0) {
      stride *= slow[enemy];
      if (--cold[enemy] === 0) slow[enemy] = 1;
    }
    if (held[enemy] > 0) continue;
    if (siege[enemy] > 0) {
      besiege(battle, enemy, events);
      continue;
    }
    const isThere =
      gaits[kind[enemy]] === ROAD
        ? march(enemies, enemy, stride, headings, width, stopsShort)
        : travel(battle, enemy, stride);
    if (isThere) arrive(battle, enemy, events);
  }
}

/** The tiles that an enemy covers in a tick, as things stand. */
export function paceOf({ stride, slow, held, siege }: Enemies, enemy: number): number {
  return held[enemy] > 0 || siege[enemy] > 0 ? 0 : stride[enemy] * slow[enemy];
}

/** Where an enemy will be in some ticks, if it keeps its pace and nothing is built. */
export function foresee(battle: Battle, enemy: number, ticks: number): Point {
  const { enemies } = battle.state;
  const { x, y } = enemies;
  const [nowX, nowY] = [x[enemy], y[enemy]];

  // It walks there and is put back, so that foresight and walking cannot disagree.
  travel(battle, enemy, paceOf(enemies, enemy) * ticks);
  const then = { x: x[enemy], y: y[enemy] };
  x[enemy] = nowX;
  y[enemy] = nowY;
  return then;
}

/** How far an enemy has to go, at 10 a tile. For a walker it is the same all over its tile. */
export function wayLeft(battle: Battle, enemy: number): number {
  const { x, y, kind } = battle.state.enemies;
  if (battle.figures.gaits[kind[enemy]] === FLYING) return flightLeft(battle, enemy);
  return battle.fieldOf(enemy).distances[(y[enemy] | 0) * battle.width + (x[enemy] | 0)];
}

function travel(battle: Battle, enemy: number, distance: number): boolean {
  const { enemies } = battle.state;
  if (battle.figures.gaits[enemies.kind[enemy]] === FLYING) return fly(battle, enemy, distance);
  const { headings } = battle.fieldOf(enemy);
  return march(enemies, enemy, distance, headings, battle.width, battle.level.siege > 0);
}

/** Moves one enemy a distance along a field, and returns whether that takes it into the castle. */
function march(
  enemies: Enemies,
  enemy: number,
  distance: number,
  headings: Uint8Array,
  width: number,
  stopsShort: boolean,
): boolean {
  let x = enemies.x[enemy];
  let y = enemies.y[enemy];
  let heading = headings[(y | 0) * width + (x | 0)];
  // Every enemy has a way, so only the castle has no heading.
  for (let left = distance; left > 0 && heading !== NO_HEADING; left -= LONGEST_STEP) {
    const dx = (x | 0) + HEADING_X[heading] + 0.5 + enemies.offsetX[enemy] - x;
    const dy = (y | 0) + HEADING_Y[heading] + 0.5 + enemies.offsetY[enemy] - y;
    const share = Math.min(left, LONGEST_STEP) / Math.sqrt(dx * dx + dy * dy);
    const nextX = x + dx * share;
    const nextY = y + dy * share;
    heading = headings[(nextY | 0) * width + (nextX | 0)];
    if (stopsShort && heading === NO_HEADING) break;
    x = nextX;
    y = nextY;
  }
  enemies.x[enemy] = x;
  enemies.y[enemy] = y;
  return heading === NO_HEADING;
}
