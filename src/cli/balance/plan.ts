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
  /** Where a project's rules are. It differs from machine to machine, so no report has it. */
  readonly rulesFile?: string;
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

/** Some runs of one row. */
export interface Batch {
  readonly row: number;
  readonly seeds: number[];
}

/** A shard's runs. They are dealt out like cards, so that each gets its share of the slow levels. */
export function* batchesOf(
  { pairings, runs }: Plan,
  { index, of }: Shard,
  size: number,
): Generator<Batch> {
  for (let run = index - 1; run < pairings.length * runs; ) {
    const row = Math.floor(run / runs);
    const seeds: number[] = [];
    for (; seeds.length < size && run < (row + 1) * runs; run += of) seeds.push((run % runs) + 1);
    yield { row, seeds };
  }
}

export function countRuns({ pairings, runs }: Plan, { index, of }: Shard): number {
  return Math.max(0, Math.ceil((pairings.length * runs - index + 1) / of));
}
