import type { en } from './en.ts';

export const it: typeof en = {
  tuning: 'Messa a punto',
  close: 'Chiudi',
  find: 'Cerca un nome o una proprietà',
  nothingFound: 'Nessun numero ha questo nome.',
  reset: 'Torna a {text}',
  resetAll: 'Ripristina tutto',
  changes: 'Righe cambiate',
  'changes.none':
    'Sposta un cursore per provare un numero. I tuoi file non vengono mai modificati: le righe cambiate compaiono qui, da copiare.',
  copy: 'Copia',
  copied: 'Copiato',
  warnings: '{count, plural, one {# avviso} other {# avvisi}}',
  mistake: 'Il pacchetto ha un errore',
  'mistake.ofTurns': 'Un numero modificato non va bene',
  'mistake.running':
    'L’ultima versione valida resta in funzione. Salva il file corretto e il gioco lo seguirà.',
  'mistake.turned':
    'I file sono corretti, ma non con i numeri modificati. L’ultima versione valida resta in funzione.',
  cutOff: 'Le modifiche non arrivano più. «gridwright play» è ancora in esecuzione?',
  renewed: 'Pacchetto ricaricato.',
  retracing: 'Ripeto la battaglia… {share, number, percent}',
  retraced:
    'Ripetuta con i nuovi numeri{verdict, select, won {: ora vinta} lost {: ora persa} draw {: ora pari} other {}}.',
  leftOut:
    '{count, plural, one {# ordine non è più possibile} other {# ordini non sono più possibili}}.',
  stuck:
    'Questa battaglia non può iniziare con il nuovo pacchetto e mantiene i vecchi numeri finché non la ricominci: {reason}',
};
