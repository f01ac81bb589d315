import { expect, test } from 'vitest';
import { Problems } from '../core/index.ts';
import { packOf } from './files.fixture.ts';
import { readManifest } from './manifest.ts';

function read(files) {
  const problems = new Problems();
  const manifest = readManifest(packOf(files), ['towers', 'encore', 'tactics'], problems);
  problems.throwIfErrors();
  return manifest;
}

test('reads pack.txt', () => {
  const text = 'pack Moat\n  game Encore\n  title The Moat\n  author Zoë\n';
  expect(read({ 'pack.txt': text, 'towers.txt': '' })).toEqual({
    name: 'Moat',
    game: 'encore',
    title: 'The Moat',
    author: 'Zoë',
  });
});

test('tells the game by the files', () => {
  expect(read({ 'data/Towers.txt': '' })).toEqual({ game: 'towers' });
  expect(read({ 'battles.txt': '', 'pack.txt': 'pack a' })).toEqual({ name: 'a', game: 'tactics' });
});

test.each([
  [{}, 'pack.txt: the pack has neither towers.txt nor battles.txt, so its game is unknown'],
  [{ 'towers.txt': '', 'battles.txt': '' }, 'the pack has both towers.txt and battles.txt'],
  [{ 'pack.txt': 'pack a\ntitel A' }, 'pack.txt:2: "titel" is not a property of a pack. Did you'],
  [{ 'pack.txt': 'pack a\npack b' }, 'pack.txt:2: this is one pack too many'],
  [{ 'pack.txt': 'pack a\ngame encor' }, 'pack.txt:2: "encor" is not a game. Did you mean'],
  [{ 'pack.txt': '' }, 'pack.txt: the file has no pack'],
])('refuses %j', (files, message) => {
  expect(() => read(files)).toThrow(message);
});
