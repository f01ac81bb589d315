import type { ComponentType } from 'preact';
import type { BoardGame, BoardPlay, CoachWorker, Moved } from '../board/index.ts';
import type { Level } from '../core/index.ts';
import type { Messages, Translate } from '../ui/index.ts';
import type { Colour } from './seats.ts';

/** One side of a board game, as it is shown. */
export interface Player {
  readonly name: string;
  /** A class that sets `--light`, `--base`, `--shade` and `--edge` to the player's colour. */
  readonly tint: string;
}

/** A move to point out, in the position before it. */
export interface MoveMark {
  readonly move: string;
  readonly kind: 'hint' | 'played' | 'mistake' | 'better';
}

/** What the frame hands to a game's board. Lists go by side. */
export interface BoardProps<State> {
  /** A new object for each position. */
  readonly state: State;
  readonly players: readonly Player[];
  /** The side that sits at the bottom of the screen. */
  readonly near: number;
  /** A person at this screen is to move. */
  readonly canPlay: boolean;
  /** The move that led here. It has the state `before` it if it was made just now, and should move. */
  readonly last?: { readonly move: string; readonly player: number; readonly before?: State };
  readonly marks: readonly MoveMark[];
  play(move: string): void;
  sound(name: string): void;
}

/** What the picture of a side's piece is given. */
export interface TokenProps {
  readonly side: number;
  readonly player: Player;
}

/** What a board game's own choice of boards is given. */
export interface LevelPickerProps<Data> {
  readonly level: Level<Data>;
  onPick(id: string): void;
}

/** A text format for whole games. */
export interface Notation<Data, State> {
  /** Such as `PDN`. It is the files' extension too. */
  readonly name: string;
  /** Reads the first game, and counts the `others`. Throws `InputError`. */
  read(
    text: string,
    file: string,
    seed: number,
  ): { play: BoardPlay<Data, State>; names: readonly (string | undefined)[]; others: number };
  write(play: BoardPlay<Data, State>, names: readonly string[]): string;
}

/**
 * The messages that the frame asks of every game. `score` gets a `count`, `won` and `drawn` get
 * the scores as `most` and `least`, `lesson` gets the kind of `input`, and `levels` says which there are.
 */
type FrameKey<Kind extends string> =
  'motto' | 'levels' | 'score' | 'lesson' | 'won' | 'drawn' | `reason.${Kind}`;

/** What `boardView` needs that only the game knows. */
export interface BoardViewParts<Data, State, Kind extends string, Key extends string> {
  readonly game: BoardGame<Data, State, Kind>;
  readonly messages: Messages<Key> & Messages<FrameKey<NoInfer<Kind>>>;
  readonly Board: ComponentType<BoardProps<State>>;
  /** A side's piece, as SVG within 50 units of the origin. */
  readonly Token: ComponentType<TokenProps>;
  /** The moves, on the first level, that lead to the title's picture. */
  readonly showcase: readonly string[];
  /** The players' colours, until they choose their own. */
  readonly colours?: readonly [Colour, Colour];
  /** For a game with more than one level. */
  readonly LevelPicker?: ComponentType<LevelPickerProps<Data>>;
  readonly notation?: Notation<Data, State>;
  /** Starts a worker that calls `serveCoach`. */
  startWorker(): CoachWorker;
  /** A move as players read and hear it, if not in the game's notation. */
  nameMove?(move: string, t: Translate<NoInfer<Key>>): string;
  /** What to teach in a first game, if not `lesson`. */
  lessonFor?(state: State): NoInfer<Key>;
  /** Why the game is over, if `won` or `drawn` does not say it. */
  endingOf?(state: State): NoInfer<Key> | undefined;
  /** An effect to play beside `move`. */
  soundOf?(moved: Moved, before: State, after: State): string | undefined;
}

/** The frame's own view of the parts: it only ever hands a game what came from that game. */
export type Parts = BoardViewParts<unknown, unknown, string, string>;
