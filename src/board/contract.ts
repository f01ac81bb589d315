import type { Game, Level, Play } from '../core/index.ts';
import type { Random } from '../math/index.ts';
import type { Searchable } from '../search/index.ts';

/** A position whose moves have names. */
export interface Position extends Searchable {
  /** The move in the game's notation. It needs nothing of the position but the board's size. */
  nameOf(move: number): string;
}

/**
 * The rules of a board game for two. The moves, the turn and the result all come from its
 * `Position`, so the game and the computer can never disagree.
 */
export interface BoardRules<Data, State, Open extends Position = Position> {
  /** The usual start, or a position in the game's notation. Throws, saying which part is wrong. */
  start(data: Data, position?: string): State;
  /** A position of its own: playing on it leaves the state as it is. */
  open(state: State): Open;
  /** Carries out a legal move. */
  apply(state: State, move: number): void;
  scores(state: State): [number, number];
}

/** A board game's computers, the weakest first. */
export const STRENGTHS = ['easy', 'medium', 'hard', 'best'] as const;
/** One of a board game's four computers. */
export type Strength = (typeof STRENGTHS)[number];

/** Picks a legal move. `nodes`, if it is given, replaces its own budget. */
export type Chooser<Open> = (position: Open, random: Random, nodes?: number) => number;

/** A sentence in no language yet: the view has a message for each kind. */
export interface Reason<Kind extends string = string> {
  readonly kind: Kind;
  readonly values?: Readonly<Record<string, number | string>>;
}

/** What a search made of a move. */
export interface Weighed {
  readonly move: number;
  readonly value: number;
  readonly isExact: boolean;
}

/** How the computer plays a game, and how it explains itself. Each leaves the position as it found it. */
export interface Mind<Open = Position, Kind extends string = string> {
  readonly strengths: Readonly<Record<Strength, Chooser<Open>>>;
  /** The budget for a hint, and for each move of a review. */
  nodes(position: Open): number;
  /** The bytes that solving a position takes at the very least, so that nobody waits for it in vain. */
  leastMemory?(position: Open): number;
  /** An estimated loss below this is noise, and is not marked. */
  readonly tolerance: number;
  /** Why a move is good. */
  praise(position: Open, best: Weighed): Reason<Kind>;
  /** Why a move is worse than another. */
  blame(position: Open, played: Weighed, better: Weighed): Reason<Kind>;
}

/** How a board game begins. */
export interface BoardSetup {
  /** Where the game starts, if not at the usual start. */
  readonly position?: string;
}

/** A board game's only command: a move, by its name. */
export interface MoveCommand {
  readonly type: 'move';
  readonly move: string;
}

/** A board game's only event. */
export interface Moved {
  readonly type: 'moved';
  readonly player: number;
  readonly move: string;
  /** How much the player's score rose. */
  readonly scored: number;
}

/** What `boardGame` makes a game of. */
export interface BoardGameParts<Data, State, Open extends Position, Kind extends string = string> {
  readonly id: string;
  readonly version: number;
  /** One for each size of board, the usual one first. */
  readonly levels: readonly Level<Data>[];
  /** Reads a level's data from a replay or a save. Throws if it is malformed. */
  parseData(input: unknown): Data;
  /** For a game that can be analysed on more sizes than it has levels. Throws if it is malformed. */
  parseSize?(text: string): Data;
  readonly board: BoardRules<Data, State, Open>;
  readonly mind: Mind<Open, Kind>;
}

/** A `Game`, with all that hints, reviews and analysis need. */
export interface BoardGame<Data = unknown, State = unknown, Kind extends string = string>
  extends Game<Data, BoardSetup, State, MoveCommand, Moved>,
    BoardGameParts<Data, State, Position, Kind> {}

/** A play of any board game. */
export type BoardPlay<Data = unknown, State = unknown> = Play<
  Data,
  BoardSetup,
  State,
  MoveCommand,
  Moved
>;
