import type { en } from './en.ts';

export const fr: typeof en = {
  motto: 'Gare au troisième côté',
  levels: 'Un plateau a de 2 à 10 carrés par côté, colonnes d’abord, comme 5x4.',
  score: '{count, plural, one {# carré} other {# carrés}}',
  lesson:
    '{input, select, touch {Touchez} keyboard {Utilisez les flèches et Entrée} other {Cliquez}} entre deux points pour tracer un trait. Qui ferme un carré le gagne.',
  'lesson.third': 'Évitez le troisième côté d’un carré : l’adversaire le fermerait.',
  'lesson.take': 'Un carré a trois côtés. Fermez-le, et vous rejouez.',
  'lesson.chain': 'Chaque trait donne désormais des carrés. Ouvrez la chaîne la plus courte.',
  won: 'Par {most, plural, one {# carré} other {# carrés}} à {least}.',
  drawn: '{most, plural, one {# carré} other {# carrés}} chacun.',
  columns: 'Colonnes',
  'columns.fewer': 'Moins de colonnes',
  'columns.more': 'Plus de colonnes',
  rows: 'Rangées',
  'rows.fewer': 'Moins de rangées',
  'rows.more': 'Plus de rangées',
  'line.drawn': 'tracé',
  'line.free': 'libre{sides, plural, =3 {, ferme un carré} =2 {, un troisième côté} other {}}',
  taken: 'Ce trait est déjà tracé.',
  'reason.takes': 'Cela gagne un carré.',
  'reason.safe': 'Cela ne donne rien.',
  'reason.safe-and-wins':
    'Cela ne donne rien et, bien joué, gagne de {margin, plural, one {# carré} other {# carrés}}.',
  'reason.keeps-control':
    'Laissez {count, plural, one {un carré} other {# carrés}} : l’adversaire devra ouvrir la chaîne suivante.',
  'reason.declines':
    'Laissez {count, plural, one {un carré} other {# carrés}} : qui prend devra tracer un autre trait.',
  'reason.sacrifices':
    'Donner {count, plural, one {un carré} other {# carrés}} maintenant paiera plus tard.',
  'reason.least-harm':
    'Plus aucun trait n’est sûr. Donner {count, plural, one {un carré} other {# carrés}} ici est le moindre mal.',
  'reason.gave-up-control':
    'C’était trop gourmand. Laisser {count, plural, one {un carré} other {# carrés}} aurait forcé l’adversaire à ouvrir la chaîne suivante.',
  'reason.missed-control':
    'Laisser {count, plural, one {un carré} other {# carrés}} autrement aurait gardé le contrôle.',
  'reason.missed-decline':
    'Laisser {count, plural, one {un carré} other {# carrés}} ici aurait payé plus tard.',
  'reason.left-boxes': 'Cela a laissé {count, plural, one {un carré} other {# carrés}} à prendre.',
  'reason.took-in-wrong-order': 'Les carrés ont été pris dans le mauvais ordre.',
  'reason.missed-sacrifice':
    'Donner {count, plural, one {un carré} other {# carrés}} ici aurait payé plus tard.',
  'reason.lost-control': 'Ce trait semble sûr, mais oblige à ouvrir la première longue chaîne.',
  'reason.worse-chains': 'Ce trait ne donne rien, mais les chaînes tombent moins bien ensuite.',
  'reason.opened-loop':
    'Cela a ouvert une boucle de {count, plural, =3 {trois} =4 {quatre} =5 {cinq} =6 {six} =7 {sept} =8 {huit} =9 {neuf} other {#}}.',
  'reason.opened-chain':
    'Cela a ouvert une chaîne de {count, plural, =3 {trois} =4 {quatre} =5 {cinq} =6 {six} =7 {sept} =8 {huit} =9 {neuf} other {#}}.',
  'reason.gave-boxes': 'Cela a donné {count, plural, one {un carré} other {# carrés}} pour rien.',
  'reason.offered-end':
    'Ouverte par le bout, cette paire peut être rendue. Ouverte au milieu, non.',
  'reason.wrong-gift':
    'Cela a donné {count, plural, one {le mauvais carré} other {les mauvais carrés}}.',
};
