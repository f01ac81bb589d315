import type { BoardPlay } from '../board/index.ts';
import type { Outcome } from '../core/index.ts';
import type { BoardProps } from './contract.ts';

interface Turn {
  readonly player: number;
  readonly move: string;
}

/** One position of a game, with all that the screen shows of it. It never changes. */
export interface Shown {
  readonly state: unknown;
  /** The whole game, with what lies ahead. */
  readonly turns: readonly Turn[];
  /** How many of those have been played. */
  readonly at: number;
  readonly toMove: number;
  readonly scores: readonly number[];
  readonly outcome: Outcome | undefined;
  readonly last: BoardProps<unknown>['last'];
}

/** `before` is the state before a move that was made just now. */
export function shownOf({ match }: BoardPlay, scores: readonly number[], before?: unknown): Shown {
  const first = match.start.commands;
  const { log } = match.history('end');
  const turns = log.slice(first).map(({ player, command }) => ({ player, move: command.move }));
  const at = match.now.commands - first;
  const { toMove, outcome } = match;
  const last = at > 0 ? { ...turns[at - 1], before } : undefined;
  return { state: structuredClone(match.state), turns, at, toMove, scores, outcome, last };
}
