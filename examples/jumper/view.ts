import { thingsOf } from 'gridwright/arcade';
import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import { clamp, type Point, widen } from 'gridwright/math';
import type { Emitter } from 'gridwright/stage';
import { game, PENALTY } from './rules.ts';
import { Hint } from './view-hint.tsx';
import { words } from './words.ts';
import type { World } from './world.ts';

const DUST: Emitter = {
  ...{ picture: 'puff', count: 5, life: 0.35, reach: [20, 50], squash: 0.25 },
  ...{ size: [0.4, 0.7], alpha: 0.8 },
};
const GLINT: Emitter = {
  ...{ picture: 'spark', count: 7, life: 0.5, reach: [30, 70], size: [0.6, 1.2], spin: [-4, 4] },
  tints: [0xffe27a, 0xffffff],
};
const CLOUD: Emitter = { picture: 'puff', count: 9, life: 0.55, reach: [30, 75], size: [0.8, 1.5] };
const CONFETTI: Emitter = {
  ...{ ...GLINT, count: 40, life: [0.8, 1.4], reach: [60, 260], hop: [60, 200] },
  tints: [0xffc83d, 0xff9466, 0x86c6ff, 0xffffff],
};
/** The sheets have three pixels to two units. */
const SHEET = { scale: 2 / 3 };

const feetOf = ({ x, y }: Point) => ({ x, y: y + 32 });

export const view = arcadeView(game, {
  size: { width: 760, height: 860 },
  words,
  crest: ['fox', 'coin'],
  Panel: Hint,
  gauges: ({ purse, coins, left }) => [
    { name: 'coins', picture: 'coin', value: `${purse}/${purse + coins.length}` },
    { name: 'time', picture: 'clock', value: Math.ceil(left) },
  ],
  draw(scene, world, { level }) {
    const { hero } = world;
    const { x, y } = scene.where(hero);
    // It looks ahead, and leaves a little of the map over for a shake.
    scene.follow({ x: x + 0.3 * hero.vx, y: y - 40 }, widen(scene.map(level), -10));
    const bob = ({ x, y }: Point) => ({ x, y: y + 5 * Math.sin(3 * scene.time + x / 90) });

    for (const sign of thingsOf(level, 'sign')) scene.draw('sign', sign);
    scene.draw('flag', world.flag, { ...SHEET, play: 'pingpong' });
    for (const one of world.springs)
      scene.draw('spring', one, { ...SHEET, play: 'once', seconds: one.since });
    for (const lock of world.locks) scene.draw(`lock-${lock.colour}`, lock);
    for (const coin of world.coins) scene.draw('coin', bob(coin), { scale: 1.3 });
    for (const key of world.keys) {
      scene.draw(`key-${key.colour}`, bob(key), { scale: 1.15 });
      scene.stream({ ...GLINT, rate: 4 }, key);
    }
    for (const [at, colour] of world.held.entries()) {
      const behind = { x: x - 0.09 * hero.vx + 30 * at, y: y - 88 };
      scene.draw(`key-${colour}`, bob(behind), { scale: 0.7 });
    }
    drawHero(scene, world);
  },
  on: {
    jump: (scene, { at }) => scene.burst(DUST, feetOf(at), 3),
    land: (scene, { at }) => scene.burst(DUST, feetOf(at)),
    spring: (scene, { at }) => scene.burst(DUST, at, 8),
    coin: (scene, { at }) => scene.burst(GLINT, at),
    key: (scene, { at }) => scene.burst(GLINT, at, 18),
    unlock(scene, { at }) {
      scene.burst(CLOUD, at);
      scene.shake(6);
    },
    hurt(scene, { at }) {
      scene.burst(CLOUD, at);
      scene.shake(9);
    },
    flag: (scene, { at }) => scene.burst(CONFETTI, { x: at.x, y: at.y - 120 }),
  },
});

function drawHero(scene: Scene, { hero, cheer }: World): void {
  const onGround = cheer > 0 ? 'cheer' : Math.abs(hero.vx) > 40 ? 'run' : 'idle';
  const inAir = hero.vy < 0 ? 'rise' : 'fall';
  scene.draw('fox', hero, {
    ...SHEET,
    tag: hero.daze > 0 ? 'dazed' : hero.isOnGround ? onGround : inAir,
    play: onGround === 'idle' ? 'pingpong' : 'loop',
    facing: hero.isLeft ? 'left' : 'right',
    stretch: 1 + clamp(Math.abs(hero.vy) / 12_000, 0, 0.14),
  });
  if (hero.daze > 0)
    scene.text(`−${PENALTY}`, { x: hero.x, y: hero.y - 130 + 80 * hero.daze }, 44, {
      tint: 0xff6a55,
    });
}
