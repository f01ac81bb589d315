import { type Random, randomBelow } from '../math/index.ts';

/** Every roll that rules make. Code that takes its luck from here can be forecast exactly. */
export interface Dice {
  /** Whether a chance of so many whole per cent comes off. What is certain is not rolled for. */
  chance(percent: number): boolean;
}

/** One way that the rolls can fall. */
export interface Chance<Result> {
  readonly probability: number;
  readonly result: Result;
}

/** Dice that draw on a state's generator, so that rewinding repeats them. */
export function diceOf(random: Random): Dice {
  return {
    chance: (percent) => percent >= 100 || (percent > 0 && randomBelow(random, 100) < percent),
  };
}

/**
 * Runs `roll` once for each way that its dice can fall. The probabilities add up to 1.
 *
 * @example
 * everyRoll((dice) => (dice.chance(75) ? 4 : 0));
 * // [{ probability: 0.75, result: 4 }, { probability: 0.25, result: 0 }]
 */
export function everyRoll<Result>(roll: (dice: Dice) => Result): Chance<Result>[] {
  const chances: Chance<Result>[] = [];
  const falls: boolean[] = [];
  let rolled = 0;
  let probability = 1;
  const dice: Dice = {
    chance(percent) {
      if (percent >= 100 || percent <= 0) return percent > 0;
      if (rolled === falls.length) falls.push(true);
      const comesOff = falls[rolled++];
      probability *= (comesOff ? percent : 100 - percent) / 100;
      return comesOff;
    },
  };

  for (;;) {
    rolled = 0;
    probability = 1;
    const result = roll(dice);
    chances.push({ probability, result });
    // Like counting in binary: the last roll that came off now fails, and those after it are open.
    const last = falls.lastIndexOf(true);
    if (last < 0) return chances;
    falls.length = last + 1;
    falls[last] = false;
  }
}
