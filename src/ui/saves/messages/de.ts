import type { en } from './en.ts';

export const de: typeof en = {
  saves: 'Spielstände',
  about:
    'Deine Spielstände liegen in diesem Browser. Exportiere sie, um sie zu sichern oder mitzunehmen. Ein Import ergänzt sie und löscht nichts.',
  export: 'Exportieren',
  import: 'Importieren',
  exported: 'Du findest „{file}“ in deinen Downloads.',
  fromMemory:
    'Der Speicher des Browsers antwortet nicht. Die Datei enthält daher nur, was dieser Tab nicht speichern konnte.',
  leftOut: 'Zu groß oder zu beschädigt für die Datei und ausgelassen: {names}.',
  reading: 'Die Datei wird gelesen …',
  imported: 'Importiert',
  nothingNew: 'Nichts Neues zu importieren',
  allGames: 'Alle Spiele',
  'gain.pack': 'das Paket',
  'gain.scores': '{count, plural, one {# Bestwert} other {# Bestwerte}}',
  'gain.plays': '{count, plural, one {# laufendes Spiel} other {# laufende Spiele}}',
  'gain.setAside': '{count, plural, one {# Spiel beiseitegelegt} other {# Spiele beiseitegelegt}}',
  'gain.choices': 'deine zuletzt gewählten Optionen',
  'gain.settings': '{count, plural, one {# Einstellung} other {# Einstellungen}}',
  differs: 'Dieser Browser behält seine eigene Auswahl oder sein Paket für: {names}.',
  unreadable:
    'Manche Spielstände sind beschädigt oder aus einer neueren Version und wurden nicht verwendet: {names}.',
  others:
    'Die Datei enthält auch Spielstände anderer Spiele. Importiere sie dort, wo du diese spielst.',
  blocked: 'Dieser Browser lässt das Spiel nicht speichern, daher endet der Import mit diesem Tab.',
  'failed.full':
    'Der Speicher ist womöglich voll. Nichts wurde geändert. Schaffe Platz und versuche es erneut.',
  'failed.unreadable':
    'Der Speicher des Browsers antwortet nicht. Nichts wurde geändert. Lade die Seite neu und versuche es erneut.',
  'refused.foreign': '„{file}“ ist keine Datei mit exportierten Spielständen.',
  'refused.newer':
    '„{file}“ stammt aus einer neueren Version des Spiels. Importiere die Datei dort.',
  'refused.damaged':
    '„{file}“ ist beschädigt oder unvollständig. Exportiere oder kopiere die Datei erneut.',
  'refused.large': '„{file}“ ist größer als 64 MiB, die Grenze für Spielstände.',
  unchanged: 'Nichts wurde geändert.',
  aside: 'Beiseitegelegt',
  'aside.about':
    'In diesen Leveln lief schon ein anderes Spiel. Wechsle jederzeit zwischen beiden.',
  'aside.this': 'Beiseitegelegt: {when}',
  'aside.other': 'Läuft gerade: {when}',
  switch: 'Wechseln',
  switched: 'Gewechselt. Dieses Spiel ist jetzt das laufende.',
  delete: 'Löschen',
  'delete.sure': 'Löschen?',
  deleted: 'Gelöscht.',
};
