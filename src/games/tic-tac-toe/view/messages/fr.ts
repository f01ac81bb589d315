import type { en } from './en.ts';

export const fr: typeof en = {
  motto: 'Trois à la suite pour le goûter',
  levels: 'Le seul est 3x3.',
  score: '{count, plural, one {# ligne} other {# lignes}}',
  lesson:
    '{input, select, touch {Touchez} keyboard {Choisissez avec les flèches et Entrée} other {Cliquez sur}} une case libre. Trois à la suite gagnent, même en diagonale.',
  won: 'Trois à la suite.',
  drawn: 'La grille est pleine, sans aucune ligne.',
  cell: '{cell, select, 0 {Haut gauche} 1 {Haut} 2 {Haut droite} 3 {Gauche} 4 {Centre} 5 {Droite} 6 {Bas gauche} 7 {Bas} other {Bas droite}}',
  free: 'libre',
  taken: 'Cette case est prise.',
  'reason.wins': 'Cela en aligne trois.',
  'reason.forks': 'Cela menace deux lignes, et une seule peut être bloquée.',
  'reason.blocks': 'Cela bloque une ligne.',
  'reason.forces-win': 'Cela mène à la victoire, quelle que soit la réponse.',
  'reason.holds-draw': 'Cela assure au moins la nulle.',
  'reason.resists': 'Tout perd contre un jeu parfait, mais ceci résiste le plus.',
  'reason.missed-win': 'Il y avait une ligne à compléter.',
  'reason.missed-block': 'Cela a laissé une ligne ouverte.',
  'reason.missed-fork': 'On pouvait menacer deux lignes à la fois.',
  'reason.allowed-fork': 'Cela laisse l’adversaire menacer deux lignes à la fois.',
  'reason.let-win-go': 'Cela a laissé filer une victoire certaine.',
};
