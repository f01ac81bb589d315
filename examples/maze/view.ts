import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import type { Emitter } from 'gridwright/stage';
import { CELL, placeOf, ROOM } from './paths.ts';
import { game, ROOMS, type World } from './rules.ts';
import { words } from './words.ts';

const MAZE = { x: 0, y: 0, width: ROOMS.width * ROOM, height: ROOMS.height * ROOM };
/** With room for the outer hedge, and for the bar above it. */
const SIZE = { x: -22, y: -78, width: MAZE.width + 44, height: MAZE.height + 108 };
const GLINT: Emitter = {
  picture: 'spark',
  count: 4,
  life: 0.4,
  reach: 24,
  size: 0.5,
  tints: [0xffe27a],
};
const FRIGHT: Emitter = {
  picture: 'puff',
  count: 12,
  life: 0.7,
  reach: [25, 60],
  tints: [0xd9ccff],
};

export const view = arcadeView(game, {
  size: SIZE,
  words,
  crest: ['mouse', 'ghost'],
  gauges: ({ coins, lives }) => [
    { name: 'coins', picture: 'coin', value: coins.length },
    { name: 'lives', picture: 'heart', value: lives },
  ],
  draw(scene, world, { level }) {
    const { mouse, ghost, nap } = world;
    const bob = (rate: number, shift = 0) => Math.sin(scene.time * rate + shift);
    drawGarden(scene, world, level.light);
    for (const lantern of world.lanterns)
      scene.draw('lantern', lantern, { scale: 1 + 0.04 * bob(5) });
    for (const { x, y } of world.coins) {
      const isUnderLantern = world.lanterns.some((one) => one.x === x && one.y === y);
      if (!isUnderLantern) scene.draw('coin', { x, y: y + 2 * bob(3, x + y) }, { scale: 0.6 });
    }
    const flip = (mouse.way ?? world.wishes[0]) === 'left';
    scene.draw('mouse', mouse, { flip, rotation: mouse.way ? 0.13 * bob(22) : 0 });

    const { x, y } = scene.where(ghost);
    const isStirring = nap < 1.5 && bob(14) > 0;
    const look = { flip: mouse.x < x, alpha: nap > 0 && !isStirring ? 0.6 : 0.95 };
    scene.draw(nap > 0 ? 'ghost-asleep' : 'ghost', { x, y: y - 4 + 3 * bob(4) }, look);
  },
  on: {
    coin: (scene, { at }) => scene.burst(GLINT, at),
    lit: (scene, { at }) =>
      scene.burst({ ...GLINT, count: 20, reach: [40, 130], life: 0.8, size: 1 }, at),
    caught(scene, { at }) {
      scene.burst(FRIGHT, at);
      scene.shake(10);
    },
  },
});

function drawGarden(scene: Scene, { plan }: World, tint: number): void {
  const light = { tint };
  const { y: top, height } = scene.view;
  const step = 3 * ROOM;
  for (let y = Math.floor(top / step) * step; y < top + height; y += step)
    scene.strip('lawn', y, y * 0.4, light);
  const each = (draw: (x: number, y: number, isHedge: boolean) => void) => {
    for (const [y, row] of plan.entries())
      for (let x = 0; x < row.length; x++) draw(x, y, row[x] === '#');
  };
  each(
    (x, y) =>
      x % 2 &&
      y % 2 &&
      scene.draw('paving', placeOf({ x, y }), { ...light, flip: (x + y) % 4 === 0 }),
  );
  each((x, y, isHedge) => {
    if (isHedge && (x + y) % 2)
      scene.draw(x % 2 ? 'hedge-across' : 'hedge-down', placeOf({ x, y }));
  });
  each((x, y) => x % 2 || y % 2 || scene.draw('bush', placeOf({ x, y })));
  for (let row = -4; row < 9; row++) {
    for (let column = -4; column < 10; column++) {
      const [x, y] = [column * 130 + (row & 1) * 65, row * 125 + (column & 1) * 24];
      const isClear =
        Math.abs(x - MAZE.width / 2) > MAZE.width / 2 + 2 * CELL ||
        y < -CELL * 2 ||
        y > MAZE.height + 3 * CELL;
      if (isClear)
        scene.draw('tree', { x, y }, { ...light, scale: 0.9 + 0.1 * ((row * column + row) & 3) });
    }
  }
}
