import { InvalidArgumentError } from 'commander';
import { foldName, unknownWord } from '../formats/index.ts';

/** The command was called wrongly, as opposed to given a bad file. */
export class UsageError extends Error {}

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It should be a whole number from ${least} to ${most}.`);
  };
}

/** The choice that an option names, in any letter case. */
export function choose<Choice>(
  wanted: string,
  what: string,
  choices: readonly Choice[],
  nameOf: (choice: Choice) => string,
): Choice {
  const found = choices.find((choice) => foldName(nameOf(choice)) === foldName(wanted));
  if (found === undefined) throw new UsageError(unknownWord(wanted, what, choices.map(nameOf)));
  return found;
}
