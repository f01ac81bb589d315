import { expect, test } from 'vitest';
import { InputError, Problems } from './problem.ts';

test('a message that names something endless keeps only its ends', () => {
  const [place, message] = [{ file: 'a.txt' }, `"${'x'.repeat(50_000)}" is not a tower`];
  const problems = new Problems();
  problems.error(place, message);
  problems.warn(place, message);
  const all = [...problems.list, ...InputError.at(place, message).problems];
  expect(all.map((problem) => problem.message)).toEqual(
    Array(3).fill(`"${'x'.repeat(399)}…${'x'.repeat(384)}" is not a tower`),
  );
});
