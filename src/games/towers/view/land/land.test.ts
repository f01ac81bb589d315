import { expect, test } from 'vitest';
import { LANDSCAPES } from '../../pack/landscapes.ts';
import { landOf } from './land.fixture.ts';

const field = (width, height) => Array(height).fill('.'.repeat(width)).join('/');

test('the apron is four tiles deep, or as deep as it takes to fill a screen', () => {
  expect(landOf(field(36, 22)).bounds).toEqual({ x: -4, y: -4, width: 44, height: 30 });
  expect(landOf(field(10, 3)).bounds).toEqual({ x: -11, y: -9, width: 32, height: 21 });
});

test('road is grass in the open', () => {
  expect(landOf('L#C', 'road').at(1, 0)).toBe('#');
  expect(landOf('L#C', 'open').at(1, 0)).toBe('.');
});

test('a cave is as large as the closed tiles beside its mouth allow', () => {
  const scale = (above, beside) =>
    landOf([above, beside].map((row) => row.padEnd(30, '.')).join('/')).landmarks[0].scale;
  const scales = [scale('.....', '..L..'), scale('.RRR.', '.RLR.'), scale('RRRRR', 'RRLRR')];
  expect(scales).toEqual([0.5, 0.76, 1.08]);
});

test('a cave stands behind the spot where its enemies appear', () => {
  expect(landOf('.../.L.').landmarks[0].y).toBeLessThan(1.5);
});

test('a castle of any shape is cut into rectangles', () => {
  expect(landOf('CC..C/CC.../C....').landmarks.map(({ plot }) => plot)).toEqual([
    { x: 0, y: 0, width: 2, height: 2 },
    { x: 4, y: 0, width: 1, height: 1 },
    { x: 0, y: 2, width: 1, height: 1 },
  ]);
});

test.each(LANDSCAPES)('a minimap of %s has five different colours', (landscape) => {
  const colours = Object.values(landOf('L#C', 'road', landscape).colours);
  expect(new Set(colours).size).toBe(5);
  for (const colour of colours) expect(colour).toMatch(/^#[0-9a-f]{6}$/);
});

test('a land is a meadow unless told otherwise, and cooler among pines', () => {
  expect([landOf('T.').colours.grass, landOf('P.').colours.grass]).toEqual(['#8dba4c', '#7fb35a']);
});
