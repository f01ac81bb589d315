import { InputError, Problems } from '../core/index.ts';
import { Pack } from '../formats/index.ts';
import type { Ink } from './ink.ts';
import type { Story, Vocabulary } from './model.ts';
import { readStoryWith } from './read-story.ts';

/** A story of one file, as JSON, so that it can be a level's data and travel with a replay. */
export interface StoryText {
  readonly file: string;
  readonly text: string;
}

/**
 * A compiler that does not have to be waited for, as rules need. So the game imports inkjs itself,
 * and hands it over. It throws an `InputError` with each fault's file and line. The last story is
 * kept, so asking again is free.
 *
 * @example
 * import * as inkjs from 'inkjs/full';
 * const storyOf = storyCompiler(inkjs, vocabulary);
 * const player = StoryPlayer.resume(storyOf(level), world.bookmark);
 */
export function storyCompiler<Direction>(
  inkjs: { readonly Compiler: unknown },
  vocabulary: Vocabulary<Direction>,
): (source: StoryText) => Story<Direction> {
  // The bundle's typings leave out the parser.
  const ink = inkjs as unknown as Ink;
  let last: (StoryText & { story: Story<Direction> }) | undefined;
  return ({ file, text }) => {
    if (last?.file === file && last.text === text) return last.story;
    const [problems, bytes] = [new Problems(), new TextEncoder().encode(text)];
    const included = text.split('\n').findIndex((line) => /^\s*INCLUDE\s/.test(line));
    if (included >= 0)
      throw InputError.at(
        { file, line: included + 1 },
        'this story has to be one file; paste the other in',
      );
    const alone = new Pack(new Map());
    const story = readStoryWith(ink, alone, { path: file, bytes }, vocabulary, problems);
    problems.throwIfErrors();
    if (!story) throw InputError.at({ file }, 'Ink cannot compile this');
    last = { file, text, story };
    return story;
  };
}
