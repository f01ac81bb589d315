import { arcadeGame, type Tick } from 'gridwright/arcade';
import { approach, clamp, length, type Point, pingPong, randomBetween } from 'gridwright/math';
import { keepWithin, launch, moveAmong } from 'gridwright/physics';

export const COURT = { x: 40, y: 84, width: 720, height: 420 };
export const MIDDLE = { x: 400, y: 294 };
export const GOAL = 7;
const SPEED = { serve: 370, most: 1200, keys: 500, pointer: 1100 };
const STEEPEST = (55 * Math.PI) / 180;
const RAILS = [COURT.y - 50, COURT.y + COURT.height + 50].map((y) => ({
  x: MIDDLE.x,
  y,
  halfWidth: COURT.width,
  halfHeight: 50,
}));
/** A computer misjudges a ball by as far as it flies in `blur` seconds, so a long rally beats it. */
const RIVALS: Readonly<Record<string, { speed: number; blur: number }>> = {
  computer: { speed: 300, blur: 0.165 },
  champion: { speed: 440, blur: 0.11 },
};

/** `facing` is the way in which it returns the ball: 1 is to the right. */
const paddleOf = (facing: number) => ({
  x: MIDDLE.x - facing * 330,
  y: MIDDLE.y,
  halfWidth: 10,
  halfHeight: 44,
  facing,
  points: 0,
});

const start = () => ({
  blue: paddleOf(1),
  red: paddleOf(-1),
  ball: { ...MIDDLE, radius: 11, vx: 0, vy: 0 },
  serve: { wait: 1, way: -1 },
  /** The computer's error on this ball, from -1 to 1. */
  slip: 0,
  rally: 0,
  longestRally: 0,
});

export type World = ReturnType<typeof start>;
export type Paddle = World['blue'];

export const game = arcadeGame({
  id: 'paddles',
  modes: [...Object.keys(RIVALS), 'friend'],
  controls: { blue: 'axis', red: 'axis', blueAim: 'pointer', redAim: 'pointer' },
  start,
  tick(world, tick) {
    const { mode, input, seconds } = tick;
    const { blue, red, ball } = world;
    const rival = RIVALS[mode];
    if (rival) {
      steer(blue, input.blue || input.red, input.blueAim ?? input.redAim, seconds);
      const error = world.slip * rival.blur * length(ball.vx, ball.vy);
      slide(red, ball.vx > 0 ? arrivalAt(red, world) + error : MIDDLE.y, rival.speed * seconds);
    } else {
      steer(blue, input.blue, input.blueAim, seconds);
      steer(red, input.red, input.redAim, seconds);
    }
    if (world.serve.wait > 0) serve(world, tick);
    else fly(world, tick);
  },
  outcome: ({ blue, red }) =>
    blue.points >= GOAL ? 'won' : red.points >= GOAL ? 'lost' : undefined,
  // Friends share a record, and a player alone gains by each point and by the lead.
  score: ({ blue, red, longestRally }, { mode }) =>
    mode === 'friend' ? longestRally : 100 * (blue.points + Math.max(0, blue.points - red.points)),
  summary: ({ blue, red, longestRally }) => ({ blue: blue.points, red: red.points, longestRally }),
  bot(world) {
    const slant = world.rally % 4 < 2 ? 24 : -24;
    const y = world.ball.vx < 0 ? arrivalAt(world.blue, world) + slant : MIDDLE.y;
    return { blueAim: { x: 0, y } };
  },
});

function steer(paddle: Paddle, axis: number, aim: Point | null, seconds: number): void {
  if (aim) slide(paddle, aim.y, SPEED.pointer * seconds);
  else slide(paddle, paddle.y + axis * SPEED.keys * seconds, SPEED.keys * seconds);
}

function slide(paddle: Paddle, y: number, step: number): void {
  paddle.y = approach(paddle.y, y, step);
  keepWithin(paddle, COURT);
}

/** The height at which the ball will reach a paddle, after its bounces off the rails. */
function arrivalAt({ x, facing, halfWidth }: Paddle, { ball }: World): number {
  const seconds = (x + facing * (halfWidth + ball.radius) - ball.x) / ball.vx;
  const [top, bottom] = [COURT.y + ball.radius, COURT.y + COURT.height - ball.radius];
  return pingPong(ball.y + ball.vy * seconds, top, bottom);
}

function serve(world: World, { seconds, random, emit }: Tick): void {
  const { ball } = world;
  world.serve.wait -= seconds;
  if (world.serve.wait > 0) return;
  launch(ball, randomBetween(random, -0.45, 0.45), SPEED.serve);
  ball.vx *= world.serve.way;
  world.slip = randomBetween(random, -0.6, 0.6);
  emit('serve', ball);
}

function fly(world: World, { seconds, random, emit }: Tick): void {
  const { ball, blue, red } = world;
  // A ball that is past a paddle is gone, and so cannot be wedged between that and a rail.
  const isAhead = ({ x, facing }: Paddle) => ball.vx * facing < 0 && (ball.x - x) * facing > 0;
  const solids = () => [...RAILS, ...[blue, red].filter(isAhead)];
  moveAmong(ball, solids, seconds, (solid) => {
    const paddle = [blue, red].find((one) => one === solid);
    if (!paddle) return emit('rail', ball);
    const offCentre = clamp((ball.y - paddle.y) / paddle.halfHeight, -1, 1);
    launch(ball, offCentre * STEEPEST, Math.min(SPEED.most, 1.05 * length(ball.vx, ball.vy)));
    ball.vx *= paddle.facing;
    world.slip = randomBetween(random, -1, 1);
    world.longestRally = Math.max(world.longestRally, ++world.rally);
    emit('return', ball, paddle.facing);
  });

  if (Math.abs(ball.x - MIDDLE.x) < COURT.width / 2) return;
  const scorer = ball.x > MIDDLE.x ? blue : red;
  scorer.points++;
  emit('point', ball, scorer.facing);
  Object.assign(ball, MIDDLE, { vx: 0, vy: 0 });
  world.serve = { wait: 1.2, way: scorer.facing };
  world.rally = 0;
}
