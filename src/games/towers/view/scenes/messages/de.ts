import type { en } from './en.ts';

export const de: typeof en = {
  'scene.start': 'Start',
  'scene.credits': 'Mitwirkende',
  'scene.quit': 'Beenden',
  'scene.back': 'Zurück',
  'scene.skip': 'Überspringen',
  'scene.choose': 'Wer singt heute Abend?',
  'scene.best': 'Rekord: Welle {round}',
  'scene.record': 'Rekord',
  'scene.over': 'Spiel vorbei',
  'scene.try-again': 'Noch einmal',
  'scene.give-up': 'Aufgeben',
  'says.game-over': 'Sie sind durchgekommen. Was nun?',
  'says.try-again': 'Diesmal halten wir stand!',
  'says.give-up': 'Ist das wirklich das Ende?',
  'says.goodbye': 'Bis bald!',
  'music.own': 'Eigene Musik',
  'music.files': 'Dateien',
  'music.folder': 'Ordner',
  'music.forget': 'Zurück zur Musik des Spiels',
  'music.playing':
    '{count, plural, =0 {Die Musik des Spiels läuft. Gewählte Dateien bleiben auf diesem Gerät.} one {# eigene Datei läuft.} other {# eigene Dateien laufen der Reihe nach.}}',
  'music.skipped':
    '{others, plural, =0 {„{name}“ lässt sich nicht abspielen und wird übersprungen.} one {„{name}“ und # weitere Datei lassen sich nicht abspielen und werden übersprungen.} other {„{name}“ und # weitere lassen sich nicht abspielen und werden übersprungen.}}',
  'music.dismiss': 'Schließen',
};
