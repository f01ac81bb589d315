import { MESSAGES as SHARED } from './messages/index.ts';

/** A language that the engine speaks. A later version may add more. */
export type Language = 'en' | 'de' | 'es' | 'fr' | 'it';

export const LANGUAGES = Object.keys(SHARED) as Language[];

/** Messages in one language, by their keys. */
export type Phrases = Readonly<Record<string, string>>;

/** A pack's own messages and terms, by their keys. */
export type Words = Partial<Record<Language, Phrases>>;

/** All that a game says, which a pack's words may replace. */
export interface Phrasebook {
  readonly english: Phrases;
  /** A page fetches only the language that its player reads. English stands in for one that is left out. */
  readonly translations: { readonly [Other in Exclude<Language, 'en'>]?: () => Promise<Phrases> };
  /**
   * The nouns that a pack may rename in every message at once, as the messages spell them: the word
   * for one, and after a comma that for many. A slash parts synonyms.
   */
  readonly terms: Readonly<
    Record<string, { readonly en: string } & Partial<Record<Language, string>>>
  >;
}

/** A game's messages in a language, with those that all games share. */
export function withShared(messages: Phrases, language: Language): Phrases {
  return { ...SHARED[language], ...messages };
}
