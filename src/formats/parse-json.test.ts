import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from './parse-json.ts';

test('reads JSON', () => {
  expect(parseJson('{"a": [1, null]}', 'a.json')).toEqual({ a: [1, null] });
});

test.each([
  ['{\n"a": 1,\n}', 3, 'a name in double quotes, but found "}"'],
  ['{\n"a" 1}', 2, '":", but found "1}"'],
  ['{"a": [],\n"b": {}\n"c": 2}', 3, `"," or "}", but found '"c": 2}'`],
  ['[1,\n2,\n]', 3, 'a value, but found "]"'],
  ['[\n"a\\q"]', 2, `a value, but found '"a\\q"]'`],
  ['[\n"a\nb"]', 2, `a value, but found '"a'`],
  ['[1,\n2\n\n', 2, '"," or "]", but found the end of the file'],
  ['{}\n// done', 2, 'the end of the file, but found "// done"'],
  ['', 1, 'a value, but found the end of the file'],
])('finds the fault in %j', (text, line, expected) => {
  expect(() => parseJson(text, 'a.json')).toThrow(
    `a.json:${line}: not valid JSON: expected ${expected}`,
  );
});

test('finds a stray line wherever it is put', () => {
  const property = fc.property(fc.jsonValue(), fc.nat(), (value, at) => {
    const lines = JSON.stringify(value, null, 1).split('\n');
    const index = at % (lines.length + 1);
    const text = lines.toSpliced(index, 0, '?').join('\n');
    expect(() => parseJson(text, 'a.json')).toThrow(`a.json:${index + 1}: not valid JSON`);
  });
  fc.assert(property, { seed: 1 });
});

test('nesting has a limit, for which brackets in a string do not count', () => {
  const nested = (depth, inner = '') => `${'['.repeat(depth)}${inner}${']'.repeat(depth)}`;
  expect(parseJson(nested(512, '"\\"[{"'), 'a.json').flat(Infinity)).toEqual(['"[{']);
  for (const text of [nested(513), nested(513, '"]"'), '['.repeat(200_000)]) {
    expect(() => parseJson(`\n${text}`, 'a.json')).toThrow(
      'a.json:2: its brackets are nested deeper than the limit of 512',
    );
  }
});
