import { expect, test } from 'vitest';
import { Problems } from '../../core/index.ts';
import { packOf } from '../files.fixture.ts';
import { readWords } from './read-words.ts';

test('words for things that are not there are warnings, up to 1,000 of them', () => {
  const errorsWith = (length) => {
    const lines = Array.from({ length }, (_, at) => `name.thing-${at} A`);
    const pack = packOf({ 'words.txt': ['words en', ...lines].join('\n') });
    const problems = new Problems();
    readWords(pack, { english: {}, terms: {} }, { things: [], levels: [] }, problems);
    return problems.errors;
  };
  expect([errorsWith(1000), errorsWith(1001)]).toEqual([0, 1]);
});
