import { HEADING_X, HEADING_Y, NO_HEADING } from 'gridwright/grid';
import type { Point } from 'gridwright/math';
import type { Battle } from './battle.ts';
import { type Courses, NO_PACE } from './courses.ts';
import { type Enemies, paceOf } from './enemies.ts';
import type { Event } from './events.ts';
import { FLYING } from './figures.ts';
import { flightLeft, fly } from './flight.ts';
import { arrive, besiege } from './harm.ts';

/**
 * The point that an enemy heads for lies more than this inside the next tile, so a step never
 * passes it. The two tiles, with those beside a diagonal, are open and make a rectangle, so a step
 * never touches a closed tile either.
 */
const LONGEST_STEP = 0.25;
/** The most way that is left on a tile from which one step leads in. */
const BESIDE_THE_CASTLE = 14;

/** Moves every enemy one tick towards the castle, unless it is held up or already there. */
export function walk(battle: Battle, events?: Event[]): void {
  const { courses } = battle;
  const { enemies } = battle.state;
  const { held, siege, count } = enemies;
  courses.fit(enemies.x.length);
  while (courses.count < count) plot(battle, courses.count++);

  const others = stepPlainly(enemies, courses);
  for (let at = 0; at < others; at++) {
    const enemy = courses.listed[at];
    if (held[enemy] > 0) continue;
    if (siege[enemy] > 0) besiege(battle, enemy, events);
    else if (courses.pace[enemy] === NO_PACE && travel(battle, enemy, 1)) {
      arrive(battle, enemy, events);
    }
    plot(battle, enemy);
  }
  for (let at = thaw(enemies, courses) - 1; at >= 0; at--) plot(battle, courses.listed[at]);
}

/**
 * Takes the step of each enemy that has a pace, just as `march` would. It lists those that have
 * none or have left their tile, and returns how many they are. Any call would slow this loop.
 */
function stepPlainly({ x, y, count }: Enemies, courses: Courses): number {
  const { spot, aimX, aimY, pace, shift, listed } = courses;
  let others = 0;
  for (let enemy = 0; enemy < count; enemy++) {
    const step = pace[enemy];
    if (step >= 0) {
      const dx = aimX[enemy] - x[enemy];
      const dy = aimY[enemy] - y[enemy];
      const share = step / Math.sqrt(dx * dx + dy * dy);
      const toX = x[enemy] + dx * share;
      const toY = y[enemy] + dy * share;
      x[enemy] = toX;
      y[enemy] = toY;
      // The bit operations also round down to the tile.
      if (((toY << shift) | toX) === spot[enemy]) continue;
    }
    listed[others++] = enemy;
  }
  return others;
}

/** Counts every chill down. It lists the enemies whose chill has ended, and returns how many they are. */
function thaw({ slow, cold, count }: Enemies, { listed }: Courses): number {
  let thawed = 0;
  for (let enemy = 0; enemy < count; enemy++) {
    if (cold[enemy] === 0 || --cold[enemy] > 0) continue;
    slow[enemy] = 1;
    listed[thawed++] = enemy;
  }
  return thawed;
}

/** Sets an enemy's course from where it stands. Call it for one that may have left its tile or changed its pace. */
export function plot(battle: Battle, enemy: number): void {
  const { courses, figures, width } = battle;
  const { kind, x, y, offsetX, offsetY, stride, slow, held, siege } = battle.state.enemies;
  const column = x[enemy] | 0;
  const row = y[enemy] | 0;
  courses.spot[enemy] = (row << courses.shift) | column;
  courses.pace[enemy] = NO_PACE;
  if (figures.gaits[kind[enemy]] === FLYING || held[enemy] > 0 || siege[enemy] > 0) return;

  const { headings, distances } = battle.fieldOf(enemy);
  const heading = headings[row * width + column];
  const mayArrive = heading === NO_HEADING || distances[row * width + column] <= BESIDE_THE_CASTLE;
  if (mayArrive || stride[enemy] > LONGEST_STEP) return;
  courses.pace[enemy] = stride[enemy] * slow[enemy];
  courses.aimX[enemy] = column + HEADING_X[heading] + 0.5 + offsetX[enemy];
  courses.aimY[enemy] = row + HEADING_Y[heading] + 0.5 + offsetY[enemy];
}

/** Where an enemy will be in some ticks, if it keeps its pace and nothing is built. */
export function foresee(battle: Battle, enemy: number, ticks: number): Point {
  const { enemies } = battle.state;
  const { x, y } = enemies;
  const [nowX, nowY] = [x[enemy], y[enemy]];

  // It walks there and is put back, so that foresight and walking cannot disagree.
  travel(battle, enemy, ticks);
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

/** Moves an enemy on for some ticks, and returns whether that takes it into the castle. */
function travel(battle: Battle, enemy: number, ticks: number): boolean {
  const isFlying = battle.figures.gaits[battle.state.enemies.kind[enemy]] === FLYING;
  return isFlying ? fly(battle, enemy, ticks) : march(battle, enemy, ticks);
}

function march(battle: Battle, enemy: number, ticks: number): boolean {
  const { enemies } = battle.state;
  const { headings, width } = battle.fieldOf(enemy);
  const stopsShort = battle.level.siege > 0;
  const distance = paceOf(enemies, enemy) * ticks;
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
