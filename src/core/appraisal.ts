import type { Play } from './play.ts';

/** What one play says about its level's balance. Its figures are whole, so sums are exact in any order. */
export interface Appraisal {
  /** How safely it was won, and 0 if it was not. */
  readonly margin: number;
  /** The wave or round that it ended in. */
  readonly stage: number;
  /** For each kind of tower or unit of the player's. */
  readonly efforts: readonly Effort[];
  /** The cells where something fell, as `y * width + x`. */
  readonly deaths: readonly number[];
}

/** What was spent on one kind of tower or unit, and what that achieved. */
export interface Effort {
  readonly name: string;
  readonly cost: number;
  readonly damage: number;
  readonly kills: number;
}

/** A level from above, for a heat map. */
export interface LevelOutline {
  readonly width: number;
  /** Row by row: 0 for open ground, 1 for a marked way, and 2 for what is closed. */
  readonly cells: readonly number[];
}

/** How a game's plays are weighed in a balance report. */
export interface Appraiser<
  Data = unknown,
  Setup = unknown,
  State = unknown,
  Command = unknown,
  Event = unknown,
> {
  /** Whether `stage` is a score, of which a report gives the mean and not the commonest. */
  readonly isByScore?: boolean;
  /** A run that has not ended by then is unfinished. The default is an hour. */
  readonly mostTicks?: number;
  /** What a report on some levels calls `margin`, `stage`, `deaths`, an effort's `cost`, and one of that. */
  wordsFor(levels: readonly Data[]): Record<'margin' | 'stage' | 'deaths' | 'cost' | 'per', string>;
  /** The names that a level's efforts can have. */
  kindsIn(data: Data): readonly string[];
  /** Starts to watch a play. What comes back is called when it has ended. */
  watch(play: Play<Data, Setup, State, Command, Event>): () => Appraisal;
  outline(data: Data, mode: string): LevelOutline;
}
