import type { en } from './en.ts';

export const de: typeof en = {
  close: 'Schließen',
  loading: 'Wird geladen …',
  tapAgain: 'Noch einmal tippen',
  stars: '{count} von 3 Sternen',
  settings: 'Einstellungen',
  music: 'Musik',
  effects: 'Effekte',
  mute: 'Stummschalten: {what}',
  unmute: 'Einschalten: {what}',
  language: 'Sprache',
  browserLanguage: 'Wie der Browser',
  fullScreen: 'Vollbild',
  edgeScrolling: 'Am Bildrand scrollen',
  frameTimes: 'Bildzeiten anzeigen',
  frameTimesShown: 'Bild {frame, number, ::.0} ms · Skript {script, number, ::.0} ms',
  keys: 'Tasten',
  pressKey: 'Taste drücken',
  usualKeys: 'Tasten zurücksetzen',
  story: 'Geschichte',
  next: 'Weiter',
  choose: 'Wähle',
  backlog: 'Was gesagt wurde',
  skip: 'Überspringen',
  menu: 'Menü',
  history: 'Verlauf',
  noHistory: 'Noch ist nichts geschehen.',
  chooseAction: 'Wähle eine Aktion',
  rewind: 'Bis davor zurück',
  'storage.blocked':
    'Dieser Browser lässt das Spiel nicht speichern. Du kannst spielen, aber dein Fortschritt endet mit diesem Tab.',
  'storage.full':
    'Speichern ist fehlgeschlagen; vielleicht ist der Speicher voll. Du kannst weiterspielen, und ältere Spielstände sind sicher.',
  'storage.unreadable':
    'Ein Spielstand ist beschädigt oder stammt aus einer neueren Version. Er bleibt unverändert, und daneben beginnt ein neuer.',
};
