import { cellOf } from 'gridwright/arcade';
import {
  blend,
  canSee,
  enterState,
  flee,
  hear,
  seek,
  stateMachine,
  steer,
  wander,
} from 'gridwright/behaviour';
import { hasLineOfSight } from 'gridwright/grid';
import { distance, type Point, type Random } from 'gridwright/math';
import type { Tiles } from 'gridwright/physics';
import type { Bat, Level } from './world.ts';

const FLUTTER = { speed: 90, acceleration: 400 };
const PROWL = { speed: 150, acceleration: 500 };
const SWOOP = { speed: 255, acceleration: 520 };
const [SIGHT, ROAMING] = [290, 200];
/** In seconds: of fleeing, of following a noise, and of hanging in the air before a swoop. */
const [FRIGHT, CURIOSITY, WARNING] = [0.9, 2.5, 0.35];

/** What a bat knows of the world. */
export interface Senses {
  readonly hero: Point;
  readonly noises: readonly (Point & { readonly reach: number })[];
  readonly level: Level;
  readonly air: Tiles;
  readonly random: Random;
  readonly seconds: number;
}

export const think = stateMachine<Bat, Senses>({
  wander(bat, senses) {
    const homesickness = distance(bat, bat.home) / ROAMING;
    const course = blend(
      [wander(bat, senses.random, 0.25), 1],
      [seek(bat, bat.home), homesickness],
    );
    steer(bat, course, FLUTTER, senses.seconds);
    if (sees(bat, senses, SIGHT)) return 'chase';
    const noise = hear(bat, senses.noises);
    if (!noise) return undefined;
    bat.lure = { x: noise.x, y: noise.y };
    return 'listen';
  },
  listen(bat, senses) {
    steer(bat, seek(bat, bat.lure), PROWL, senses.seconds);
    if (sees(bat, senses, SIGHT)) return 'chase';
    return bat.since > CURIOSITY ? 'wander' : undefined;
  },
  chase(bat, senses) {
    const { hero, random, seconds } = senses;
    const course = blend([seek(bat, hero), 1], [wander(bat, random, 0.3), 0.4]);
    steer(bat, bat.since < WARNING ? blend() : course, SWOOP, seconds);
    if (sees(bat, senses, 1.6 * SIGHT)) return undefined;
    bat.lure = { x: hero.x, y: hero.y };
    return 'listen';
  },
  flee(bat, { hero, seconds }) {
    steer(bat, flee(bat, hero), SWOOP, seconds);
    return bat.since > FRIGHT ? 'chase' : undefined;
  },
});

export function scare(bat: Bat): void {
  enterState(bat, 'flee');
}

function sees(bat: Bat, { hero, level, air }: Senses, range: number): boolean {
  const map = { isOpen: (x: number, y: number) => !air.at(x, y) };
  return canSee(bat, hero, {
    range,
    isClear: (from, to) => hasLineOfSight(map, cellOf(level, from), cellOf(level, to)),
  });
}
