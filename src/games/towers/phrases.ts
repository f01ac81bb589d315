import { MESSAGES as battle } from './view/messages/index.ts';
import { MESSAGES as scenes } from './view/scenes/messages/index.ts';

/** Every message that a pack may replace. It is plain data, which its reader and the view share. */
export const PHRASES = {
  en: { ...battle.en, ...scenes.en },
  de: { ...battle.de, ...scenes.de },
  es: { ...battle.es, ...scenes.es },
  fr: { ...battle.fr, ...scenes.fr },
  it: { ...battle.it, ...scenes.it },
};

export type Language = keyof typeof PHRASES;
export type Phrase = keyof typeof PHRASES.en;

export const LANGUAGES = Object.keys(PHRASES) as Language[];
