import type { Phrasebook } from 'gridwright/formats';
import { en } from './view/messages/en.ts';

export type Phrase = keyof typeof en;

/** All that the game says, which a pack's reader and the view share. */
export const PHRASEBOOK: Phrasebook = {
  english: en,
  translations: {
    de: async () => (await import('./view/messages/de.ts')).de,
    es: async () => (await import('./view/messages/es.ts')).es,
    fr: async () => (await import('./view/messages/fr.ts')).fr,
    it: async () => (await import('./view/messages/it.ts')).it,
  },
  terms: {
    round: {
      en: 'round, rounds',
      de: 'Runde, Runden',
      es: 'ronda, rondas',
      fr: 'tour, tours',
      it: 'turno, turni',
    },
    unit: {
      en: 'unit, units',
      de: 'Einheit, Einheiten',
      es: 'unidad, unidades',
      fr: 'unité, unités',
      it: 'unità',
    },
    health: { en: 'health', de: 'Leben', es: 'salud', fr: 'santé', it: 'salute' },
    banner: { en: 'banner', de: 'Banner', es: 'estandarte', fr: 'bannière', it: 'stendardo' },
  },
};
