import type { en } from './en.ts';

export const fr: typeof en = {
  tuning: 'Réglages fins',
  close: 'Fermer',
  find: 'Chercher un nom ou une propriété',
  nothingFound: 'Aucun nombre ne porte ce nom.',
  reset: 'Revenir à {text}',
  resetAll: 'Tout rétablir',
  changes: 'Lignes modifiées',
  'changes.none':
    'Déplace un curseur pour essayer un nombre. Tes fichiers ne sont jamais modifiés : les lignes changées s’affichent ici, à copier.',
  copy: 'Copier',
  copied: 'Copié',
  warnings: '{count, plural, one {# avertissement} other {# avertissements}}',
  mistake: 'Le pack contient une erreur',
  'mistake.ofTurns': 'Un nombre réglé ne convient pas',
  'mistake.running':
    'La dernière bonne version continue de tourner. Enregistre le fichier corrigé, et le jeu suivra.',
  'mistake.turned':
    'Les fichiers sont corrects, mais pas avec les nombres réglés. La dernière bonne version continue de tourner.',
  cutOff: 'Les modifications n’arrivent plus. « gridwright play » tourne-t-il encore ?',
  renewed: 'Pack rechargé.',
  retracing: 'La bataille est rejouée… {share, number, percent}',
  retraced:
    'Rejouée avec les nouveaux nombres{verdict, select, won { : désormais gagnée} lost { : désormais perdue} draw { : désormais nulle} other {}}.',
  leftOut: '{count, plural, one {# ordre ne passe} other {# ordres ne passent}} plus.',
  stuck:
    'Cette bataille ne peut pas commencer avec le nouveau pack, et garde ses anciens nombres tant que tu ne la recommences pas : {reason}',
};
