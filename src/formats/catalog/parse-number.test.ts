import { expect, test } from 'vitest';
import { parseNumber } from './parse-number.ts';

const SMALL = { most: 100 };
const FRACTION = { most: 1, percent: true };
const LARGE = { most: 1e9 };
const WHOLE = { least: 1, most: 5000, whole: true };

test.each([
  ['0.75', SMALL, 0.75],
  ['0,75', SMALL, 0.75],
  ['0,750', SMALL, 0.75],
  ['.5', SMALL, 0.5],
  ['+3.', SMALL, 3],
  ['1.500', SMALL, 1.5],
  ['1.125', LARGE, 1.125],
  ['1e3', WHOLE, 1000],
  ['40.0', WHOLE, 40],
  ['-0', SMALL, 0],
  ['10%', FRACTION, 0.1],
  ['0,7 %', FRACTION, 0.007],
])('reads %s', (text, form, value) => {
  expect(parseNumber(text, 'x', form)).toBe(value);
});

test.each([
  [
    '1,000',
    LARGE,
    '"1,000" is ambiguous, as a comma can mark thousands or decimals; write 1000 or 1',
  ],
  [
    '1.500',
    LARGE,
    '"1.500" is ambiguous, as a point can mark thousands or decimals; write 1500 or 1.5',
  ],
  ['2.000', WHOLE, '"2.000" is ambiguous'],
  ['1,000,000', LARGE, 'not "1,000,000"; write it without separators'],
  ['1 000', LARGE, 'not "1 000"; write it without separators'],
  ['2.5', WHOLE, 'x must be a whole number from 1 to 5000, not "2.5"'],
  ['0', WHOLE, 'x must be a whole number from 1 to 5000, not "0"'],
  ['0', { above: 0, most: 9 }, 'x must be a number above 0 and at most 9, not "0"'],
  ['101%', FRACTION, 'x must be a number from 0 to 1, not "101%"'],
])('explains %s', (text, form, message) => {
  expect(() => parseNumber(text, 'x', form)).toThrow(message);
});

test.each(['10%', '-1', '101', '3 tiles', '0x10', 'NaN', 'Infinity', '1e999', '1/2', '2²', '.'])(
  'refuses %s',
  (text) => {
    expect(() => parseNumber(text, 'x', SMALL)).toThrow(`from 0 to 100, not "${text}"`);
  },
);
