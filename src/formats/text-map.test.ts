import { expect, test } from 'vitest';
import { decodeText } from './decode-text.ts';
import { faultsOf, UNTIDY } from './files.fixture.ts';
import { readTextMap } from './text-map.ts';

const read = (text, options = {}) =>
  readTextMap(text, 'm.txt', { symbols: ['.', '#', 'T'], ...options });

test('gives each row with its line', () => {
  expect(read('\n  #.T\n\n  ..#\n')).toEqual([
    { symbols: '#.T', line: 2 },
    { symbols: '..#', line: 4 },
  ]);
});

test.each(Object.entries(UNTIDY))('reads the same map with %s', (_, save) => {
  const text = '  #.T\n  ..#\n';
  expect(read(decodeText(save(text), 'm.txt'))).toEqual(read(text));
});

test('case counts unless told otherwise', () => {
  expect(() => read('.t')).toThrow('"t" in column 2 is not a map symbol');
  expect(read('.t', { anyCase: true })[0].symbols).toBe('.T');
});

test('a symbol is one character of any script', () => {
  expect(read('🌲.\n.e\u0301', { symbols: ['.', '🌲', 'é'], mostSide: 2 })).toEqual([
    { symbols: '🌲.', line: 1 },
    { symbols: '.é', line: 2 },
  ]);
});

test('reports every fault, and blames the odd row even if it is the first', async () => {
  expect(await faultsOf(() => read('..\n...\n.x.\n...'))).toEqual([
    'm.txt:3: "x" in column 2 is not a map symbol; use ".", "#" or "T"',
    'm.txt:1: this row is 2 wide and others are 3; all rows need one length',
  ]);
});

test('refuses an empty map', () => {
  expect(() => read(' \n')).toThrow('m.txt: the map has no rows');
});

test('keeps to the limit in both directions', () => {
  expect(read('.'.repeat(4096))).toHaveLength(1);
  expect(read('.\n'.repeat(4096))).toHaveLength(4096);
  const limit = 'the map is larger than the limit of 4096 × 4096 tiles';
  expect(() => read('.'.repeat(4097))).toThrow(`m.txt:1: ${limit}`);
  expect(() => read('.\n'.repeat(4097))).toThrow(`m.txt:4097: ${limit}`);
  expect(() => read('x\n'.repeat(5000))).toThrow(`m.txt:4097: ${limit}`);
});
