import type { Phrasebook } from '../formats/index.ts';
import { en } from './messages/en.ts';

/** All that the shelf says. Every player fetches the shelf, so it comes in one language at a time. */
export const PHRASEBOOK: Phrasebook = {
  english: en,
  translations: {
    de: async () => (await import('./messages/de.ts')).de,
    es: async () => (await import('./messages/es.ts')).es,
    fr: async () => (await import('./messages/fr.ts')).fr,
    it: async () => (await import('./messages/it.ts')).it,
  },
  terms: {},
};
