import { contains, lerp } from 'gridwright/math';
import type { Stage } from 'gridwright/stage';
import { fullHealth } from '../../rules/appear.ts';
import type { Battle } from '../../rules/battle.ts';
import type { Enemies } from '../../rules/enemies.ts';
import { paceOf } from '../../rules/enemies.ts';
import { FLYING } from '../../rules/figures.ts';
import { TICKS_PER_SECOND, TILE } from '../../rules/level.ts';
import { walkPose } from '../poses.ts';
import { isSampled } from '../sample.ts';
import type { Cover } from './cover.ts';
import type { Frame } from './frame.ts';
import { headingOfEnemy } from './heading-of-enemy.ts';

/** Past these, a crowd is drawn as an even sample of itself, so that the page stays alive. */
const MOST_DRAWN = { webgl: 50_000, canvas: 3000 };
/** In a larger crowd, bars and marks would hide the enemies, so only a boss has them. */
const MOST_MARKED = 1000;
const MOST_FLASHING = 2000;
const FLASH_SECONDS = 0.09;
/** No sheet's `hurt` is played for longer. */
const HURT_SECONDS = 1;
const POISONED = 0xc4f29a;
/** Feet are a little below an enemy's centre, so that its body is over it. */
export const FOOT = 0.2;

/** Draws the enemies, between where they were a tick ago and where they are. */
export class Walkers {
  /** The tiles that the last frame drew an enemy on. */
  readonly trodden = new Set<number>();
  #before = { count: 0, id: new Uint32Array(0), x: new Float64Array(0), y: new Float64Array(0) };
  readonly #hitAt = new Map<number, number>();
  readonly #mostDrawn: number;

  constructor({ drawsShaders }: Stage) {
    this.#mostDrawn = drawsShaders ? MOST_DRAWN.webgl : MOST_DRAWN.canvas;
  }

  /** Call it just before a frame's last tick. */
  remember({ count, id, x, y }: Enemies): void {
    const before = this.#before;
    if (before.id.length < count)
      this.#before = { count, id: id.slice(), x: x.slice(), y: y.slice() };
    else {
      before.count = count;
      before.id.set(id.subarray(0, count));
      before.x.set(x.subarray(0, count));
      before.y.set(y.subarray(0, count));
    }
  }

