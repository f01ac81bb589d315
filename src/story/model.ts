import type { FilePlace } from '../core/index.ts';
import type { Program } from './program.ts';

/** Who may speak in a game's stories, and what they may direct the game to do. */
export interface Vocabulary<Direction> {
  /** The moods of each speaker. All are folded by `foldName`. */
  readonly speakers: ReadonlyMap<string, readonly string[]>;
  /**
   * By verb, in lower case. Each gets the words after the verb and where they stand, and throws
   * `BadValue` to refuse them. It is also called while playing, then with no place.
   */
  readonly directions: Readonly<
    Record<string, (words: readonly string[], place?: FilePlace) => Direction>
  >;
}

/** A story that has been read and checked. Any number of players can share it. */
export interface Story<Direction> {
  readonly file: string;
  /** Those that can be entered: no functions, and none with parameters. */
  readonly knots: readonly string[];
  /** The names of the global VARs. */
  readonly variables: readonly string[];
  /** Each direction in the source, for a game's own checks. Above the first knot, `knot` is ''. */
  readonly directions: readonly { direction: Direction; place: FilePlace; knot: string }[];
  /** @internal */
  readonly vocabulary: Vocabulary<Direction>;
  /** @internal */
  readonly program: Program;
}

/** One thing to show or to do. A line with no speaker is narration. */
export type Beat<Direction> =
  | { kind: 'line'; speaker?: string; mood?: string; text: string }
  | { kind: 'choice'; options: readonly string[] }
  | { kind: 'direction'; direction: Direction }
  | { kind: 'end' };
