import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draw, drawn, scenes } from './grid.fixture.ts';
import { Grid } from './index.ts';

test('holds the cells it was given, and those changed since', () => {
  const { grid } = drawn('..#', '#..');
  grid.setOpen(0, 0, false);
  grid.setOpen(2, 0, true);
  expect(draw(grid, () => '.')).toEqual(['#..', '#..']);
});

test.each([
  [-1, 1],
  [3, 0],
  [0, -1],
  [0, 2],
  [5, 0],
])('(%i, %i) is off the map: closed, and cannot be set', (x, y) => {
  const { grid } = drawn('...', '...');
  expect(grid.isOpen(x, y)).toBe(false);
  expect(() => grid.setOpen(x, y, true)).toThrow(`(${x}, ${y}) is off the 3 × 2 grid.`);
});

test.each([0, -1, 4097, 2.5, Number.NaN, Infinity])('refuses a side of %d', (side) => {
  expect(() => Grid.from(side, 1, () => true)).toThrow(`from 1 to 4096, not ${side} × 1.`);
  expect(() => Grid.from(1, side, () => true)).toThrow(`from 1 to 4096, not 1 × ${side}.`);
});

test('takes a side of 4,096', () => {
  expect(Grid.from(4096, 1, () => true).isOpen(4095, 0)).toBe(true);
});

test.each([0.5, Number.NaN, Infinity])('refuses a coordinate of %d', (bad) => {
  const { grid } = drawn('..');
  expect(() => grid.isOpen(bad, 0)).toThrow(`whole numbers, not (${bad}, 0).`);
  expect(() => grid.setOpen(0, bad, true)).toThrow(`whole numbers, not (0, ${bad}).`);
});

test('a changed grid has the exits of one made afresh', () => {
  const property = fc.property(scenes(8), ({ rows, others }) => {
    const { grid } = drawn(...rows);
    for (const { x, y } of others) grid.setOpen(x, y, !grid.isOpen(x, y));
    expect(grid.exits).toEqual(drawn(...draw(grid, () => '.')).grid.exits);
  });
  fc.assert(property, { seed: 1 });
});
