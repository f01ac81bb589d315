import { foldName } from './fold-name.ts';

/** Nobody mistypes anything longer, and comparing takes the square of the length. */
const LONGEST_WORD = 64;

/**
 * The known word that `word` is most likely a slip for, if any is close.
 *
 * @example
 * suggest('rnage', ['cost', 'range']); // 'range'
 */
export function suggest(word: string, known: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = foldName(word);
  let best: string | undefined;
  let fewest = Math.min(3, Math.round(typed.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) >= fewest) continue;
    const slips = countSlips(typed, foldName(candidate));
    if (slips < fewest) {
      best = candidate;
      fewest = slips;
    }
  }
  return best;
}

/** How many letters must be added, dropped, changed or swapped with a neighbour. */
function countSlips(from: string, to: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const change = from[i - 1] === to[j - 1] ? 0 : 1;
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + change);
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      if (swapped) row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
    }
    twoAbove = above;
    above = row;
  }
  return above[to.length];
}
