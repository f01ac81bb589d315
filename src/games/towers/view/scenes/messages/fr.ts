import type { en } from './en.ts';

export const fr: typeof en = {
  'scene.start': 'Commencer',
  'scene.credits': 'Générique',
  'scene.quit': 'Quitter',
  'scene.back': 'Retour',
  'scene.skip': 'Passer',
  'scene.choose': 'Qui chante ce soir ?',
  'scene.best': 'Record : vague {round}',
  'scene.record': 'Record',
  'scene.over': 'Partie terminée',
  'scene.try-again': 'Réessayer',
  'scene.give-up': 'Abandonner',
  'says.game-over': 'Ils sont passés. Et maintenant ?',
  'says.try-again': 'Cette fois, on tiendra !',
  'says.give-up': 'C’est vraiment la fin ?',
  'says.goodbye': 'À bientôt !',
  'music.own': 'Votre musique',
  'music.files': 'Fichiers',
  'music.folder': 'Dossier',
  'music.forget': 'Revenir à la musique du jeu',
  'music.playing':
    '{count, plural, =0 {La musique du jeu est diffusée. Les fichiers choisis restent sur cet appareil.} one {# de vos fichiers est diffusé.} other {# de vos fichiers sont diffusés tour à tour.}}',
  'music.skipped':
    '{others, plural, =0 {« {name} » est illisible et sera ignoré.} one {« {name} » et # autre sont illisibles et seront ignorés.} other {« {name} » et # autres sont illisibles et seront ignorés.}}',
  'music.dismiss': 'Fermer',
};
