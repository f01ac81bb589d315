import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import { distance, length, type Point, widen } from 'gridwright/math';
import type { Emitter } from 'gridwright/stage';
import { game, SWING, swordOf } from './rules.ts';
import { words } from './words.ts';
import { type Bat, HEARTS, type World } from './world.ts';

const GLINT: Emitter = {
  ...{ picture: 'spark', count: 7, life: 0.5, reach: [30, 70], size: [0.6, 1.2], spin: [-4, 4] },
  tints: [0xffe27a, 0xffffff],
};
const LEAVES: Emitter = { ...GLINT, picture: 'leaf', count: 12, hop: [10, 50], tints: [] };
const SMOKE: Emitter = { picture: 'puff', count: 9, life: 0.5, reach: [25, 60], size: [0.7, 1.3] };
const RICHES: Emitter = {
  ...{ picture: 'coin', count: 30, life: [0.8, 1.3], reach: [50, 200], hop: [80, 220] },
  ...{ size: [0.6, 1], squash: 0.6, fade: 0.2 },
};
/** The sheets have three pixels to two units. */
const SHEET = { scale: 2 / 3 };
const GOLD = 0xffe27a;

export const view = arcadeView(game, {
  size: { width: 720, height: 760 },
  words,
  crest: ['hero', 'shopkeeper'],
  // So that a mouse alone can play: a drag walks, and a click swings.
  bindings: { swing: { touch: 'anywhere' } },
  gauges: ({ lives, purse, hasKey }) => [
    { name: 'lives', picture: 'heart', value: lives },
    { name: 'coins', picture: 'coin', value: purse },
    ...(hasKey ? [{ name: 'keys', picture: 'key', value: 1 }] : []),
  ],
  draw(scene, world, { level }) {
    const { hero, cheer, shopkeeper, treasure } = world;
    scene.follow(hero, widen(scene.map(level), -12));
    const hover = (name: string, { x, y }: Point, scale: number) => {
      scene.draw('shadow', { x, y: y + 22 }, { scale: 0.7 });
      scene.draw(name, { x, y: y - 6 + 4 * Math.sin(3 * scene.time + x) }, { scale });
    };
    for (const coin of world.coins) hover('coin', coin, 1.1);
    for (const heart of world.hearts) hover('heart', heart, 1.2);
    for (const ware of world.wares) {
      hover(ware.item, ware, ware.item === 'key' ? 0.9 : 1.2);
      scene.draw('coin', { x: ware.x - 20, y: ware.y + 38 }, { scale: 0.65 });
      scene.text(`${ware.price}`, { x: ware.x + 12, y: ware.y + 38 }, 28, { tint: GOLD });
    }

    const lid = { ...SHEET, tag: cheer > 0 ? 'open' : 'shut', seconds: cheer };
    const breath = { stretch: 1 + 0.02 * Math.sin(3 * scene.time) };
    const standing: (readonly [Point, () => void])[] = [
      ...world.bushes.map((one) => [one, () => scene.draw('bush', one)] as const),
      ...world.gates.map((one) => [one, () => scene.draw('gate', one)] as const),
      [treasure, () => scene.draw('treasure', treasure, { ...lid, play: 'once' })],
      [shopkeeper, () => scene.draw('shopkeeper', shopkeeper, breath)],
      [hero, () => drawHero(scene, world)],
    ];
    for (const [, draw] of standing.sort(([a], [b]) => a.y - b.y)) draw();
    for (const bat of world.bats) drawBat(scene, bat);
    scene.stream({ ...GLINT, rate: 3 }, treasure);
    const speech = speechOf(world);
    if (speech) scene.say(speech);
  },
  on: {
    coin: (scene, { at }) => scene.burst(GLINT, at),
    heart: (scene, { at }) => scene.burst({ ...GLINT, picture: 'heart', size: 0.5 }, at),
    cut: (scene, { at }) => scene.burst(LEAVES, at),
    hit: (scene, { at }) => scene.burst(GLINT, at),
    slain(scene, { at, value }) {
      scene.burst({ ...SMOKE, tints: [0xb79af0, 0xffffff] }, at);
      scene.burst({ ...RICHES, life: 0.6, reach: 40, hop: 60 }, at, value);
      scene.float(`+${value}`, at, GOLD);
      scene.shake(4);
    },
    bitten: (scene) => scene.shake(12),
    bought(scene, { at, value }) {
      scene.burst(GLINT, at, 16);
      scene.float(`−${value}`, at, GOLD);
    },
    unlock: (scene, { at }) => scene.burst(SMOKE, at, 14),
    treasure: (scene, { at }) => scene.burst(RICHES, at),
  },
});

function drawHero(scene: Scene, { hero, cheer }: World): void {
  const { x, y } = scene.where(hero);
  const { facing, swing, truce } = hero;
  const look = {
    ...SHEET,
    facing,
    tint: truce > 0 ? 0xff9a9a : undefined,
    alpha: truce > 0 ? 0.7 : 1,
  };
  const drawSword = () => {
    const { x, y, angle } = swordOf(hero);
    const blade = { x, y: y - 10, angle };
    scene.draw('slash', blade, { alpha: 1 - swing / SWING });
    scene.draw('sword', blade);
  };
  scene.draw('shadow', { x, y: y + 15 });
  if (cheer > 0) scene.draw('hero', hero, { ...SHEET, tag: 'cheer' });
  else if (swing > 0) {
    if (facing === 'up') drawSword();
    scene.draw('hero', hero, { ...look, tag: 'swing', play: 'once', seconds: SWING - swing });
    if (facing !== 'up') drawSword();
  } else scene.draw('hero', hero, { ...look, tag: length(hero.vx, hero.vy) > 0 ? 'walk' : 'idle' });
}

function drawBat(scene: Scene, bat: Bat): void {
  const { x, y } = scene.where(bat);
  const { state, since } = bat;
  scene.draw('shadow', { x, y: y + 32 }, { scale: 0.8 });
  scene.draw(
    'bat',
    { x, y: y - 12 },
    {
      ...SHEET,
      tag: state === 'chase' ? 'swoop' : 'fly',
      play: 'pingpong',
      seconds: scene.time + bat.home.x / 700,
      rotation: bat.vx / 900,
      tint: state === 'flee' && bat.lives < 2 && since < SWING ? 0xff8080 : undefined,
    },
  );
  const mark = state === 'chase' ? '!' : state === 'listen' ? '?' : undefined;
  if (mark && since < 0.8) scene.text(mark, { x, y: y - 62 }, 36, { tint: GOLD });
}

function speechOf({ hero, shopkeeper, wares, gates, purse, lives, hasKey }: World) {
  const ware = wares.find((one) => distance(one, hero) < 50);
  if (ware && ware.price > purse) return 'shop.dear';
  if (ware?.item === 'heart' && lives === HEARTS) return 'shop.well';
  if (distance(shopkeeper, hero) < 210) return hasKey ? 'shop.thanks' : 'shop.hello';
  return !hasKey && gates.some((gate) => distance(gate, hero) < 130) ? 'locked' : undefined;
}
