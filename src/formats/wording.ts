import { suggest } from './suggest.ts';

const LONGEST_QUOTE = 80;
const LONGEST_LIST = 16;

/** A user's text for a message: in quotes, on one line, and cut short if it runs on. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${shown.replace(/\p{Cc}/gu, '\ufffd')}"`;
}

/** Words as a sentence lists them: `a, b or c`. */
export function alternatives(words: readonly string[]): string {
  if (words.length > LONGEST_LIST) return `${words.slice(0, LONGEST_LIST).join(', ')}, …`;
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

/**
 * The message for an unknown word, with the nearest known one or else all of them.
 *
 * @example
 * unknownWord('ocr', 'a unit', ['orc', 'wolf']); // '"ocr" is not a unit. Did you mean "orc"?'
 */
export function unknownWord(word: string, what: string, known: Iterable<string>): string {
  const words = [...known];
  const fault = `${quote(word)} is not ${what}`;
  const nearest = suggest(word, words);
  if (nearest !== undefined) return `${fault}. Did you mean ${quote(nearest)}?`;
  return words.length === 0 ? fault : `${fault}; use ${alternatives(words)}`;
}
