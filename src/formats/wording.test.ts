import { expect, test } from 'vitest';
import { quote, unknownWord } from './wording.ts';

test('a quotation is short and has no control codes', () => {
  expect(quote('a\u001b[31m\n')).toBe('"a\ufffd[31m\ufffd"');
  expect(quote('a'.repeat(500))).toBe(`"${'a'.repeat(80)}…"`);
});

test('an unknown word gets the nearest known one, or else a list', () => {
  expect(unknownWord('ocr', 'a unit', ['orc'])).toBe('"ocr" is not a unit. Did you mean "orc"?');
  expect(unknownWord('dragon', 'a unit', ['orc', 'wolf', 'troll'])).toBe(
    '"dragon" is not a unit; use orc, wolf or troll',
  );
  expect(unknownWord('dragon', 'a unit', [])).toBe('"dragon" is not a unit');
  expect(unknownWord('dragon', 'a unit', 'abcdefghijklmnopqrst')).toMatch(/n, o, p, …$/);
});
