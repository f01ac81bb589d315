import type { en } from './en.ts';

export const it: typeof en = {
  'scene.start': 'Inizia',
  'scene.credits': 'Crediti',
  'scene.quit': 'Esci',
  'scene.back': 'Indietro',
  'scene.skip': 'Salta',
  'scene.choose': 'Chi canta stasera?',
  'scene.best': 'Record: ondata {round}',
  'scene.record': 'Record',
  'scene.over': 'Partita finita',
  'scene.try-again': 'Riprova',
  'scene.give-up': 'Arrenditi',
  'says.game-over': 'Sono passati. E adesso?',
  'says.try-again': 'Stavolta resisteremo!',
  'says.give-up': 'È davvero la fine?',
  'says.goodbye': 'A presto!',
  'music.own': 'La tua musica',
  'music.files': 'File',
  'music.folder': 'Cartella',
  'music.forget': 'Torna alla musica del gioco',
  'music.playing':
    '{count, plural, =0 {Suona la musica del gioco. I file che scegli restano su questo dispositivo.} one {Suona # tuo file.} other {Suonano a turno # tuoi file.}}',
  'music.skipped':
    '{others, plural, =0 {«{name}» non si può riprodurre e viene saltato.} one {«{name}» e un altro non si possono riprodurre e vengono saltati.} other {«{name}» e altri # non si possono riprodurre e vengono saltati.}}',
  'music.dismiss': 'Chiudi',
};
