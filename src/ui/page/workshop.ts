import type { Play, Retraced } from '../../core/index.ts';

/** What a game is given while a designer edits its pack. Each edit opens its screen anew. */
export interface Workshop {
  /**
   * Gives a play's commands again under its level's present figures, up to the same moment.
   * Nothing comes back if the play has those figures already, or cannot start under them.
   */
  retrace<Again extends Play>(
    play: Again,
    level: Again['level'],
    signal: AbortSignal,
  ): Promise<Retraced<Again> | undefined>;
  handover<Value>(name: string): Handover<Value>;
}

/** Passes something from a screen to the one that takes its place after an edit. */
export interface Handover<Value> {
  readonly found: Value | undefined;
  /** `read` is called at the next edit, unless `signal` has aborted by then. */
  offer(read: () => Value, signal: AbortSignal): void;
}
