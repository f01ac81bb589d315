import { arcadeGame, type Controls, type Tick } from 'gridwright/arcade';
import {
  approach,
  atan2,
  clamp,
  length,
  lerp,
  pingPong,
  randomFraction,
  randomPick,
} from 'gridwright/math';
import { keepWithin, launch, moveAmong, touches } from 'gridwright/physics';
import { WALLS, type Wall, wallSchema } from './walls.ts';

export const YARD = { x: 30, y: 90, width: 500, height: 560 };
const GIFTS = ['wide', 'split', 'slow', 'fire', 'life'] as const;
/** The kinds of gift, each as often as it should fall. */
const LOTTERY = [...GIFTS, 'wide', 'wide', 'split', 'split', 'split', 'slow', 'fire'] as const;
const LASTS = { wide: 14, slow: 10, fire: 6 };
const SPEED = { serve: 340, most: 540, keys: 560, pointer: 1500, gift: 140 };
const [NARROW, WIDE, RADIUS, MOST_BALLS, SERVE_WAIT] = [46, 70, 9, 9, 4];
const DEGREE = Math.PI / 180;
/** A flatter ball would cross the yard many times before it came down. */
const FLATTEST = 15 * DEGREE;
const BORDERS = [
  { x: YARD.x - 100, y: 400, halfWidth: 100, halfHeight: 600 },
  { x: YARD.x + YARD.width + 100, y: 400, halfWidth: 100, halfHeight: 600 },
  { x: 280, y: YARD.y - 100, halfWidth: 600, halfHeight: 100 },
];

const ballAt = (x: number, y: number) => ({ x, y, radius: RADIUS, vx: 0, vy: 0 });

const brickAt = (kind: string, column: number, row: number) => ({
  x: YARD.x + 25 + 50 * column,
  y: YARD.y + 62 + 26 * row,
  halfWidth: 25,
  halfHeight: 13,
  kind,
  hits: kind === 's' ? 2 : 1,
});

const start = ({ level }: { level: Wall }) => ({
  paddle: { x: 280, y: 596, halfWidth: NARROW, halfHeight: 10 },
  balls: [ballAt(280, 577)],
  bricks: level.rows.flatMap((line, row) =>
    [...line].flatMap((kind, column) => (kind === '.' ? [] : [brickAt(kind, column, row)])),
  ),
  gifts: [] as { x: number; y: number; radius: number; kind: (typeof GIFTS)[number] }[],
  /** The seconds that each power has left. */
  powers: { wide: 0, slow: 0, fire: 0 },
  /** The seconds until the ball leaves the paddle by itself. */
  wait: SERVE_WAIT,
  speed: SPEED.serve,
  /** The bricks broken since a ball was last on the paddle. Each is worth more than the one before. */
  streak: 0,
  points: 0,
  lives: 3,
});

export type World = ReturnType<typeof start>;
type Ball = World['balls'][number];
type Brick = World['bricks'][number];

export const game = arcadeGame({
  id: 'bricks',
  levels: WALLS,
  levelSchema: wallSchema,
  controls: { move: 'axis', aim: 'pointer', serve: 'button' },
  start,
  tick(world, tick) {
    const { input, seconds, time, pressed, emit } = tick;
    const { paddle, powers } = world;
    for (const power of ['wide', 'slow', 'fire'] as const)
      powers[power] = approach(powers[power], 0, seconds);
    paddle.halfWidth = approach(paddle.halfWidth, powers.wide > 0 ? WIDE : NARROW, 2);
    const step = (input.aim ? SPEED.pointer : SPEED.keys) * seconds;
    paddle.x = approach(paddle.x, input.aim?.x ?? paddle.x + input.move * step, step);
    keepWithin(paddle, YARD);

    if (world.wait > 0) {
      const [ball] = world.balls;
      ball.x = paddle.x;
      // The press that starts the game does not also serve.
      world.wait = pressed('serve') && time > 0 ? 0 : world.wait - seconds;
      if (world.wait > 0) return;
      launch(ball, (paddle.x > 280 ? -105 : -75) * DEGREE, world.speed);
      emit('paddle', ball);
    }
    for (const ball of world.balls) fly(ball, world, tick);
    dropGifts(world, tick);
    loseBalls(world, tick);
  },
  outcome: ({ bricks, lives }) => (bricks.length === 0 ? 'won' : lives <= 0 ? 'lost' : undefined),
  score: ({ points, bricks, lives }) => points + (bricks.length === 0 ? 250 * lives : 0),
  summary: ({ bricks, lives }) => ({ bricks: bricks.length, lives }),
  bot({ balls, bricks, gifts, paddle, wait }) {
    const secondsFor = ({ y, vy }: Ball) => (paddle.y - paddle.halfHeight - RADIUS - y) / vy;
    const [ball] = balls
      .filter(({ y, vy }) => vy > 0 && y < paddle.y)
      .sort((a, b) => secondsFor(a) - secondsFor(b));
    const brick = bricks.at(-1);
    if (!ball || !brick)
      return { serve: wait > 0 && wait < 3.5, aim: { x: gifts.at(0)?.x ?? paddle.x, y: 0 } };
    const [left, right] = [YARD.x + RADIUS, YARD.x + YARD.width - RADIUS];
    const x = pingPong(ball.x + ball.vx * secondsFor(ball), left, right);
    const slant = clamp(atan2(brick.x - x, paddle.y - brick.y) / (60 * DEGREE), -0.8, 0.8);
    return { aim: { x: x - slant * paddle.halfWidth, y: 0 } };
  },
});

