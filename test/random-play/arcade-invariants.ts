import { ok } from 'node:assert/strict';

const box = (x, y, width, height) => ({ x, y, width, height });
const tilesOf = (rows, size) => box(0, 0, rows[0].length * size, rows.length * size);
const within = (what, bodies, { x, y, width, height }) =>
  ok(
    bodies.every((at) => at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height),
    `${what} within the world`,
  );
const between = (what, value, least, most) =>
  ok(value >= least && value <= most, `${what} from ${least} to ${most}, not ${value}`);
const isEachOnce = (numbers, count) =>
  numbers.length === count && numbers.toSorted((a, b) => a - b).every((one, at) => one === at);
const tileUnder = ({ x, y }, rows, size) => rows[Math.floor(y / size)]?.[Math.floor(x / size)];

function outOfWalls(hero, { rows, tileSize, classes }) {
  ok(classes[tileUnder(hero, rows, tileSize)] !== 'solid', 'the hero is not in a wall');
}

function starfish({ turtle, sharks, sea, starfish: left, found, lives }, { rows }) {
  within('the turtle and the sharks', [turtle, ...sharks], sea);
  ok(left.length + found === rows.join('').split('*').length - 1, 'starfish are conserved');
  between('lives', lives, 0, 3);
}

/** What throws unless an action game's world, on a level's data, is as its rules say. */
export const ARCADE = {
  rain({ bucket, drops, lives }) {
    within('the bucket', [bucket], box(0, 0, 800, 480));
    within('drops', drops, box(0, -50, 800, 580));
    between('lives', lives, 0, 5);
  },
  paddles({ blue, red, ball }) {
    within('paddles', [blue, red], box(40, 84, 720, 420));
    within('the ball', [ball], box(-40, 84, 880, 420));
    for (const { points } of [blue, red]) between('points', points, 0, 7);
  },
  bricks({ paddle, balls, bricks, lives }) {
    within('the paddle', [paddle], box(30, 90, 500, 560));
    within('balls', balls, box(30, 90, 500, 600));
    ok(
      bricks.every(({ hits }) => hits > 0),
      'a broken brick is gone',
    );
    ok(lives >= 0, 'lives are never negative');
  },
  starfish,
  'starfish-3d': starfish,
  maze({ mouse, ghost, plan, lives }) {
    within('the mouse and the ghost', [mouse, ghost], box(0, 0, 9 * 72, 7 * 72));
    for (const { x, y } of [mouse, ghost])
      ok(plan[Math.round(y / 36)][Math.round(x / 36)] !== '#', 'nobody walks through a wall');
    between('lives', lives, 0, 3);
  },
  rocks({ ship, rocks, shots }) {
    within('all that flies', [ship, ...rocks, ...shots], box(-60, -60, 920, 680));
    between('the shield', ship.shield, 0, 3);
    for (const { size } of rocks) between("a rock's size", size, 0, 2);
  },
  plane({ plane, dodged, sent }) {
    within('the plane', [plane], box(0, 0, 720, 480));
    between('planes dodged', dodged, 0, sent);
  },
  bunny({ bunny, coins, gathered, lives }, rows) {
    between("the bunny's x", bunny.x, 0, rows[0].length * 40);
    ok(tileUnder(bunny, rows, 40) !== '#', 'the bunny is not in a rock');
    ok(coins.length + gathered === rows.join('').split('o').length - 1, 'coins are conserved');
    between('the feather', bunny.feather, 0, 9);
    between('lives', lives, 0, 3);
  },
  jumper({ hero, coins, purse }, level) {
    between("the hero's x", hero.x, 0, level.rows[0].length * level.tileSize);
    outOfWalls(hero, level);
    const placed = level.things.filter((thing) => thing.class === 'coin');
    ok(coins.length + purse === placed.length, 'coins are conserved');
  },
  quest({ hero, bats, purse, earned, lives }, level) {
    within('the hero and the bats', [hero, ...bats], tilesOf(level.rows, level.tileSize));
    outOfWalls(hero, level);
    between('the purse', purse, 0, earned);
    between('hearts', lives, 0, 5);
  },
  rhythm({ notes, verdicts: { perfect, good, close, miss } }, level) {
    ok(
      notes.length + perfect + good + close + miss === level.notes.length,
      'a note is judged once',
    );
  },
  fleet({ ships, factories }) {
    within('ships', ships, box(0, 0, 760, 640));
    const ids = [...ships, ...factories].map(({ id }) => id);
    ok(new Set(ids).size === ids.length, 'each has its own id');
    ok(
      ships.every(({ health }) => health > 0),
      'a wreck is gone',
    );
  },
  jigsaw({ side, tray, laid }) {
    ok(isEachOnce(tray, side * side), 'pieces are conserved');
    ok(new Set(laid).size === laid.length, 'a piece is laid once');
    ok(
      laid.every((piece) => tray.includes(piece)),
      'what is laid is a piece',
    );
  },
  cards({ deal, piles, secondsLeft }, { seconds }) {
    ok(isEachOnce(deal, 52), 'cards are conserved');
    for (const height of piles) between('a pile', height, 0, 13);
    between('the time', secondsLeft, 0, seconds);
  },
  homework({ minutes, isOver, options }) {
    between('minutes', minutes, 0, 12);
    ok(!isOver || options.length === 0, 'an ending offers no choice');
  },
};
