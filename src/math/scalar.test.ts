import { expect, it } from 'vitest';
import { fold } from './scalar.ts';

it('folds a value back between two walls, however many bounces that takes', () => {
  const values = [10, 14, 20, 23, 33, 44, 7, -3];
  expect(values.map((value) => fold(value, 10, 20))).toEqual([10, 14, 20, 17, 13, 16, 13, 17]);
});
