import { BadValue, field, foldName, quote } from 'gridwright/formats';
import { MOST, TICK_PARTS, TICKS_PER_SECOND } from '../rules/level.ts';

/** The word for an empty list, or for no upgrade. */
export const NONE = 'none';

export const SECONDS = field.number({ most: MOST.seconds });
export const SOME_SECONDS = field.number({ above: 0, most: MOST.seconds });

/** What a hit does, for towers and spells alike. */
export const BLOW = {
  damage: field.number({ most: MOST.health }).default(0),
  slow: field.fraction({ most: 1 }).default(1),
  cold: SECONDS.default(0),
  poison: field.number({ most: MOST.health }).default(0),
  lingers: SECONDS.default(0),
};

/** Soldiers, for barracks and spells alike. */
export const TROOP = {
  soldiers: field.whole({ least: 1, most: MOST.few }).default(3),
  health: field.number({ above: 0, most: MOST.health }).default(50),
  armour: field.number({ most: MOST.health }).default(0),
};

/** Seconds, which may also be a ratio such as `1/6`. */
export const INTERVAL = field.custom((text, what) => {
  const [, above, below] = /^(\d+)\s*\/\s*(\d+)$/.exec(text) ?? [];
  if (below === undefined) return SECONDS.parse(text, what);
  const seconds = Number(above) / Number(below);
  if (seconds <= MOST.seconds) return seconds;
  throw new BadValue(`${what} must be from 0 to ${MOST.seconds}, not ${quote(text)}`);
});

/** The words of a line. People put commas between them; a decimal comma has no space after it. */
export function wordsOf(text: string): string[] {
  return text.replace(/[,;](?=\s|$|\p{L})/gu, ' ').match(/\S+/g) ?? [];
}

/** Words that are each read by `parse`, or `none`. A word that is given twice counts once. */
export function listOf<Item>(parse: (word: string, what: string) => Item) {
  return field
    .custom((text, what): readonly Item[] => {
      if (foldName(text) === NONE) return [];
      const words = wordsOf(text);
      if (words.length > 0) return [...new Set(words.map((word) => parse(word, what)))];
      throw new BadValue(`${what} must be one or more words, or "none", not ${quote(text)}`);
    })
    .default([]);
}

/** Whole ticks. Any time at all is at least one. */
export function ticksOf(seconds: number): number {
  return seconds > 0 ? Math.max(1, Math.round(seconds * TICKS_PER_SECOND)) : 0;
}

export function tickPartsOf(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND * TICK_PARTS);
}
