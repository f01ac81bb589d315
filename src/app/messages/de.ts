import type { en } from './en.ts';

export const de: typeof en = {
  tagline: 'Nimm ein Spiel aus dem Regal.',
  'about.towers': 'Halte die Burg mit Schützen, Kanonen und Frost, oder baue daraus ein Labyrinth.',
  'about.encore': 'Halte das Rauschen von der Bühne fern, Runde um Runde, während die Band spielt.',
  'about.tactics': 'Führe eine Schar Boten durch sechs Schlachten, um einen Brief zuzustellen.',
  'about.dots': 'Zieh Linien, schließe Kästchen und lerne, wann du zwei verschenkst.',
  'about.checkers': 'Spring bis zur Dame, gegen ein Entlein, einen Fuchs oder die weise Eule.',
  'about.tic-tac-toe': 'Drei in einer Reihe. Die Eule hat noch nie verloren.',
  'about.rain': 'Fang die Tropfen mit dem Eimer. Sie kommen immer schneller.',
  'about.starfish': 'Lenk eine Schildkröte an Felsen und Haien vorbei zu jedem Seestern.',
  'about.maze': 'Hol alle Münzen aus dem Irrgarten. Der Geist kennt den Weg.',
  'about.pack': 'Ein Paket für {game}.',
  addPack: 'Paket hinzufügen',
  dropHere: 'Ordner oder Zip eines Pakets hier ablegen',
  remove: '{title} entfernen',
  play: 'Spielen',
  continue: 'Fortsetzen',
  settings: 'Einstellungen',
  shelf: 'Regal',
  reload: 'Neu laden',
  noSuchGame: 'In diesem Regal steht kein Spiel namens „{name}“.',
  cannotStart: 'Das Spiel startet nicht',
  mendAndReload: 'Behebe diese Probleme und lade dann neu. Deine Spielstände bleiben unberührt.',
  unexpected:
    'Etwas ist schiefgegangen. Neu laden kann helfen, und deine Spielstände bleiben unberührt.',
  replay: 'Aufzeichnung',
  checking: 'Aufzeichnung wird geprüft … {share, number, percent}',
  badLink: 'Link nicht spielbar',
  'badLink.about':
    'Die Aufzeichnung aus diesem Link lässt sich nicht zeigen. Deine Spielstände bleiben unberührt.',
};
