import type { en } from './en.ts';

export const de: typeof en = {
  add: 'Paket hinzufügen',
  'add.about':
    'Ein Paket ist ein Spiel, das jemand gebaut hat. Zieh seinen Ordner oder seine Zip-Datei aufs Regal, oder wähle sie hier. Es bleibt in diesem Browser, mit eigenen Spielständen.',
  'add.folder': 'Ordner wählen',
  'add.zip': 'Zip wählen',
  reading: 'Paket wird gelesen …',
  refused: 'Paket nicht spielbar',
  'refused.about':
    'Behebe diese Probleme und füge es dann noch einmal hinzu. Das Regal bleibt, wie es war.',
  replace: 'Ersetzen',
  'replace.about': '„{title}“ im Regal hat denselben Namen. Ersetzen? Deine Spielstände bleiben.',
  remove: 'Entfernen',
  'remove.about':
    '„{title}“ aus dem Regal nehmen? Die Spielstände bleiben, falls du es wieder hinzufügst.',
  cancel: 'Abbrechen',
};
