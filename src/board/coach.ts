import { answerOn, type Port, WorkerLine } from '../core/internal.ts';
import { type Hint, hint, type Judgement, judge } from './advice.ts';
import { type BoardGame, type MoveCommand, STRENGTHS, type Strength } from './contract.ts';

type Question<Data, State> = { readonly state: State } & (
  | {
      readonly kind: 'move';
      readonly strength: Strength;
      readonly data: Data;
      readonly seed: number;
    }
  | { readonly kind: 'hint' }
  | { readonly kind: 'judge'; readonly move: string }
);

/**
 * All that a board game's worker has to do: it answers a `Coach`.
 *
 * @example
 * serveCoach(checkers, self);
 */
export function serveCoach<Data, State>(game: BoardGame<Data, State>, port: Port): void {
  answerOn(port, (question: Question<Data, State>) => {
    const { state } = question;
    if (question.kind === 'hint') return hint(game, state);
    if (question.kind === 'judge') return judge(game, state, question.move);
    const { strength, data, seed } = question;
    const seat = game.bots[STRENGTHS.indexOf(strength)].join({
      data,
      seed,
      refuse: game.rules(data).refuse,
    });
    return seat.choose(state, game.board.open(state).toMove);
  });
}

/** A worker that calls `serveCoach`. */
export interface CoachWorker extends Port {
  terminate(): void;
}

/**
 * The computer of a board game, thinking in a worker so that the page stays alive. Each question
 * comes with a signal. When that aborts, the thinking stops at once and the promise is rejected
 * with its reason, so an answer for an outdated position never arrives.
 */
export class Coach<Data, State> {
  readonly #startWorker: () => CoachWorker;
  #idle: Thinker<Data, State> | undefined;
  readonly #lifetime: AbortSignal;

  /** No worker outlives `lifetime`. */
  constructor(startWorker: () => CoachWorker, lifetime: AbortSignal) {
    this.#startWorker = startWorker;
    this.#lifetime = lifetime;
    lifetime.addEventListener('abort', () => this.#idle?.worker.terminate());
  }

  move(
    table: { strength: Strength; data: Data; seed: number; state: State },
    signal: AbortSignal,
  ): Promise<MoveCommand> {
    return this.#ask({ kind: 'move', ...table }, signal);
  }

  hint(state: State, signal: AbortSignal): Promise<Hint> {
    return this.#ask({ kind: 'hint', state }, signal);
  }

  /** `state` is the one before the move. */
  judge(state: State, move: string, signal: AbortSignal): Promise<Judgement> {
    return this.#ask({ kind: 'judge', state, move }, signal);
  }

  /** A question has a worker to itself, as the only way to stop a busy one is to end it. */
  async #ask<Answer>(question: Question<Data, State>, signal: AbortSignal): Promise<Answer> {
    const signals = [signal, this.#lifetime];
    for (const each of signals) each.throwIfAborted();
    const thinker = this.#idle ?? this.#start();
    this.#idle = undefined;
    const listening = new AbortController();
    const aborted = new Promise<never>((_resolve, reject) => {
      for (const each of signals) {
        each.addEventListener('abort', () => reject(each.reason), { signal: listening.signal });
      }
    });
    try {
      const answer = await Promise.race([aborted, thinker.line.ask<Answer>(question)]);
      for (const each of signals) each.throwIfAborted();
      this.#idle ??= thinker;
      return answer;
    } finally {
      listening.abort();
      if (this.#idle !== thinker) thinker.worker.terminate();
    }
  }

  #start(): Thinker<Data, State> {
    const worker = this.#startWorker();
    return { worker, line: new WorkerLine(worker) };
  }
}

interface Thinker<Data, State> {
  readonly worker: CoachWorker;
  readonly line: WorkerLine<Question<Data, State>>;
}
