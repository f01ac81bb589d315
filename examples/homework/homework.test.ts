import { readFileSync } from 'node:fs';
import {
  Problems,
  recordReplay,
  recordSave,
  resumeSave,
  startPlay,
  verifyReplay,
} from 'gridwright/core';
import { Pack } from 'gridwright/formats';
import { expect, it } from 'vitest';
import { botPlays } from '../bot.fixture.ts';
import { game, NEXT, SKIP } from './rules.ts';

const STORY = readFileSync(new URL('../../packs/homework/story.ink', import.meta.url), 'utf8');
const read = (text) =>
  game.readPack(new Pack(new Map([['story.ink', new TextEncoder().encode(text)]])), new Problems());
const { levels } = await read(STORY);

function answer({ match }, value) {
  match.submit({ answer: value });
  match.advance();
}

/** Skips to each choice, and takes the option that has the next of some words. */
function playing(words, play = startPlay(game, levels[0])) {
  for (const word of words) {
    answer(play, SKIP);
    const { options } = play.match.state.world;
    expect(options.join()).toContain(word);
    answer(
      play,
      options.findIndex((option) => option.includes(word)),
    );
  }
  answer(play, SKIP);
  return play;
}

it('has a bot that follows the clues without a wasted minute', () => {
  for (let seed = 1; seed <= 3; seed++) {
    const result = botPlays({ ...game, levels }, { seed });
    expect(result).toMatchObject({ outcome: 'won', summary: { score: 1200 } });
  }
});

it('ends with a gold star for one who follows the clues', () => {
  const play = playing(['desk', 'room', 'kitchen', 'Dad', 'room', 'lounge', 'Otto', 'Salute']);
  const [nook] = play.match.state.world.clues.at(-1);
  const { match } = playing(['room', 'shed', nook], play);
  expect(match.outcome.kind).toBe('win');
  expect(match.state.world.backlog.at(-1).text).toContain('gold star');
});

it('ends with the dog for one who wanders until the bus comes', () => {
  const { match } = playing(Array(6).fill(['room', 'shed', 'room', 'lounge']).flat());
  expect(match.outcome.kind).toBe('loss');
  expect(match.state.world.backlog.at(-1).text).toContain('The dog ate my homework');
});

it('ignores an answer that the beat does not take', () => {
  const play = playing([]);
  const before = structuredClone(play.match.state.world);
  for (const value of [NEXT, SKIP, 4]) answer(play, value);
  expect(play.match.state.world).toEqual(before);
});

it('goes on from a save, and plays a replay by the story that it carries', async () => {
  const edited = await read(STORY.replace('Monday', 'Friday'));
  const play = playing(['desk'], startPlay(game, edited.levels[0]));
  const resumed = playing(['room', 'kitchen'], resumeSave(game, recordSave(play), 'save'));
  expect(resumed.match.state.world).toMatchObject({ place: 'kitchen', guest: 'dad', minutes: 10 });
  const replay = JSON.parse(JSON.stringify(recordReplay(resumed)));
  expect(replay.data.text).toContain('Friday');
  await read(STORY);
  expect(verifyReplay(game, replay, 'replay').summary.score).toBe(100);
});

it('names the line of a fault in the story', async () => {
  await expect(read('Hello.\n>>> scene attic\n-> END')).rejects.toThrow(/story\.ink:2: .*attic/);
});

it('skips only so far in a story that never ends', async () => {
  const [level] = (await read('VAR minutes = 1\n-> a\n== a\nTick.\n-> a')).levels;
  expect(playing([], startPlay(game, level)).match.state.world.backlog).toHaveLength(102);
});

it.each([
  ['VAR minutes = "ten"\nHello.', 'needs a number of minutes'],
  ['', 'story.ink'],
  ['Hello.\nINCLUDE more.ink', 'story.ink:2: this story has to be one file'],
])('refuses the story %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
