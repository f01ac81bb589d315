import type { en } from './en.ts';

export const fr: typeof en = {
  tagline: 'Prenez un jeu sur l’étagère.',
  'about.towers': 'Défendez le château avec archers, canons et givre, ou faites-en un labyrinthe.',
  'about.encore': 'Tenez les parasites loin de la scène, manche après manche, pendant le concert.',
  'about.tactics': 'Menez une bande de messagers à travers six batailles, pour livrer une lettre.',
  'about.dots': 'Tracez des traits, fermez des cases et sachez quand en céder deux.',
  'about.checkers': 'Sautez jusqu’à la dame, face à un caneton, un renard ou au vieux hibou.',
  'about.tic-tac-toe': 'Trois à la suite. Le hibou n’a jamais perdu.',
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
