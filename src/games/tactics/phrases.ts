import type { Phrasebook } from 'gridwright/formats';
import { MESSAGES } from './view/messages/index.ts';

/** All that the game says. It is plain data, which a pack's reader and the view share. */
export const PHRASEBOOK: Phrasebook = {
  messages: MESSAGES,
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
