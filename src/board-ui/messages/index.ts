import { MESSAGES as ui } from '../../formats/internal.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { it } from './it.ts';

/** With the words that every game's menus share. */
export const MESSAGES = {
  en: { ...ui.en, ...en },
  de: { ...ui.de, ...de },
  es: { ...ui.es, ...es },
  fr: { ...ui.fr, ...fr },
  it: { ...ui.it, ...it },
};
