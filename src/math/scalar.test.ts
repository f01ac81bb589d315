import { expect, it } from 'vitest';
import { approach, pingPong, turnBetween } from './index.ts';

it('folds a value back between two walls, however many bounces that takes', () => {
  const values = [10, 14, 20, 23, 33, 44, 7, -3];
  expect(values.map((value) => pingPong(value, 10, 20))).toEqual([10, 14, 20, 17, 13, 16, 13, 17]);
});

it('stays put between walls that touch', () => {
  expect(pingPong(14, 10, 10)).toBe(10);
});

it('approaches a goal from either side, and stops on it', () => {
  expect([approach(5, 0, 2), approach(-5, 0, 2), approach(0.3, 0, 2)]).toEqual([3, -3, 0]);
});

it('turns the short way round', () => {
  expect(turnBetween(0.1, 2 * Math.PI - 0.1)).toBeCloseTo(-0.2, 12);
  expect(turnBetween(-20 * Math.PI, 3)).toBeCloseTo(3, 12);
});
