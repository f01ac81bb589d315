import { expect, it } from 'vitest';
import { botPlays, withLevels } from '../bot.fixture.ts';
import { DOWN, playOn, RIGHT, STILL, UP } from '../maps.fixture.ts';
import { game } from './rules.ts';
import { words } from './words.ts';
import { HINTS } from './world.ts';

const MARKS = {
  ...{ '#': 'solid', '-': 'platform', '^': 'harm' },
  ...{ '@': ['start'], F: ['flag'], c: ['coin'], s: ['spring'] },
  k: ['key', { colour: 'gold' }],
  L: ['lock', { colour: 'gold' }],
  B: ['lock', { colour: 'blue' }],
};
const begin = (...lines) => playOn(game, MARKS, lines, { seconds: 30 });
const shipped = await withLevels(game);

it.each(['meadow', 'canyon', 'peak'])('has a bot that reaches the flag of %s', (level) => {
  expect(botPlays(shipped, { level }).outcome).toBe('won');
  expect(botPlays(shipped, { level, bot: 'idle' }).outcome).toBe('lost');
});

it('has three levels of 50 × 20, and words for each hint', () => {
  const sizes = shipped.levels.map(({ id, data: { rows } }) => [id, rows[0].length, rows.length]);
  expect(sizes).toEqual(['meadow', 'canyon', 'peak'].map((id) => [id, 50, 20]));
  for (const own of Object.values(words))
    for (const hint of HINTS) expect(own[`hint.${hint}`]).toBeTruthy();
});

it('jumps higher for a held press, by the button or by pushing up', () => {
  const heightOf = (press, release, ticks) => {
    const { hero, hold } = begin('@..F', '####');
    const ground = hero.y;
    hold(press, ticks);
    hold(release, () => hero.vy >= 0);
    return (ground - hero.y) / 80;
  };
  const full = heightOf({ jump: true }, {}, 2);
  expect(Math.floor(full)).toBe(3);
  expect(heightOf(UP, {}, 2)).toBe(full);
  expect(heightOf({ jump: true }, { jump: false }, 2)).toBeLessThan(full / 2);
});

it.each([
  [4, true],
  [8, false],
])('a press %i ticks after leaving a ledge jumps: %s', (ticks, jumps) => {
  const { hero, hold } = begin('@......F', '##.....#', '##.....#', '##.....#');
  hold(RIGHT, () => !hero.isOnGround);
  hold({}, ticks);
  hold({ jump: true }, 1);
  expect(hero.vy < 0).toBe(jumps);
});

it.each([
  [5, true],
  [10, false],
])('a press %i ticks before landing jumps: %s', (ticks, jumps) => {
  const lines = ['@..F', '....', '....', '....', '....', '####'];
  const trial = begin(...lines);
  trial.hold({}, 1);
  trial.hold({}, () => trial.hero.isOnGround);
  const { hero, hold } = begin(...lines);
  hold({}, 1);
  // It starts in the air, where the grace of a late press must run out first.
  hold({}, trial.match.tick - 1 - ticks);
  hold({ jump: true }, ticks + 2);
  expect(hero.vy < 0).toBe(jumps);
});

it('jumps up through a platform, stands on it, and drops through it', () => {
  const { hero, hold } = begin('....', '-...', '@..F', '####');
  hold({ jump: true }, 60);
  expect(hero.footing).toEqual({ x: 0, y: 0 });
  hold(DOWN, 60);
  expect(hero.footing).toEqual({ x: 0, y: 2 });
});

it('is thrown seven tiles high by a spring, with no button held', () => {
  const { hero, hold } = begin('@s....F', '#######');
  const ground = hero.y;
  hold(RIGHT, () => hero.vy < 0);
  hold(STILL, () => hero.vy >= 0);
  expect(Math.floor((ground - hero.y) / 80)).toBe(7);
});

it('opens only the locks of a key’s colour', () => {
  const { world, hero, hold } = begin('@ckL.B.F', '########');
  hold(RIGHT, 180);
  expect(world).toMatchObject({ purse: 1, keys: [], held: [], locks: [{ colour: 'blue' }] });
  expect(hero.x).toBe(5 * 80 - hero.halfWidth);
});

it.each([
  ['thorns', ['@.^.F', '#####']],
  ['a pit', ['@......F', '##.....#']],
])('loses five seconds to %s, and goes back to its last footing', (_, lines) => {
  const { match, world, hero, hold } = begin(...lines);
  hold(RIGHT, () => hero.daze > 0);
  expect(world.left).toBeCloseTo(25 - match.tick / 60);
  expect(hero).toMatchObject({ x: 120, y: 46 });
});

it('scores coins, and the seconds that are left at the flag', () => {
  const { match, hold } = begin('@c.F', '####');
  hold(RIGHT, () => match.outcome);
  expect(match.rules.summary(match.state).score).toBe(50 + 10 * 30);
});

it('charges a mishap once, however long the stick is left pushed', () => {
  const { world, hold } = begin('@^..F', '#####');
  hold(RIGHT, 300);
  expect(world.left).toBeCloseTo(20, 6);
  hold(STILL, 1);
  hold(RIGHT, 60);
  expect(world.left).toBeLessThan(15);
});

it('does not come back on a lock that has gone', () => {
  const { world, hero, hold } = begin('@...k...F', '#LLLLLLL#', '#.......#');
  hold(RIGHT, () => hero.daze > 0);
  expect([world.locks, hero.footing]).toEqual([[], { x: 0, y: 0 }]);
});
