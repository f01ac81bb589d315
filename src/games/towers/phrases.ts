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
    gold: { en: 'gold, gold', de: 'Gold, Gold', es: 'oro, oro', fr: 'or, or', it: 'oro, oro' },
    lives: {
      en: 'life, lives',
      de: 'Leben, Leben',
      es: 'vida, vidas',
      fr: 'vie, vies',
      it: 'vita, vite',
    },
    castle: { en: 'castle', de: 'Burg', es: 'castillo', fr: 'château', it: 'castello' },
    wave: {
      en: 'wave, waves',
      de: 'Welle, Wellen',
      es: 'oleada, oleadas',
      fr: 'vague, vagues',
      it: 'ondata, ondate',
    },
    tower: {
      en: 'tower, towers',
      de: 'Turm, Türme/Türmen',
      es: 'torre, torres',
      fr: 'tour, tours',
      it: 'torre, torri',
    },
    enemy: {
      en: 'enemy, enemies',
      de: 'Feind/Gegner, Feinde',
      es: 'enemigo, enemigos',
      fr: 'ennemi, ennemis',
      it: 'nemico, nemici',
    },
    road: { en: 'road', de: 'Straße', es: 'camino', fr: 'route', it: 'strada' },
    grass: { en: 'grass', de: 'Gras', es: 'hierba', fr: 'herbe', it: 'erba' },
  },
};