  flash(id: number, clock: number): void {
    if (this.#hitAt.size < MOST_FLASHING || this.#hitAt.has(id)) this.#hitAt.set(id, clock);
  }

  draw(frame: Frame, cover: Cover): void {
    const { enemies } = frame.battle.state;
    const before = this.#before;
    for (const [id, at] of this.#hitAt) {
      if (frame.clock - at > HURT_SECONDS) this.#hitAt.delete(id);
    }
    this.trodden.clear();

    const within = countWithin(frame);
    const isThrong = within > MOST_MARKED;
    // Both lists are in order of id, so one pass pairs them.
    for (let enemy = 0, earlier = 0; enemy < enemies.count; enemy++) {
      const id = enemies.id[enemy];
      while (earlier < before.count && before.id[earlier] < id) earlier++;
      let x = enemies.x[enemy];
      let y = enemies.y[enemy];
      if (!contains(frame.view, x, y)) continue;
      const { boss } = frame.battle.level.units[enemies.kind[enemy]];
      if (!boss && !isSampled(id, this.#mostDrawn / within)) continue;
      if (earlier < before.count && before.id[earlier] === id) {
        x = lerp(before.x[earlier], x, frame.fraction);
        y = lerp(before.y[earlier], y, frame.fraction);
      }
      // A few of a throng are enough to tell where it is.
      if (isSampled(id, MOST_MARKED / within)) {
        this.trodden.add(Math.floor(y) * frame.battle.width + Math.floor(x));
        cover.keepInSight(x, y - 0.25, y + FOOT);
      }
      this.#drawOne(frame, enemy, x, y + FOOT);
      if (boss || !isThrong) drawMarks(frame, enemy, x, y + FOOT);
    }
  }

  #drawOne(frame: Frame, enemy: number, x: number, y: number): void {
    const { battle, art, standing, above, time, isCalm } = frame;
    const { enemies } = battle.state;
    const { id, kind, cold } = enemies;
    const figure = art.units[kind[enemy]];
    const isFlying = battle.figures.gaits[kind[enemy]] === FLYING;
    const speed = paceOf(enemies, enemy) * TICKS_PER_SECOND;
    const steps = isFlying ? 2 * speed + 0.4 : speed > 0 ? 0.55 * enemies.slow[enemy] + speed : 1.2;
    const sinceHit = frame.clock - (this.#hitAt.get(id[enemy]) ?? -Infinity);
    const isHurt = sinceHit < (figure.secondsOf('hurt') ?? 0);
    const { isLeft, upright } = headingOfEnemy(battle, enemy);
    const { picture, flip } = figure.show({
      isLeft,
      upright,
      pose: walkPose(time * Math.min(steps, 4) + id[enemy] * 0.37),
      action: isHurt ? 'hurt' : speed > 0 ? 'walk' : 'attack',
      seconds: isHurt ? sinceHit : time + id[enemy] * 0.37,
      light:
        sinceHit <= FLASH_SECONDS && !isCalm ? 'struck' : cold[enemy] > 0 ? 'chilled' : undefined,
    });
    const alpha = daylightOn(battle, x, y - FOOT);
    // One that fights or besieges lunges on the spot.
    const lunge =
      speed > 0 || isCalm ? 0 : 0.09 * Math.max(0, Math.sin(time * 4 * Math.PI + id[enemy]));
    (isFlying ? above : standing).draw(picture, x + (isLeft ? -lunge : lunge), y, {
      flip,
      alpha,
      scale: 0.7 + 0.3 * alpha,
      tint: enemies.lingers[enemy] > 0 ? POISONED : undefined,
    });
  }
}

function drawMarks(frame: Frame, enemy: number, x: number, y: number): void {
  const { battle, art, above } = frame;
  const { enemies } = battle.state;
  const { kind, wave, health, cold } = enemies;
  const top = y + art.units[kind[enemy]].portrait.box.y - 0.12;
  const width = battle.level.units[kind[enemy]].boss ? 2 : 1;
  drawHealth(frame, health[enemy] / fullHealth(battle, kind[enemy], wave[enemy]), x, top, width);
  const side = 0.1 + 0.38 * width;
  if (cold[enemy] > 0) above.draw(art.things.snowflake, x - side, top, { scale: 0.75 });
  if (enemies.shield[enemy] > 0) above.draw(art.things['mark-shield'], x, top);
  if (enemies.lingers[enemy] > 0)
    above.draw(art.things['mark-poison'], x + side, top, { scale: 0.75 });
}

/** A bar for the share of health that is left, unless that is all of it. */
export function drawHealth(
  { art, above }: Frame,
  share: number,
  x: number,
  y: number,
  scale: number,
): void {
  if (share >= 1) return;
  const bar = art.healthBars[Math.max(0, Math.ceil(share * art.healthBars.length) - 1)];
  above.draw(bar, x, y, { scale, stretch: scale > 1 ? 0.7 : 1 });
}

function countWithin({ battle, view }: Frame): number {
  const { x, y, count } = battle.state.enemies;
  let within = 1;
  for (let enemy = 0; enemy < count; enemy++) within += Number(contains(view, x[enemy], y[enemy]));
  return within;
}

/** From 0 to 1, as an enemy steps out of the dark of a lair. */
function daylightOn({ level }: Battle, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  if (level.map.rows[row][column] !== TILE.lair) return 1;
  return Math.min(1, 2 * Math.hypot(x - column - 0.5, y - row - 0.5));
}
