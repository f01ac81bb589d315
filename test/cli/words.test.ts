import { expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright, smallPack, smallTacticsPack } from './cli.fixture.ts';

it('finds the key of a message by its text', () => {
  const { status, stdout } = gridwright('words', 'towers', 'NOT', 'enough');
  expect([status, stdout]).toEqual([0, 'refused.too-dear Not enough gold.\n']);
});

it.each([
  ['towers', smallPack],
  ['tactics', smallTacticsPack],
])('lists lines that the words.txt of a pack for %s takes as they are', (game, filesOf) => {
  const { stdout } = gridwright('words', game);
  expect(stdout.split('\n').length).toBeGreaterThan(200);
  const pack = folderOf(filesOf({ 'words.txt': `words en\n${stdout}` }));
  onTestFinished(pack.remove);
  const { problems } = gridwright('check', pack.path, '--json').json;
  expect(problems.filter(({ file }) => file === 'words.txt')).toEqual([]);
});

it('refuses a game whose words are fixed', () => {
  expect(gridwright('words', 'dots').status).toBe(2);
});
