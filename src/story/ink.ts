import type { InkParser } from 'inkjs/compiler/Parser/InkParser';
import type { Story as InkStory } from 'inkjs/engine/Story';

export type { InkObject } from 'inkjs/engine/Object';
export type { InkStory };

/** The parts of inkjs that are used. */
export interface Ink {
  readonly InkParser: typeof InkParser;
  readonly Story: typeof InkStory;
}

/** The compiler is large, so only a game with a story loads it. */
export async function loadInk(): Promise<Ink> {
  // The bundle's typings leave out the parser.
  return (await import('inkjs/full')) as unknown as Ink;
}

/** inkjs's `ErrorType.Error`; the others are warnings and the author's notes. */
export const INK_ERROR = 2;
