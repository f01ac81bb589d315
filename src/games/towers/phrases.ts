import type { Phrasebook } from 'gridwright/formats';
import { MESSAGES as battle } from './view/messages/index.ts';
import { MESSAGES as scenes } from './view/scenes/messages/index.ts';

/** Every message of the game. It is plain data, which a pack's reader and the view share. */
export const PHRASES = {
  en: { ...battle.en, ...scenes.en },
  de: { ...battle.de, ...scenes.de },
  es: { ...battle.es, ...scenes.es },
  fr: { ...battle.fr, ...scenes.fr },
  it: { ...battle.it, ...scenes.it },
};

export type Phrase = keyof typeof PHRASES.en;

export const PHRASEBOOK: Phrasebook = {
  messages: PHRASES,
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
