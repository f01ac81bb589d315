import { writeReplayLink } from 'gridwright/formats';
import { afterAll, expect, it } from 'vitest';
import { storedLink, storedReplay } from '../replays.fixture.ts';
import { folderOf, gridwright } from './cli.fixture.ts';

const link = storedLink('towers-1-open-lost');
const replay = storedReplay('towers-1-open-lost');
const folder = folderOf({
  'mail.txt': Buffer.from(`\ufeffLook:\r\n<${link.match(/.{1,72}/g).join('\r\n')}>\r\n`, 'utf16le'),
  'cut.txt': link.slice(0, -5),
  '#replay.json': JSON.stringify(replay),
});
afterAll(folder.remove);

it.each([
  ['an address', link],
  ['bare data', link.split('/').at(-1)],
  ['a file that holds a link', folder.file('mail.txt')],
  ['a file whose name looks like a link', folder.file('#replay.json')],
])('plays %s', (_what, source) => {
  const { status, json } = gridwright('replay', source, '--json');
  expect([status, json.outcome, json.hash]).toEqual([0, 'lost', replay.end.hash]);
});

it.each([
  ['link: the link is cut short', link.slice(0, 900)],
  ['link: the version is unknown', link.split('/').at(-1).slice(20)],
  ['link: the link has no data', '#/replay/'],
  ['link: this Gridwright has no game named "go"', writeReplayLink({ ...replay, game: 'go' })],
  ['link: the replay does not play as recorded: at tick', writeReplayLink({ ...replay, seed: 9 })],
  ['cut.txt: the link is cut short', folder.file('cut.txt')],
])('says "%s", without printing the link', (words, source) => {
  const { status, stdout, stderr } = gridwright('replay', '--json', '--', source);
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
  expect(stdout.length).toBeLessThan(400);
});
