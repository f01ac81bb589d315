import { arcadeView, type Scene } from 'gridwright/arcade-ui';
import type { Emitter } from 'gridwright/stage';
import { COURT, GOAL, game, MIDDLE, type Paddle, type World } from './rules.ts';
import { drawLawn, drawTable } from './view-table.ts';
import { words } from './words.ts';

const BLUE = { edge: 0x1b2b5e, shade: 0x2c62c4, body: 0x4a94f5, light: 0xc4e4ff };
const RED = { edge: 0x521a28, shade: 0xc03040, body: 0xf4604e, light: 0xffd0b8 };
const SHADOW = { color: 0x07231f, alpha: 0.35 };
const SPARKS: Emitter = {
  picture: 'spark',
  count: 6,
  life: 0.4,
  reach: [15, 45],
  size: 0.5,
  growth: 0.2,
};
const CONFETTI: Emitter = {
  ...SPARKS,
  count: 36,
  life: [0.6, 1.1],
  reach: [40, 190],
  size: 1,
  spin: 4,
};
/** Far beyond the court, as a finger may rest anywhere on its own half of the screen. */
const HALF = { y: -5000, width: 5000, height: 10_000 };

const tonesOf = (facing: number) => (facing > 0 ? BLUE : RED);

export const view = arcadeView(game, {
  size: { width: 800, height: 548 },
  words,
  crest: ['blue', 'red'],
  bindings: {
    blue: { keys: { up: ['KeyW'], down: ['KeyS'] }, pad: 0 },
    red: { keys: { up: ['ArrowUp'], down: ['ArrowDown'] }, pad: 1 },
    blueAim: { area: { ...HALF, x: MIDDLE.x - HALF.width } },
    redAim: { area: { ...HALF, x: MIDDLE.x } },
  },
  gauges: ({ blue, red, rally }) => [
    { name: 'key.blue', picture: 'blue', value: blue.points },
    { name: 'key.red', picture: 'red', value: red.points },
    { name: 'rally', value: rally },
  ],
  draw(scene, world) {
    drawLawn(scene);
    drawTable(scene);
    for (const paddle of [world.blue, world.red]) {
      drawPoints(scene, paddle);
      drawPaddle(scene, paddle);
    }
    drawBall(scene, world);
  },
  on: {
    rail: (scene, { at }) => scene.burst(SPARKS, at, 3),
    return: (scene, { at, value }) => scene.burst({ ...SPARKS, tints: [tonesOf(value).light] }, at),
    point(scene, { at, value }) {
      scene.burst({ ...CONFETTI, tints: [tonesOf(value).body, 0xffd24a, 0xffffff] }, at);
      scene.shake(7);
    },
  },
});

/** A peg for each point, in the table's near rail. */
function drawPoints({ shapes }: Scene, { facing, points }: Paddle): void {
  const { edge, body, light } = tonesOf(facing);
  for (let point = 0; point < GOAL; point++) {
    const [x, y] = [MIDDLE.x - facing * (40 + 30 * point), COURT.y + COURT.height + 13];
    if (point >= points) shapes.circle(x, y, 4).fill(0x5a3122);
    else {
      shapes.circle(x, y, 8).fill(body).stroke({ color: edge, width: 2 });
      shapes.circle(x - 2.5, y - 2.5, 2.5).fill(light);
    }
  }
}

function drawPaddle(scene: Scene, paddle: Paddle): void {
  const { shapes } = scene;
  const { edge, shade, body, light } = tonesOf(paddle.facing);
  const { x, y } = scene.where(paddle);
  const [left, top] = [x - paddle.halfWidth, y - paddle.halfHeight];
  const [width, height] = [2 * paddle.halfWidth, 2 * paddle.halfHeight];
  shapes.roundRect(left + 5, top + 6, width + 2, height, 10).fill(SHADOW);
  shapes.roundRect(left, top, width, height, 10).fill(shade).stroke({ color: edge, width: 3 });
  shapes.roundRect(left + 1.5, top + 1.5, width - 8, height - 8, 7).fill(body);
  shapes.roundRect(left + 4, top + 7, 3.5, 20, 2).fill(light);
  shapes
    .rect(left, y - 8, width, 16)
    .fill(0xfff1cf)
    .stroke({ color: edge, width: 2 });
  shapes.circle(x, y, 3.5).fill(shade);
}

function drawBall(scene: Scene, { ball, serve }: World): void {
  const { shapes } = scene;
  const { x, y } = scene.where(ball);
  const { radius } = ball;
  if (serve.wait > 0) {
    const tip = (reach: number) => x + serve.way * reach;
    shapes.circle(x, y, radius + 45 * serve.wait).stroke({ color: 0xffe27a, width: 3, alpha: 0.7 });
    shapes.poly([tip(24), y - 10, tip(40), y, tip(24), y + 10]).fill(0xffe27a);
  } else {
    for (let step = 1; step <= 6; step++) {
      const back = step * 0.011;
      const [tailX, tailY] = [x - ball.vx * back, y - ball.vy * back];
      if (Math.abs(tailY - MIDDLE.y) > COURT.height / 2 || Math.abs(tailX - MIDDLE.x) > 315) break;
      shapes
        .circle(tailX, tailY, radius - step)
        .fill({ color: 0xffe27a, alpha: 0.3 - step * 0.04 });
    }
  }
  shapes.circle(x + 4, y + 6, radius).fill(SHADOW);
  shapes.circle(x, y, radius).fill(0xf0a028).stroke({ color: 0x5e3210, width: 2.5 });
  shapes.circle(x - 1.5, y - 1.5, radius - 3).fill(0xffd84f);
  shapes.circle(x - 4, y - 4, 3).fill(0xfffbe6);
}
