import type { Bot } from './bot.ts';
import type { Rules } from './rules.ts';

/**
 * A game without its view. `Data` is one level's figures as plain JSON: rules are made from it,
 * and replays and saves carry it along.
 */
export interface Game<
  Data = unknown,
  Setup = unknown,
  State = unknown,
  Command = unknown,
  Event = unknown,
> {
  readonly id: string;
  /** Rises when the layout of the state changes, or the rules learn what an older version could not play. */
  readonly version: number;
  /** Every way to play that any level offers. */
  readonly modes: readonly string[];
  /** Parts of a setup that may be chosen in any mode, such as a difficulty, with their values. */
  readonly variants?: Readonly<Partial<Record<string, readonly (string | boolean)[]>>>;
  /** The first is the default. */
  readonly bots: readonly Bot<Data, State, Command>[];
  /** Who plays every side but the first. Without it, one bot plays them all. */
  opponent?(setup: Setup): Bot<Data, State, Command>;
  /** The modes of one level, the default first. */
  modesOf(data: Data): readonly string[];
  setupFor(mode: string): Setup;
  /** These two read from a replay or a save, and throw if their input is malformed. */
  parseData(input: unknown): Data;
  parseSetup(input: unknown): Setup;
  rules(data: Data): Rules<Setup, State, Command, Event>;
}

/** A level, as a pack offers it. */
export interface Level<Data = unknown> {
  readonly id: string;
  readonly title?: string;
  /** It stands outside the campaign: it is open from the start, and `balance` plays it only if told to. */
  readonly isBonus?: boolean;
  readonly data: Data;
}

/** What a game reads from a pack. One that reads more than levels, such as a story, extends it. */
export interface PackContents<Data = unknown> {
  readonly levels: readonly Level<Data>[];
}
