import type { en } from './en.ts';

export const it: typeof en = {
  saves: 'Salvataggi',
  about:
    'I tuoi salvataggi vivono in questo browser. Esportali per tenerli al sicuro o portarli con te. Importare aggiunge e non cancella nulla.',
  export: 'Esporta',
  import: 'Importa',
  exported: 'Cerca «{file}» tra i download.',
  fromMemory:
    'La memoria del browser non risponde, quindi il file contiene solo ciò che questa scheda non ha potuto salvare.',
  leftOut: 'Troppo grande o danneggiato per il file, e tralasciato: {names}.',
  reading: 'Lettura del file…',
  imported: 'Importato',
  nothingNew: 'Niente di nuovo da importare',
  allGames: 'Tutti i giochi',
  'gain.pack': 'il pacchetto',
  'gain.scores': '{count, plural, one {# record} other {# record}}',
  'gain.plays': '{count, plural, one {# partita in corso} other {# partite in corso}}',
  'gain.setAside':
    '{count, plural, one {# partita messa da parte} other {# partite messe da parte}}',
  'gain.choices': 'le ultime opzioni che hai scelto',
  'gain.settings': '{count, plural, one {# impostazione} other {# impostazioni}}',
  differs: 'Questo browser tiene le proprie scelte o il proprio pacchetto per: {names}.',
  unreadable:
    'Alcuni salvataggi sono danneggiati o di una versione più recente, e non sono stati usati: {names}.',
  others: 'Il file contiene anche salvataggi di altri giochi. Importalo dove li giochi.',
  blocked: 'Questo browser non lascia salvare, quindi l’importazione finisce con questa scheda.',
  'failed.full': 'La memoria potrebbe essere piena. Nulla è cambiato. Libera spazio e riprova.',
  'failed.unreadable':
    'La memoria del browser non risponde. Nulla è cambiato. Ricarica la pagina e riprova.',
  'refused.foreign': '«{file}» non è un file di salvataggi esportati.',
  'refused.newer': '«{file}» viene da una versione più recente del gioco. Importalo lì.',
  'refused.damaged': '«{file}» è danneggiato o incompleto. Esportalo o copialo di nuovo.',
  'refused.large': '«{file}» supera 64 MiB, il limite per un file di salvataggi.',
  unchanged: 'Nulla è cambiato.',
  aside: 'Messe da parte',
  'aside.about':
    'Questi livelli avevano già una partita in corso. Passa dall’una all’altra quando vuoi.',
  'aside.this': 'Messa da parte: {when}',
  'aside.other': 'In gioco ora: {when}',
  switch: 'Scambia',
  switched: 'Fatto. Quella partita è ora quella in corso.',
  delete: 'Elimina',
  'delete.sure': 'Eliminarla?',
  deleted: 'Eliminata.',
};
