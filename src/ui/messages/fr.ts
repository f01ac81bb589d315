import type { en } from './en.ts';

export const fr: typeof en = {
  close: 'Fermer',
  loading: 'Chargement…',
  tapAgain: 'Touchez encore',
  stars: '{count, plural, one {# étoile} other {# étoiles}} sur 3',
  settings: 'Réglages',
  music: 'Musique',
  effects: 'Effets',
  mute: 'Couper le son : {what}',
  unmute: 'Remettre le son : {what}',
  language: 'Langue',
  browserLanguage: 'Celle du navigateur',
  fullScreen: 'Plein écran',
  edgeScrolling: 'Défiler au bord de l’écran',
  frameTimes: 'Afficher la durée des images',
  frameTimesShown: 'Image {frame, number, ::.0} ms · script {script, number, ::.0} ms',
  keys: 'Touches',
  pressKey: 'Une touche ?',
  usualKeys: 'Rétablir les touches',
  story: 'Histoire',
  next: 'Suite',
  choose: 'Choisissez',
  backlog: 'Ce qui a été dit',
  skip: 'Passer',
  menu: 'Menu',
  history: 'Historique',
  noHistory: 'Il ne s’est encore rien passé.',
  chooseAction: 'Choisissez une action',
  rewind: 'Revenir juste avant',
  'storage.blocked':
    'Ce navigateur empêche la sauvegarde. Vous pouvez jouer, mais votre progression disparaîtra avec cet onglet.',
  'storage.full':
    'La sauvegarde a échoué ; le stockage est peut-être plein. Vous pouvez continuer, et les sauvegardes précédentes sont intactes.',
  'storage.unreadable':
    'Une sauvegarde est abîmée ou vient d’une version plus récente. Elle reste intacte, et une nouvelle commence à côté.',
};
