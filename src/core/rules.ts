import type { Hasher } from './hash.ts';
import type { Json } from './serialise.ts';

/** Why a command is not allowed now, as a short code such as `too-dear`. */
export type Refusal = string;

/** How a game ended. A `loss` has no winner: the players lost to the game itself. */
export type Outcome =
  | { readonly kind: 'win'; readonly winner: number }
  | { readonly kind: 'draw' }
  | { readonly kind: 'loss' };

/**
 * A game's rules: deterministic code with no screen. Saves, rewinding, replays and bots all come
 * from this one definition.
 *
 * `State` is a tree of plain data (objects, arrays, typed arrays) that is changed in place and holds the
 * random generator. Commands are requests (`build`); events are facts (`built`), and are only
 * collected when somebody listens. Players count from 0.
 */
export interface Rules<Setup, State, Command, Event> {
  start(setup: Setup, seed: number): State;
  /** Reads a command from a file or a link, or its own result. Throws if it is malformed. */
  parse(input: unknown): Command;
  /** Says why a command is not allowed, and changes nothing. Never asked out of turn or after the end. */
  refuse(state: State, player: number, command: Command): Refusal | undefined;
  /** Carries out a command that `refuse` allowed. */
  apply(state: State, player: number, command: Command, events?: Event[]): void;
  /** Real-time games only. */
  readonly clock?: { readonly hz: number; tick(state: State, events?: Event[]): void };
  /** Turn-based games only: whose turn it is. */
  toMove?(state: State): number;
  /** Turn-based games that need not end: the round, from 1. A run between bots stops after 200. */
  round?(state: State): number;
  /** Games with hidden rolls: gives the state a generator that owes nothing to the one it had. */
  reseed?(state: State, seed: number): void;
  outcome(state: State): Outcome | undefined;
  /** The figures that a result shows. */
  summary(state: State): Json;
  /** Feeds what the state means, whatever its layout. By default the whole state is hashed. */
  digest?(state: State, hasher: Hasher): void;
}

/** An outcome as one player sees it. */
export type Verdict = 'won' | 'lost' | 'draw' | 'open';

/** What an outcome, or the lack of one, means for a player. */
export function verdict(outcome: Outcome | undefined, player = 0): Verdict {
  if (outcome === undefined) return 'open';
  if (outcome.kind === 'draw') return 'draw';
  return outcome.kind === 'win' && outcome.winner === player ? 'won' : 'lost';
}
