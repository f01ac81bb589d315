import type { InkObject, InkStory } from './ink.ts';
import type { Source } from './source.ts';

/** What playing a story takes. */
export interface Program {
  readonly source: Source;
  /** Of the compiled story, so comments and layout do not count. */
  readonly fingerprint: string;
  /** The VARs and the LISTs. */
  readonly globals: readonly string[];
  /** The compiled texts that start a line, whatever came before them. */
  readonly openers: ReadonlyMap<InkObject, 'speech' | 'direction'>;
  /** The story at its top, with a state of its own. */
  instantiate(): InkStory;
}
