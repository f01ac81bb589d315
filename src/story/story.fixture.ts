import { Problems } from '../core/index.ts';
import { formatProblem } from '../core/problem.ts';
import { packOf } from '../formats/files.fixture.ts';
import { BadValue } from '../formats/index.ts';
import { parseBookmark, readStory, StoryPlayer } from './index.ts';

export const VOCABULARY = {
  speakers: new Map([
    ['tamsin', ['cross', 'glad']],
    ['bo', []],
    ['élan-2', []],
    ['美咲', []],
  ]),
  directions: {
    battle(words) {
      if (!/^\d+$/.test(words.join(' '))) throw new BadValue('"battle" needs a number');
      return `battle ${words[0]}`;
    },
    music: (words) => `music ${words.join('+')}`,
  },
};

export async function read(text, others = {}) {
  const pack = packOf({ 's.ink': text, ...others });
  const problems = new Problems();
  const story = await readStory(pack, pack.require('s.ink'), VOCABULARY, problems);
  return { story, faults: problems.list.map(formatProblem) };
}

export async function storyOf(text, others) {
  const { story, faults } = await read(text, others);
  if (!story) throw new Error(faults.join('\n'));
  return story;
}

export const start = async (text, seed = 1) => StoryPlayer.start(await storyOf(text), seed);

/** The bookmark as a store gives it back. */
export const stored = (player) => parseBookmark(JSON.parse(JSON.stringify(player.bookmark())));

export function show({ kind, speaker, mood, text, options, direction }) {
  if (kind === 'line') return speaker ? `${speaker}${mood ? `/${mood}` : ''}> ${text}` : text;
  return kind === 'choice' ? `[${options.join('|')}]` : `<${direction ?? 'end'}>`;
}

/** The beats up to the end, or up to a choice for which there is no pick left. */
export function playOn(player, picks = []) {
  const beats = [];
  for (const left = [...picks]; ; ) {
    const { kind } = player.beat;
    beats.push(show(player.beat));
    if (kind === 'end' || (kind === 'choice' && left.length === 0)) return beats;
    if (kind === 'choice') player.choose(left.shift());
    else player.next();
  }
}
