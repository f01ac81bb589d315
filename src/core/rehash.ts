import { Divergence, type MatchHistory } from './history.ts';
import { Match } from './match.ts';
import type { Rules } from './rules.ts';

/**
 * The same history with the hashes that these rules give it, for one whose own hashes are of a state
 * that was laid out otherwise. It pauses after each step. Throws `Divergence` if a command is refused
 * or the game ends too soon.
 */
export function* rehash<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  { setup, seed, log, end, rewound }: MatchHistory<Setup, Command>,
): Generator<void, MatchHistory<Setup, Command>> {
  const match = new Match(rules, setup, seed);
  function* runTo(tick: number): Generator<void> {
    while (match.tick < tick) {
      if (match.outcome) throw new Divergence(match.now, 'the game ends');
      yield match.advance();
    }
  }
  for (const { tick, player, command } of log) {
    yield* runTo(tick);
    const refusal = match.submit(command, player);
    if (refusal !== undefined) throw Divergence.ofRefusal(match.now, refusal);
    yield;
  }
  yield* runTo(end.tick);
  return { ...match.history(), rewound };
}
