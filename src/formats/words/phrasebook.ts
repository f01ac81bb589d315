import { MESSAGES as SHARED } from './messages/index.ts';

export type Language = keyof typeof SHARED;

export const LANGUAGES = Object.keys(SHARED) as Language[];

export type Phrases = Readonly<Record<string, string>>;

/** A pack's own messages and terms, by their keys. */
export type Words = Partial<Record<Language, Phrases>>;

/** All that a game says, which a pack's words may replace. */
export interface Phrasebook {
  readonly english: Phrases;
  /** A page fetches only the language that its player reads. */
  readonly translations: Readonly<Record<Exclude<Language, 'en'>, () => Promise<Phrases>>>;
  /**
   * The nouns that a pack may rename in every message at once, as the messages spell them: the word
   * for one, and after a comma that for many. A slash parts synonyms.
   */
  readonly terms: Readonly<Record<string, Readonly<Record<Language, string>>>>;
}

/** A game's messages in a language, with those that all games share. */
export function withShared(messages: Phrases, language: Language): Phrases {
  return { ...SHARED[language], ...messages };
}
