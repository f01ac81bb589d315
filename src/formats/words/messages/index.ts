import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { it } from './it.ts';

/** The messages that all games share. They are here because a pack's words may replace them. */
export const MESSAGES = { en, de, es, fr, it };
