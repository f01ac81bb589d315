import { expect, it } from 'vitest';
import { Problems } from '../core/index.ts';
import { packOf } from '../formats/files.fixture.ts';
import { labelOf } from './label.ts';

it('takes any kind of picture, and warns of one that is too large for the shelf', () => {
  const pack = packOf({ 'art/Icon.GIF': 'GIF', 'cover.png': 'x'.repeat(2 ** 21 + 1) });
  const problems = new Problems();
  const label = labelOf(pack, { entry: { id: 'towers' }, title: 'Fen', manifest: {} }, problems);
  expect(label).toEqual({ game: 'towers', title: 'Fen', icon: 'data:image/gif;base64,R0lG' });
  expect(problems.list).toMatchObject([{ file: 'cover.png', severity: 'warning' }]);
});
