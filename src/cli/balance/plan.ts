import type { Level } from '../../core/index.ts';

/** One row of a report: a bot that plays a level in a mode, once for each seed. */
export interface Pairing {
  readonly level: string;
  readonly mode: string;
  readonly bot: string;
}

/** All that a worker needs to play any run. */
export interface Plan {
  readonly game: string;
  readonly levels: readonly Level[];
  readonly setup: object | undefined;
  readonly pairings: readonly Pairing[];
  /** The seeds are 1 to this. */
  readonly runs: number;
}

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly of: number;
}

export interface Task {
  readonly row: number;
  readonly seed: number;
}

/** A shard's runs. They are dealt out like cards, so that each gets its share of the slow levels. */
export function* tasksOf({ pairings, runs }: Plan, { index, of }: Shard): Generator<Task> {
  for (let task = index - 1; task < pairings.length * runs; task += of) {
    yield { row: Math.floor(task / runs), seed: (task % runs) + 1 };
  }
}

export function countTasks({ pairings, runs }: Plan, { index, of }: Shard): number {
  return Math.max(0, Math.ceil((pairings.length * runs - index + 1) / of));
}
