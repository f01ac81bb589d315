import type { en } from './en.ts';

export const fr: typeof en = {
  saves: 'Sauvegardes',
  about:
    'Tes sauvegardes vivent dans ce navigateur. Exporte-les pour les protéger ou les emporter. Importer les complète et n’efface rien.',
  export: 'Exporter',
  import: 'Importer',
  exported: 'Cherche « {file} » dans tes téléchargements.',
  fromMemory:
    'Le stockage du navigateur ne répond pas : le fichier ne contient que ce que cet onglet n’a pas pu sauvegarder.',
  leftOut: 'Trop gros ou trop abîmé pour le fichier, et laissé de côté : {names}.',
  reading: 'Lecture du fichier…',
  imported: 'Importé',
  nothingNew: 'Rien de nouveau à importer',
  allGames: 'Tous les jeux',
  'gain.pack': 'le pack',
  'gain.scores': '{count, plural, one {# record} other {# records}}',
  'gain.plays': '{count, plural, one {# partie en cours} other {# parties en cours}}',
  'gain.setAside': '{count, plural, one {# partie mise de côté} other {# parties mises de côté}}',
  'gain.choices': 'tes dernières options choisies',
  'gain.settings': '{count, plural, one {# réglage} other {# réglages}}',
  differs: 'Ce navigateur garde ses propres choix ou son pack pour : {names}.',
  unreadable:
    'Certaines sauvegardes sont abîmées ou d’une version plus récente, et n’ont pas été utilisées : {names}.',
  others: 'Le fichier contient aussi des sauvegardes d’autres jeux. Importe-le là où tu y joues.',
  blocked: 'Ce navigateur ne laisse pas le jeu sauvegarder : l’import disparaît avec cet onglet.',
  'failed.full': 'Le stockage est peut-être plein. Rien n’a changé. Fais de la place et réessaie.',
  'failed.unreadable':
    'Le stockage du navigateur ne répond pas. Rien n’a changé. Recharge la page et réessaie.',
  'refused.foreign': '« {file} » n’est pas un fichier de sauvegardes exportées.',
  'refused.newer': '« {file} » vient d’une version plus récente du jeu. Importe-le là-bas.',
  'refused.damaged': '« {file} » est abîmé ou incomplet. Exporte-le ou copie-le de nouveau.',
  'refused.large': '« {file} » dépasse 64 Mio, la limite d’un fichier de sauvegardes.',
  unchanged: 'Rien n’a changé.',
  aside: 'Mises de côté',
  'aside.about':
    'Ces niveaux avaient déjà une partie en cours. Passe de l’une à l’autre quand tu veux.',
  'aside.this': 'Mise de côté : {when}',
  'aside.other': 'Partie actuelle : {when}',
  switch: 'Échanger',
  switched: 'C’est fait. Cette partie est maintenant celle en cours.',
  delete: 'Supprimer',
  'delete.sure': 'Supprimer ?',
  deleted: 'Supprimée.',
};
