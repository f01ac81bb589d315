import type { en } from './en.ts';

export const de: typeof en = {
  tuning: 'Feinabstimmung',
  close: 'Schließen',
  find: 'Name oder Eigenschaft suchen',
  nothingFound: 'Keine Zahl heißt so.',
  reset: 'Zurück auf {text}',
  resetAll: 'Alles zurücksetzen',
  changes: 'Geänderte Zeilen',
  'changes.none':
    'Bewege einen Regler, um eine Zahl zu probieren. Deine Dateien werden nie beschrieben: Die geänderten Zeilen stehen hier zum Kopieren.',
  copy: 'Kopieren',
  copied: 'Kopiert',
  warnings: '{count, plural, one {# Warnung} other {# Warnungen}}',
  mistake: 'Das Paket hat einen Fehler',
  'mistake.ofTurns': 'Eine verstellte Zahl geht nicht',
  'mistake.running':
    'Die letzte gute Fassung läuft weiter. Speichere die berichtigte Datei, und das Spiel folgt.',
  'mistake.turned':
    'Die Dateien stimmen, aber nicht mit den verstellten Zahlen. Die letzte gute Fassung läuft weiter.',
  cutOff: 'Änderungen kommen nicht mehr an. Läuft „gridwright play“ noch?',
  renewed: 'Paket neu geladen.',
  retracing: 'Schlacht wird nachgespielt … {share, number, percent}',
  retraced:
    'Mit den neuen Zahlen nachgespielt{verdict, select, won {: jetzt gewonnen} lost {: jetzt verloren} draw {: jetzt unentschieden} other {}}.',
  leftOut: '{count, plural, one {# Befehl geht} other {# Befehle gehen}} nicht mehr durch.',
  stuck:
    'Diese Schlacht kann mit dem neuen Paket nicht beginnen und behält bis zum Neustart ihre alten Zahlen: {reason}',
};
