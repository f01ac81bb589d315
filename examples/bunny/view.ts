import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import type { Emitter } from 'gridwright/stage';
import { type Canyon, TILE, waterOf } from './canyon.ts';
import type { Bunny } from './hop.ts';
import { DAZED, game } from './rules.ts';
import { words } from './words.ts';

const GOLD = 0xffd84a;
/** Of the river, for a tall screen. */
const DEPTH = 200;
const DUST: Emitter = {
  picture: 'puff',
  count: 5,
  life: 0.35,
  reach: 24,
  squash: 0.25,
  size: 0.35,
  tints: [0xffe6bf],
};
const GLITTER: Emitter = {
  picture: 'spark',
  count: 8,
  life: 0.5,
  reach: [20, 45],
  size: [0.4, 0.8],
  spin: 3,
  tints: [GOLD, 0xffffff],
};
const SPRAY: Emitter = {
  ...DUST,
  count: 18,
  life: [0.5, 0.8],
  reach: [10, 70],
  hop: [40, 120],
  tints: [0xc9f3ff, 0xffffff],
};
/** From the farthest: each picture, its height over the water, and how much it moves with the canyon. */
const DISTANCE = [
  ['clouds', 330, 0.08],
  ['mountains', 20, 0.15],
  ['mesas', -30, 0.4],
] as const;

export const view = arcadeView(game, {
  size: { width: 540, height: 480 },
  words,
  crest: ['bunny', 'carrot'],
  bindings: {
    move: { touch: 'none' },
    jump: { keys: { press: ['Space', 'ArrowUp', 'KeyW'] }, touch: 'none' },
    tap: { keys: {}, padButtons: [], touch: 'anywhere' },
  },
  gauges: ({ gathered, lives, bunny }) => [
    { name: 'coins', picture: 'coin', value: gathered },
    { name: 'lives', picture: 'heart', value: lives },
    ...(bunny.feather > 0
      ? [{ name: 'feather', picture: 'feather', value: Math.ceil(bunny.feather) }]
      : []),
  ],
  draw(scene, { bunny, coins, feathers, goal, wait }, { level }) {
    const water = waterOf(level);
    const { x, y } = scene.where(bunny);
    scene.follow(
      { x: x + 0.27 * scene.view.width, y: Math.min(y + 30, water - 170) },
      { x: 0, y: 0, width: level[0].length * TILE, height: water + DEPTH },
    );
    const { view, time } = scene;
    const climbed = water - 180 - view.y - view.height / 2;
    scene.backdrop('sky');
    for (const [picture, height, share] of DISTANCE) {
      const drift = picture === 'clouds' ? 6 * time : 0;
      scene.strip(picture, water - height - climbed * (1 - share), drift - view.x * (1 - share));
    }
    scene.strip('waves', water - 14, 14 * time);
    drawRocks(scene, level);

    const bob = (thing: { x: number; y: number }) => ({
      x: thing.x,
      y: thing.y + 3 * Math.sin(4 * time + thing.x / 60),
    });
    for (const coin of coins) scene.draw('coin', bob(coin), { scale: 0.8 });
    for (const feather of feathers) scene.draw('feather', bob(feather));
    scene.draw('carrot', { x: goal.x + TILE / 2, y: goal.y - 20 }, { scale: 1.5 });
    if (wait <= DAZED) drawBunny(scene, bunny, wait > 0 ? 0.6 : 1);
    scene.strip('water', water + 3 * Math.sin(1.5 * time), -22 * time);
  },
  on: {
    land: (scene, { at }) => scene.burst(DUST, { x: at.x, y: at.y + 18 }),
    flap: (scene, { at }) => scene.burst(GLITTER, at, 4),
    feather: (scene, { at }) => scene.burst(GLITTER, at, 20),
    coin(scene, { at }) {
      scene.burst(GLITTER, at, 5);
      scene.float('+100', at, GOLD);
    },
    splash(scene, { at }) {
      scene.burst(SPRAY, at);
      scene.shake(6);
    },
  },
});

/** The stone first, and then over it a rim for each side that is bare. */
function drawRocks(scene: Scene, rows: Canyon): void {
  const [first, last] = [scene.view.x - TILE, scene.view.x + scene.view.width + TILE].map((x) =>
    Math.floor(x / TILE),
  );
  const isRock = (column: number, row: number) => (rows[row]?.[column] ?? '#') === '#';
  const rocks = rows.flatMap((line, row) =>
    [...line.slice(Math.max(0, first), last + 1)].flatMap((mark, at) => {
      const column = Math.max(0, first) + at;
      return mark === '#' ? [{ column, row, x: (column + 0.5) * TILE, y: (row + 0.5) * TILE }] : [];
    }),
  );
  const put = (picture: string, { x, y }: { x: number; y: number }, flip = false) =>
    scene.draw(picture, { x, y }, { flip });
  for (const rock of rocks)
    put(`stone-${rock.row % 3}`, rock, (rock.column * 7 + rock.row) % 3 === 0);
  for (const { column, row, ...place } of rocks) {
    if (!isRock(column, row + 1)) put('underside', place, column % 2 === 0);
    for (const side of [-1, 1]) if (!isRock(column + side, row)) put('cliff', place, side > 0);
  }
  for (const { column, row, ...place } of rocks.filter(
    (rock) => !isRock(rock.column, rock.row - 1),
  )) {
    const plant = ['cactus', 'flowers', 'tuft'][(column * 5 + row * 3) % 8];
    if (plant) put(plant, place, column % 2 === 0);
    put('turf', place);
    for (const side of [-1, 1]) if (!isRock(column + side, row)) put('turf-end', place, side > 0);
  }
}

function drawBunny(scene: Scene, bunny: Bunny, alpha: number): void {
  const { x, y } = scene.where(bunny);
  const isAloft = bunny.aloft > 0.05;
  const bound = !isAloft && bunny.vx !== 0 ? Math.abs(Math.sin(x / 26)) : 0;
  // The gold flickers through the feather's last two seconds.
  const isGold = bunny.feather > 2 || bunny.feather % 0.4 > 0.15;
  scene.draw(
    isAloft || bound > 0.6 ? 'bunny-leaping' : 'bunny',
    { x, y: y - 7 * bound },
    {
      flip: bunny.facing < 0,
      rotation: (bunny.facing * bunny.vy) / 2000,
      tint: isGold ? GOLD : undefined,
      alpha,
    },
  );
  if (isGold) scene.stream({ ...GLITTER, rate: 12 }, { x, y });
}
