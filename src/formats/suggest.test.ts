import { expect, test } from 'vitest';
import { suggest } from './suggest.ts';

const KNOWN = ['cost', 'cold', 'range', 'reload', 'armour'];

test.each([
  ['rnage', 'range'],
  ['RANG', 'range'],
  ['costs', 'cost'],
  ['armor', 'armour'],
  ['reloud', 'reload'],
  ['colt', 'cost'],
  ['price', undefined],
  ['x', undefined],
  ['', undefined],
])('%j suggests %j', (word, expected) => {
  expect(suggest(word, KNOWN)).toBe(expected);
});
