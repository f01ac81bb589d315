import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import type { Emitter } from 'gridwright/stage';
import { game, type World, YARD } from './rules.ts';
import { words } from './words.ts';

const CLAY: Readonly<Record<string, string>> = {
  r: 'red',
  y: 'yellow',
  g: 'green',
  b: 'blue',
  p: 'purple',
};
const CHIPS: Emitter = {
  picture: 'chip',
  count: 8,
  life: [0.4, 0.7],
  reach: [15, 55],
  hop: 18,
  size: [0.6, 1.2],
  spin: [-6, 6],
};
const SPARKS: Emitter = {
  picture: 'spark',
  count: 12,
  life: 0.5,
  reach: [20, 60],
  size: 0.6,
  growth: 0.2,
  tints: [0xffe27a, 0xffffff],
};
const TRAIL: Emitter = {
  picture: 'spark',
  rate: 30,
  life: 0.3,
  reach: 4,
  size: 0.4,
  growth: 0.1,
  alpha: 0.6,
};
const FLAMES: Emitter = {
  ...TRAIL,
  picture: 'puff',
  rate: 60,
  alpha: 0.9,
  size: 0.55,
  tints: [0xffc83d, 0xf4703a],
};
const SPRAY: Emitter = {
  ...SPARKS,
  picture: 'puff',
  size: 0.35,
  hop: 40,
  tints: [0xc4e4ff, 0xffffff],
};

export const view = arcadeView(game, {
  size: { y: -26, width: 560, height: 692 },
  words,
  crest: ['gift-fire', 'gift-split'],
  bindings: { serve: { touch: 'anywhere' } },
  gauges: (world, situation) => [
    { name: 'score', picture: 'coin', value: game.score(world, situation) },
    { name: 'lives', picture: 'heart', value: world.lives },
  ],
  draw(scene, world, { level }) {
    const { bricks, gifts, balls, powers } = world;
    scene.backdrop(`sky-${level.sky}`);
    scene.strip('hills', 640);
    scene.draw('gate', { x: 280, y: 0 });
    scene.strip('moat', 640, scene.time * 10);
    for (const brick of bricks)
      scene.draw(`brick-${CLAY[brick.kind] ?? (brick.hits > 1 ? 'stone' : 'cracked')}`, brick);
    for (const gift of gifts)
      scene.draw(`gift-${gift.kind}`, gift, { rotation: 0.2 * Math.sin(gift.y / 20) });
    drawPaddle(scene, world);
    for (const ball of balls) {
      scene.draw(powers.fire > 0 ? 'fireball' : 'ball', ball);
      if (world.wait <= 0) scene.stream(powers.fire > 0 ? FLAMES : TRAIL, scene.where(ball));
    }
    drawPowers(scene, world);
  },
  on: {
    paddle: (scene, { at }) => scene.burst(SPARKS, at, 3),
    crack: (scene, { at }) => scene.burst(CHIPS, at, 3),
    break(scene, { at, value }) {
      scene.burst(CHIPS, at);
      scene.float(`+${value}`, at);
      scene.shake(2);
    },
    gift: (scene, { at }) => scene.burst(SPARKS, at),
    splash: (scene, { at }) => scene.burst(SPRAY, at),
    lose: (scene) => scene.shake(9),
  },
});

/** Its two ends slide out from under the middle as it widens. */
function drawPaddle(scene: Scene, { paddle }: World): void {
  const { x, y } = scene.where(paddle);
  for (const side of [-1, 1])
    scene.draw('paddle-end', { x: x + side * paddle.halfWidth, y }, { flip: side > 0 });
  scene.draw('paddle', { x, y });
}

/** The powers in force hang on the beam, and fade as they run out. */
function drawPowers(scene: Scene, { powers }: World): void {
  for (const [at, [power, left]] of Object.entries(powers).entries()) {
    const place = { x: 240 + 40 * at, y: YARD.y - 15 };
    if (left > 0) scene.draw(`gift-${power}`, place, { scale: 0.85, alpha: Math.min(1, left / 2) });
  }
}
