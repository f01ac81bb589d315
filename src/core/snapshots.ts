import { type Moment, stepsTo } from './history.ts';
import { quickCopy, sizeOf } from './plain-data.ts';

export interface Snapshot<State> extends Moment {
  readonly state: State;
  readonly bytes: number;
}

const DEFAULT_BUDGET = 32 * 1024 * 1024;

/** Copies of past states, oldest first, thinned out evenly to stay within a budget of bytes. */
export class Snapshots<State> {
  #kept: Snapshot<State>[] = [];
  readonly #budget: number;

  constructor(moment: Moment, state: State, budget = DEFAULT_BUDGET) {
    this.#budget = budget;
    this.offer(moment, state);
  }

  get first(): Snapshot<State> {
    return this.#kept[0];
  }

  /** Keeps a copy of the state, unless a snapshot as late is there already. */
  offer({ tick, commands }: Moment, state: State): void {
    const last = this.#kept.at(-1);
    if (last && stepsTo(last) >= tick + commands) return;
    this.#kept.push({ tick, commands, bytes: sizeOf(state), state: quickCopy(state) });
    this.#thin();
  }

  /** The last snapshot that is not after the moment, or else the first. */
  before(moment: Moment): Snapshot<State> {
    return this.#kept.findLast((kept) => stepsTo(kept) <= stepsTo(moment)) ?? this.first;
  }

  dropAfter(moment: Moment): void {
    this.#kept = this.#kept.filter((kept) => stepsTo(kept) <= stepsTo(moment));
  }

  /** Takes over those of another run of the same match, up to a number of steps. */
  adopt(other: Snapshots<State>, steps: number): void {
    const all = [...other.#kept.filter((kept) => stepsTo(kept) <= steps), ...this.#kept];
    const bySteps = new Map(all.map((kept) => [stepsTo(kept), kept]));
    this.#kept = [...bySteps.values()].sort((a, b) => stepsTo(a) - stepsTo(b));
    this.#thin();
  }

  /** Drops whichever snapshots leave the smallest gaps, but never the first or the last. */
  #thin(): void {
    const kept = this.#kept;
    let bytes = kept.reduce((sum, snapshot) => sum + snapshot.bytes, 0);
    const gapWithout = (at: number) => stepsTo(kept[at + 1]) - stepsTo(kept[at - 1]);
    while (bytes > this.#budget && kept.length > 2) {
      let spare = 1;
      for (let at = 2; at < kept.length - 1; at++) {
        if (gapWithout(at) < gapWithout(spare)) spare = at;
      }
      bytes -= kept.splice(spare, 1)[0].bytes;
    }
  }
}
