import type { en } from './en.ts';

export const fr: typeof en = {
  tagline: 'Prenez un jeu sur l’étagère.',
  'about.towers': 'Défendez le château avec archers, canons et givre, ou faites-en un labyrinthe.',
  'about.tactics': 'Menez une bande de messagers à travers six batailles, pour livrer une lettre.',
  play: 'Jouer',
  continue: 'Continuer',
  settings: 'Réglages',
  shelf: 'Étagère',
  reload: 'Recharger',
  noSuchGame: 'Aucun jeu ne s’appelle « {name} » sur cette étagère.',
  cannotStart: 'Le jeu ne démarre pas',
  mendAndReload: 'Corrigez ces problèmes, puis rechargez. Vos sauvegardes sont intactes.',
  unexpected: 'Un problème est survenu. Recharger peut aider, et vos sauvegardes sont intactes.',
  replay: 'Replay',
  checking: 'Vérification du replay… {share, number, percent}',
  badLink: 'Lien illisible',
  'badLink.about': 'Le replay de ce lien ne peut pas être montré. Vos sauvegardes sont intactes.',
};
