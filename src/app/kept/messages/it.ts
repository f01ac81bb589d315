import type { en } from './en.ts';

export const it: typeof en = {
  add: 'Aggiungi un pacchetto',
  'add.about':
    'Un pacchetto è un gioco creato da qualcuno. Trascina la sua cartella o il suo zip sullo scaffale, o sceglilo qui. Resta in questo browser, con i suoi salvataggi.',
  'add.folder': 'Scegli una cartella',
  'add.zip': 'Scegli uno zip',
  reading: 'Lettura del pacchetto…',
  refused: 'Pacchetto non giocabile',
  'refused.about': 'Correggi questi problemi e aggiungilo di nuovo. Lo scaffale è rimasto com’era.',
  replace: 'Sostituisci',
  'replace.about':
    '«{title}», sullo scaffale, ha lo stesso nome. Sostituirlo? I tuoi salvataggi restano.',
  remove: 'Rimuovi',
  'remove.about':
    'Togliere «{title}» dallo scaffale? I salvataggi restano, se lo aggiungi di nuovo.',
  cancel: 'Annulla',
};
