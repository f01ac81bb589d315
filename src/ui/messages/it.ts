import type { en } from './en.ts';

export const it: typeof en = {
  close: 'Chiudi',
  loading: 'Caricamento…',
  tapAgain: 'Tocca ancora',
  stars: '{count, plural, one {# stella} other {# stelle}} su 3',
  settings: 'Impostazioni',
  music: 'Musica',
  effects: 'Effetti',
  mute: 'Disattiva: {what}',
  unmute: 'Riattiva: {what}',
  language: 'Lingua',
  browserLanguage: 'Come il browser',
  fullScreen: 'Schermo intero',
  edgeScrolling: 'Scorri ai bordi',
  frameTimes: 'Mostra i tempi dei fotogrammi',
  frameTimesShown: 'Fotogramma {frame, number, ::.0} ms · script {script, number, ::.0} ms',
  keys: 'Tasti',
  pressKey: 'Premi un tasto',
  usualKeys: 'Ripristina i tasti',
  story: 'Storia',
  next: 'Avanti',
  choose: 'Scegli',
  backlog: 'Quel che è stato detto',
  skip: 'Salta',
  menu: 'Menu',
  history: 'Cronologia',
  noHistory: 'Non è ancora successo nulla.',
  chooseAction: 'Scegli un’azione',
  rewind: 'Torna a poco prima',
  'storage.blocked':
    'Questo browser non permette di salvare. Puoi giocare, ma i progressi finiranno con questa scheda.',
  'storage.full':
    'Salvataggio non riuscito: forse lo spazio è esaurito. Puoi continuare, e i salvataggi precedenti sono al sicuro.',
  'storage.unreadable':
    'Un salvataggio è danneggiato o di una versione più recente. Resta intatto, e ne comincia uno nuovo accanto.',
};
