import { arcadeGame, type Tick, tiledLevels } from 'gridwright/arcade';
import { approach, atan2, cos, length, randomFraction, sin } from 'gridwright/math';
import { capSpeed, launch, moveOnTiles, takeTouching, touches } from 'gridwright/physics';
import { scare, think } from './bats.ts';
import { bot } from './bot.ts';
import { facingOf, HEARTS, LEGEND, type Level, start, tilesOf, type World } from './world.ts';

const SPEED = 320;
/** The sword goes through a quarter turn in so many seconds. */
export const SWING = 0.25;
const ANGLES = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };
const BLADE = { halfWidth: 48, halfHeight: 16 };
/** In seconds: of safety after a bite, and of cheering at the treasure. */
const [TRUCE, CHEER] = [1.2, 1.4];
const [BOUNTY, KNOCK, EARSHOT] = [2, 520, 480];

const controls = { move: 'stick', swing: 'button' } as const;
type Now = Tick<typeof controls, Level>;

export const game = arcadeGame({
  id: 'quest',
  ...tiledLevels(LEGEND),
  controls,
  start,
  tick(world, tick) {
    if (world.cheer > 0) {
      world.cheer += tick.seconds;
      return;
    }
    walk(world, tick);
    if (world.hero.swing > 0) cut(world, tick);
    fly(world, tick);
    gather(world, tick);
  },
  outcome: ({ cheer, lives }) => (lives <= 0 ? 'lost' : cheer >= CHEER ? 'won' : undefined),
  score: ({ earned, lives, cheer }, { time }) =>
    20 * earned + (cheer > 0 ? 100 * lives + Math.max(0, Math.round(900 - 4 * time)) : 0),
  bot,
});

/** The blade, which sweeps from 45° before the hero's facing to 45° past it. */
export function swordOf({ x, y, facing, swing }: World['hero']) {
  const angle = ANGLES[facing] + (Math.PI / 2) * (0.5 - swing / SWING);
  const reach = 14 + BLADE.halfWidth;
  return { ...BLADE, x: x + reach * cos(angle), y: y + reach * sin(angle), angle };
}

function walk(world: World, { level, input, pressed, seconds, emit }: Now): void {
  const { hero } = world;
  const { move } = input;
  hero.truce = approach(hero.truce, 0, seconds);
  // Counted in whole ticks, so that no rounding adds one.
  hero.swing = Math.max(0, Math.round(hero.swing / seconds) - 1) * seconds;
  if (hero.swing === 0) {
    if (length(move.x, move.y) > 0) hero.facing = facingOf(move);
    if (pressed('swing')) {
      hero.swing = SWING;
      emit('swing', hero);
    }
  }
  const speed = hero.swing > 0 ? 0 : SPEED;
  Object.assign(hero, { vx: move.x * speed, vy: move.y * speed });
  capSpeed(hero, SPEED);
  moveOnTiles(hero, tilesOf(level, [...world.bushes, ...world.gates, world.shopkeeper]), seconds);
}

function cut(world: World, { random, emit }: Now): void {
  const { hero } = world;
  const sword = swordOf(hero);
  for (const bush of takeTouching(world.bushes, sword)) {
    const luck = randomFraction(random);
    if (luck < 0.5) (luck < 0.1 ? world.hearts : world.coins).push({ ...bush, radius: 26 });
    emit('cut', bush);
  }
  for (const bat of world.bats) {
    // One swing strikes a bat once.
    if ((bat.state === 'flee' && bat.since < SWING) || !touches(sword, bat)) continue;
    scare(bat);
    launch(bat, atan2(bat.y - hero.y, bat.x - hero.x), KNOCK);
    if (--bat.lives > 0) emit('hit', bat);
    else {
      earn(world, BOUNTY);
      emit('slain', bat, BOUNTY);
    }
  }
  world.bats = world.bats.filter(({ lives }) => lives > 0);
}

function fly(world: World, { level, random, seconds, emit }: Now): void {
  const { hero } = world;
  const air = tilesOf(level, world.gates, true);
  const noises = hero.swing > 0 ? [{ x: hero.x, y: hero.y, reach: EARSHOT }] : [];
  for (const bat of world.bats) {
    const entered = think(bat, { hero, noises, level, air, random, seconds }, seconds);
    if (entered === 'chase') emit('squeak', bat);
    moveOnTiles(bat, air, seconds);
    if (hero.truce > 0 || bat.state === 'flee' || !touches(bat, hero)) continue;
    world.lives--;
    hero.truce = TRUCE;
    scare(bat);
    emit('bitten', hero);
  }
}

function gather(world: World, { seconds, emit }: Now): void {
  const { hero } = world;
  for (const coin of takeTouching(world.coins, hero)) {
    earn(world, 1);
    emit('coin', coin);
  }
  for (const heart of world.lives < HEARTS ? takeTouching(world.hearts, hero) : []) {
    world.lives = Math.min(HEARTS, world.lives + 1);
    emit('heart', heart);
  }
  const ware = world.wares.find((one) => touches(one, hero));
  if (ware && ware.price <= world.purse && (ware.item === 'key' || world.lives < HEARTS)) {
    world.wares = world.wares.filter((one) => one !== ware);
    world.purse -= ware.price;
    if (ware.item === 'key') world.hasKey = true;
    else world.lives = HEARTS;
    emit('bought', ware, ware.price);
  }
  if (world.hasKey) for (const gate of takeTouching(world.gates, hero)) emit('unlock', gate);
  if (!touches(world.treasure, hero)) return;
  world.cheer = seconds;
  Object.assign(hero, { swing: 0, truce: 0 });
  emit('treasure', world.treasure);
}

function earn(world: World, coins: number): void {
  world.purse += coins;
  world.earned += coins;
}
