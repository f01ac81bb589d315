import type { Match } from './match.ts';
import type { Refusal } from './rules.ts';

/**
 * A computer player. Its choices depend only on the state and its seed, so they repeat, and it
 * can take over a restored match.
 */
export interface Bot<Data, State, Command> {
  readonly name: string;
  join(table: Table<Data, State, Command>): Seat<State, Command>;
}

/** What a bot knows of the match that it joins. */
export interface Table<Data, State, Command> {
  readonly data: Data;
  readonly seed: number;
  refuse(state: State, player: number, command: Command): Refusal | undefined;
}

/** A bot that has joined a match. */
export interface Seat<State, Command> {
  /** The next command, or nothing to let time pass. It must leave the state as it is. */
  choose(state: State, player: number): Command | undefined;
}

/** Submits a bot's next command, and returns whether it had one. */
export function moveBot<Setup, State, Command, Event>(
  match: Match<Setup, State, Command, Event>,
  seat: Seat<State, Command>,
): boolean {
  const command = match.outcome ? undefined : seat.choose(match.state, match.toMove);
  if (command === undefined) return false;
  const refusal = match.submit(command);
  if (refusal !== undefined) {
    throw new Error(`A bot chose ${JSON.stringify(command)}, which is refused with "${refusal}".`);
  }
  return true;
}
