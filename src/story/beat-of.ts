import { InputError } from '../core/index.ts';
import { BadValue, foldName } from '../formats/index.ts';
import type { Output } from './bookmark.ts';
import { directionIn, showColons, speechIn } from './conventions.ts';
import type { Beat, Story } from './model.ts';

/** What Ink's output means in the story's vocabulary. */
export function beatOf<Direction>(output: Output, story: Story<Direction>): Beat<Direction> {
  if (output.kind === 'end') return { kind: 'end' };
  if (output.kind === 'choice') return { kind: 'choice', options: output.options.map(showColons) };
  if (output.kind === 'line') return lineOf(output.text, story);
  try {
    return { kind: 'direction', direction: directionIn(output.text, story.vocabulary) };
  } catch (error) {
    throw error instanceof BadValue ? InputError.at(story, error.message) : error;
  }
}

function lineOf(line: string, { vocabulary }: Story<unknown>): Beat<never> {
  const speech = speechIn(line);
  const speaker = foldName(speech?.speaker ?? '');
  const moods = vocabulary.speakers.get(speaker);
  if (!speech || !moods) return { kind: 'line', text: showColons(line) };
  const mood = foldName(speech.mood ?? '');
  const text = showColons(speech.text);
  return { kind: 'line', speaker, ...(moods.includes(mood) && { mood }), text };
}
