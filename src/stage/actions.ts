import { lerp } from '../math/index.ts';

/**
 * Something that decorates a game over time, and means nothing to its rules. Calling it starts it.
 * What comes back is given each frame's seconds, and answers with those left over once it is done.
 */
export type Action = () => (seconds: number) => number | undefined;

/** Takes the share of the time that has passed to the share of the way. */
type Ease = (share: number) => number;

/** The usual paces of a `tween`. `in` starts slowly, `out` ends slowly, and `spring` goes a little too far and comes back. */
export const EASE: Readonly<Record<'linear' | 'in' | 'out' | 'both' | 'spring', Ease>> = {
  linear: (share) => share,
  in: (share) => share ** 3,
  out: (share) => 1 - (1 - share) ** 3,
  both: (share) => share * share * (3 - 2 * share),
  spring: (share) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2,
};

type Numbers<Target> = {
  [Key in keyof Target as Target[Key] extends number ? Key : never]?: number;
};

/**
 * Takes some numbers of any object to new values: a sprite's `x`, `rotation` or `alpha`, or the `x`
 * and `y` of its `scale`.
 *
 * @example
 * sequence(tween(sign, { y: 40 }, 0.5, EASE.spring), wait(2), tween(sign, { alpha: 0 }, 1), remove(sign));
 */
export function tween<Target extends object>(
  target: Target,
  to: Numbers<Target>,
  seconds: number,
  ease: Ease = EASE.both,
): Action {
  return () => {
    const ways = Object.entries(to).map(([key, end]) => {
      const start: unknown = Reflect.get(target, key);
      if (typeof start === 'number' && Number.isFinite(end))
        return { key, start, end: Number(end) };
      throw new TypeError(
        `tween cannot take "${key}" from ${start} to ${end}. Both must be numbers.`,
      );
    });
    return during(seconds, (share) => {
      for (const { key, start, end } of ways) {
        Reflect.set(target, key, share === 1 ? end : lerp(start, end, ease(share)));
      }
    })();
  };
}

/** Tells `show` each frame what share of some seconds has passed. The last that it hears is 1. */
export function during(seconds: number, show: (share: number) => void): Action {
  if (!(seconds >= 0)) throw new RangeError(`An action cannot last ${seconds} seconds.`);
  return () => {
    let elapsed = 0;
    return (passed) => {
      elapsed += passed;
      const isDone = elapsed >= seconds;
      show(isDone ? 1 : elapsed / seconds);
      return isDone ? elapsed - seconds : undefined;
    };
  };
}

/** An action that lets some seconds pass. */
export function wait(seconds: number): Action {
  return during(seconds, () => {});
}

/** An action that runs some code and takes no time. */
export function call(act: () => void): Action {
  return () => (seconds) => {
    act();
    return seconds;
  };
}

/** Takes a PixiJS container off the stage. */
export function remove(target: { removeFromParent(): void }): Action {
  return call(() => target.removeFromParent());
}

/** Runs actions one after another. */
export function sequence(...actions: Action[]): Action {
  return inTurn((index) => actions.at(index));
}

/**
 * Runs the actions that a generator yields, one after another, and its own code between them.
 *
 * @example
 * script(function* () {
 *   for (const step of path) yield tween(hero, step, 0.1);
 *   sound('arrived');
 * });
 */
export function script(steps: () => Iterator<Action, void>): Action {
  return () => {
    const running = steps();
    return inTurn(() => running.next().value ?? undefined)();
  };
}

/** It lasts as long as the longest. */
export function together(...actions: Action[]): Action {
  return () => {
    const steps = new Set(actions.map((start) => start()));
    return (seconds) => {
      let least = seconds;
      for (const step of steps) {
        const left = step(seconds);
        if (left === undefined) continue;
        steps.delete(step);
        least = Math.min(least, left);
      }
      return steps.size > 0 ? undefined : least;
    };
  };
}

/** Without `times`, it goes on until it is skipped. */
export function repeat(action: Action, times = Infinity): Action {
  return inTurn((index, left) => {
    if (times < Infinity) return index < times ? action : undefined;
    return index > 0 && left === Infinity ? undefined : action;
  });
}

/** More than this many in one frame can only be a repeat of something that takes no time. */
const MOST_AT_ONCE = 100_000;

function inTurn(actionAt: (index: number, left: number) => Action | undefined): Action {
  return () => {
    let index = 0;
    let step: ReturnType<Action> | undefined;
    return (seconds) => {
      let left: number | undefined = seconds;
      for (let begun = 0; begun < MOST_AT_ONCE; begun++) {
        step ??= actionAt(index++, left)?.();
        if (!step) return left;
        left = step(left);
        if (left === undefined) return undefined;
        step = undefined;
      }
      // A script that never ends has been skipped.
      if (seconds === Infinity) return seconds;
      throw new RangeError(
        'An action that takes no time is repeated for ever. Put a wait into it.',
      );
    };
  };
}

/** Runs actions side by side. */
export class Actions {
  readonly #steps = new Set<ReturnType<Action>>();

  get isBusy(): boolean {
    return this.#steps.size > 0;
  }

  add(action: Action): void {
    this.#steps.add(action());
  }

  advance(seconds: number): void {
    for (const step of this.#steps) if (step(seconds) !== undefined) this.#steps.delete(step);
  }

  /** Drops them all where they stand. */
  clear(): void {
    this.#steps.clear();
  }

  /** Takes each to its end at once, with all its calls, as for a cutscene that the player has seen. */
  skip(): void {
    this.advance(Infinity);
  }
}
