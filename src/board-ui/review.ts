import { type Signal, signal } from '@preact/signals';
import type { BoardPlay } from '../board/index.ts';
import type { Coach, Judgement } from '../board/internal.ts';

/** A whole game's judgements, which fill in one by one. */
export class Review {
  /** One for each move. */
  readonly judgements: Signal<readonly (Judgement | undefined)[]> = signal([]);
  readonly #turns: { readonly state: unknown; readonly move: string }[] = [];

  /** `match` is the review's own, and stands at its start. */
  constructor(match: BoardPlay['match']) {
    for (const { command } of match.history('end').log.slice(match.now.commands)) {
      this.#turns.push({ state: structuredClone(match.state), move: command.move });
      match.redo();
    }
    this.judgements.value = this.#turns.map(() => undefined);
  }

  /**
   * Judges what is not judged yet. It works back from the end, where searches are quick and exact,
   * but the move that is being looked at always comes next.
   */
  async judge(
    coach: Coach<unknown, unknown>,
    lookedAt: () => number,
    signal: AbortSignal,
  ): Promise<void> {
    for (;;) {
      const known = this.judgements.peek();
      const isWanted = lookedAt() < known.length && !known[lookedAt()];
      const next = isWanted ? lookedAt() : known.lastIndexOf(undefined);
      if (next < 0) return;
      const { state, move } = this.#turns[next];
      this.judgements.value = known.with(next, await coach.judge(state, move, signal));
    }
  }

  /** The nearest mistake after a move, or before it, going round at the ends. */
  mistakeFrom(at: number, step: 1 | -1): number | undefined {
    const mistakes = this.judgements.value.flatMap((each, move) => (each?.mistake ? move : []));
    const inOrder = step > 0 ? mistakes : mistakes.reverse();
    return inOrder.find((move) => (move - at) * step > 0) ?? inOrder.at(0);
  }
}