function fly(ball: Ball, world: World, tick: Tick): void {
  const { paddle, powers } = world;
  const speed = world.speed * (powers.slow > 0 ? 0.65 : 1);
  const steepness = Math.max(FLATTEST, atan2(Math.abs(ball.vy), Math.abs(ball.vx)));
  const [across, down] = [ball.vx < 0 ? -1 : 1, ball.vy < 0 ? -1 : 1];
  launch(ball, steepness * down, speed);
  ball.vx *= across;

  let course = { vx: ball.vx, vy: ball.vy };
  // A ball that is past the paddle is gone, and so cannot be wedged between that and a border.
  const solids = () => [
    ...BORDERS,
    ...world.bricks,
    ...(ball.vy > 0 && ball.y < paddle.y ? [paddle] : []),
  ];
  moveAmong(ball, solids, tick.seconds, (solid) => {
    const brick = world.bricks.find((one) => one === solid);
    if (brick) {
      strike(brick, world, tick);
      if (powers.fire > 0) Object.assign(ball, course);
    } else if (solid === paddle) {
      const along = clamp(0.5 + (ball.x - paddle.x) / (2 * paddle.halfWidth), 0, 1);
      launch(ball, -lerp(150, 30, along) * DEGREE, length(ball.vx, ball.vy));
      world.speed = Math.min(SPEED.most, world.speed + 6);
      world.streak = 0;
      tick.emit('paddle', ball);
    } else tick.emit('border', ball);
    course = { vx: ball.vx, vy: ball.vy };
  });
}

function strike(brick: Brick, world: World, { random, emit }: Tick): void {
  brick.hits = world.powers.fire > 0 ? 0 : brick.hits - 1;
  if (brick.hits > 0) {
    emit('crack', brick);
    return;
  }
  const points = 10 * Math.min(5, ++world.streak);
  world.points += points;
  world.bricks = world.bricks.filter((other) => other !== brick);
  emit('break', brick, points);
  if (randomFraction(random) >= 0.2) return;
  const kind = randomPick(random, LOTTERY);
  world.gifts.push({ x: brick.x, y: brick.y, radius: 16, kind });
}

function dropGifts(world: World, { seconds, emit }: Tick): void {
  world.gifts = world.gifts.filter((gift) => {
    gift.y += SPEED.gift * seconds;
    if (!touches(gift, world.paddle)) return gift.y < YARD.y + YARD.height;
    if (gift.kind === 'life') world.lives++;
    else if (gift.kind === 'split') world.balls = split(world.balls);
    else world.powers[gift.kind] = LASTS[gift.kind];
    world.points += 50;
    emit('gift', gift);
    return false;
  });
}

function split(balls: readonly Ball[]): Ball[] {
  const twins = balls.flatMap((ball) =>
    [-120, -60].map((degrees) => {
      const twin = ballAt(ball.x, ball.y);
      launch(twin, degrees * DEGREE, length(ball.vx, ball.vy));
      return twin;
    }),
  );
  return [...balls, ...twins].slice(0, MOST_BALLS);
}

function loseBalls(world: World, { level, emit }: Tick<Controls, Wall>): void {
  const { paddle } = world;
  world.balls = world.balls.filter((ball) => {
    const isSunk = ball.y > YARD.y + YARD.height;
    if (isSunk) emit('splash', ball);
    return !isSunk;
  });
  if (world.balls.length > 0 || world.bricks.length === 0) return;
  emit('lose');
  const { gifts, powers, wait, speed, streak } = start({ level });
  Object.assign(world, { gifts, powers, wait, speed, streak });
  if (--world.lives > 0) world.balls = [ballAt(paddle.x, paddle.y - paddle.halfHeight - RADIUS)];
}
