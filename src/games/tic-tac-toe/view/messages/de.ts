import type { en } from './en.ts';

export const de: typeof en = {
  motto: 'Drei in einer Reihe zum Tee',
  levels: 'Es gibt nur 3x3.',
  score: '{count, plural, one {# Reihe} other {# Reihen}}',
  lesson:
    '{input, select, touch {Tippe auf} keyboard {Wähle mit Pfeiltasten und Enter} other {Klicke auf}} ein freies Feld. Drei in einer Reihe gewinnen, auch schräg.',
  won: 'Drei in einer Reihe.',
  drawn: 'Das Brett ist voll, und niemand hat eine Reihe.',
  cell: '{cell, select, 0 {Oben links} 1 {Oben} 2 {Oben rechts} 3 {Links} 4 {Mitte} 5 {Rechts} 6 {Unten links} 7 {Unten} other {Unten rechts}}',
  free: 'frei',
  taken: 'Das Feld ist besetzt.',
  'reason.wins': 'Das macht drei in einer Reihe.',
  'reason.forks': 'Das droht mit zwei Reihen, und nur eine lässt sich blocken.',
  'reason.blocks': 'Das blockt eine Reihe.',
  'reason.forces-win': 'Das führt zum Sieg, egal was folgt.',
  'reason.holds-draw': 'Das sichert mindestens ein Unentschieden.',
  'reason.resists': 'Gegen bestes Spiel verliert alles, doch das hält am längsten.',
  'reason.missed-win': 'Hier gab es drei in einer Reihe.',
  'reason.missed-block': 'Das ließ eine Reihe offen.',
  'reason.missed-fork': 'Hier ließ sich mit zwei Reihen zugleich drohen.',
  'reason.allowed-fork': 'Danach kann die Gegenseite mit zwei Reihen zugleich drohen.',
  'reason.let-win-go': 'Das vergab einen sicheren Sieg.',
};
