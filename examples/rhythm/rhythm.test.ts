import { Problems, startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { packOf } from '../../src/formats/files.fixture.ts';
import { botPlays, withLevels } from '../bot.fixture.ts';
import { game as bare, DONE } from './rules.ts';
import { writeSong } from './song.ts';

const game = await withLevels(bare);
const begin = (notes) =>
  startPlay(game, { id: 'test', data: { tune: 'song-x', seconds: 4, notes } }).match;
const read = (table) =>
  game.readPack(packOf({ 'song-x.mml': 't60 c1', 'song-x.csv': table }), new Problems());

it.each(game.levels)('has a bot that is perfect in the song $id', ({ id, data: { notes } }) => {
  expect(botPlays(game, { level: id })).toMatchObject({
    outcome: 'won',
    summary: { perfect: notes.length, miss: 0 },
  });
  expect(botPlays(game, { level: id, bot: 'idle', seconds: 70 }).outcome).toBe(
    notes.length > 0 ? 'lost' : 'open',
  );
});

it.each([
  [3, 'perfect'],
  [4, 'good'],
  [6, 'good'],
  [7, 'close'],
  [12, 'close'],
  [13, 'miss'],
])('judges a press %i ticks early or late as %s', (ticks, verdict) => {
  for (const off of [-ticks, ticks]) {
    const match = begin([{ lane: 2, time: 1 }]);
    match.advance(60 + off);
    match.submit({ j: true });
    match.advance(60);
    expect(
      Object.entries(match.state.world.verdicts).filter(
        ([name, count]) => count > 0 && name !== 'stray',
      ),
    ).toEqual([[verdict, 1]]);
  }
});

it('ends a streak at a press in the wrong lane', () => {
  const match = begin([
    { lane: 0, time: 1 },
    { lane: 0, time: 2 },
  ]);
  const streaks = [0, 1].map((pad) => {
    match.advance(59);
    match.submit({ pad });
    match.advance(1);
    return match.state.world.streak;
  });
  expect(streaks).toEqual([1, 0]);
});

it.each(['1', '2', '3'])('is not won by drumming on all four in song %s', (id) => {
  const { match } = startPlay(
    game,
    game.levels.find((level) => level.id === id),
  );
  for (let isDown = true; !match.outcome; isDown = !isDown) {
    match.submit({ d: isDown, f: isDown, j: isDown, k: isDown });
    match.advance(10);
  }
  expect(match.outcome.kind).toBe('loss');
});

it('refuses a table with a note twice, with no note, or with no tune', async () => {
  await expect(read('key,time\nD,1\nd,1.0\n')).rejects.toThrow(
    'song-x.csv:3: this note is there already',
  );
  await expect(read('key,time\n')).rejects.toThrow('this has no note');
  await expect(
    game.readPack(packOf({ 'song-x.mml': 'c', 'songx.csv': '' }), new Problems()),
  ).rejects.toThrow('songx.csv: no tune');
  expect(() => game.parseData({ tune: '', seconds: 2, notes: [{ lane: 0, time: 99 }] })).toThrow(
    'within the tune',
  );
});

it('records taps as a song file that reads back', async () => {
  const match = begin([]);
  for (const command of [{ k: true }, { pad: 1 }, { pad: DONE }]) {
    match.advance(45);
    match.submit(command);
  }
  match.advance(1);
  const { levels } = await read(writeSong(match.state.world.taps));
  expect(levels[0].data.notes).toEqual([
    { lane: 3, time: 0.75 },
    { lane: 1, time: 1.5 },
  ]);
  expect(match.outcome.kind).toBe('win');
});

it('names each bad line of a song file', async () => {
  await expect(read('key,time\nD,1\nQ,2\nF,soon\nF,9\n')).rejects.toThrow(
    /^song-x.csv:3: .*"Q".*\nsong-x.csv:4: .*\nsong-x.csv:5: .*4/,
  );
});
