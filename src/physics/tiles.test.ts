import fc from 'fast-check';
import { expect, it } from 'vitest';
import { moveOnTiles, touches } from './index.ts';

const ROWS = ['######', '#....#', '#.--.#', '#...##', '######'];
const tiles = {
  size: 10,
  rows: ROWS,
  at(x, y) {
    return { '#': 'solid', '-': 'platform' }[this.rows[y]?.[x]];
  },
};
const heroAt = (x, y, vx, vy) => ({ x, y, vx, vy, halfWidth: 3, halfHeight: 4 });
const NONE = { left: false, right: false, up: false, down: false };

it('runs along a floor over its seams, and stops at a wall', () => {
  const hero = heroAt(15, 36, 12, 1);
  expect(moveOnTiles(hero, tiles, 1)).toEqual({ ...NONE, down: true });
  expect(moveOnTiles(hero, tiles, 1)).toEqual({ ...NONE, right: true });
  expect(hero).toMatchObject({ x: 37, y: 36, vx: 0, vy: 0 });
});

it('jumps through a platform, and lands on it only from above', () => {
  const hero = heroAt(25, 36, 0, -99);
  expect([moveOnTiles(hero, tiles, 1), hero.y]).toEqual([{ ...NONE, up: true }, 14]);
  hero.vy = 99;
  expect([moveOnTiles(hero, tiles, 1), hero.y]).toEqual([{ ...NONE, down: true }, 16]);
  const short = heroAt(25, 17, 0, 99);
  moveOnTiles(short, tiles, 1);
  expect(short.y).toBe(36);
});

it('never enters a solid tile or leaves the room, at any speed', () => {
  const solids = ROWS.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      mark === '#' ? [{ x: 10 * x + 5, y: 10 * y + 5, halfWidth: 5, halfHeight: 5 }] : [],
    ),
  );
  const speed = fc.oneof(fc.integer({ min: -900, max: 900 }), fc.integer());
  fc.assert(
    fc.property(fc.array(fc.tuple(speed, speed), { size: 'medium' }), (pushes) => {
      const hero = { ...heroAt(15, 15, 0, 0), halfWidth: 3.3, halfHeight: 4.1 };
      for (const [vx, vy] of pushes) {
        moveOnTiles(Object.assign(hero, { vx, vy }), tiles, 1 / 60);
        expect(solids.filter((solid) => touches(hero, solid))).toEqual([]);
        expect([Math.abs(hero.x - 30) < 20, Math.abs(hero.y - 25) < 15]).toEqual([true, true]);
      }
    }),
    { seed: 1 },
  );
});
