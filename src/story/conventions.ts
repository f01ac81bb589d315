import type { FilePlace } from '../core/index.ts';
import { BadValue, foldName, unknownWord } from '../formats/index.ts';
import type { Vocabulary } from './model.ts';

export const DIRECTION_MARK = '>>>';

/** A speaker's name, as the source of a pattern. */
export const NAME = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*`;
const SPEECH = new RegExp(String.raw`^(${NAME})(?:[ \t]*\(([^()]*)\))?:[ \t]`, 'u');

/** Ink drops the backslash of `\:`, so a code that is no character stands in until it is shown. */
const PLAIN_COLON = '\ufdd0';

export function hideEscapedColons(source: string): string {
  return source.replace(/\\./g, (escaped) => (escaped === '\\:' ? PLAIN_COLON : escaped));
}

export function showColons(text: string): string {
  return text.replaceAll(PLAIN_COLON, ':');
}

export interface Speech {
  /** As it is written, and so is the mood. */
  readonly speaker: string;
  readonly mood?: string;
  readonly text: string;
}

/** The parts of a line such as `Tamsin (cross): Words.` */
export function speechIn(line: string): Speech | undefined {
  const match = SPEECH.exec(line);
  if (!match) return undefined;
  return { speaker: match[1], mood: match[2]?.trim(), text: line.slice(match[0].length).trim() };
}

/** What the game makes of a line such as `>>> battle 2`. Throws `BadValue`. */
export function directionIn<Direction>(
  line: string,
  { directions }: Vocabulary<Direction>,
  place?: FilePlace,
): Direction {
  const [verb, ...words] = showColons(line).trim().slice(DIRECTION_MARK.length).trim().split(/\s+/);
  if (Object.hasOwn(directions, foldName(verb))) return directions[foldName(verb)](words, place);
  throw new BadValue(unknownWord(verb, 'a direction', Object.keys(directions)));
}
