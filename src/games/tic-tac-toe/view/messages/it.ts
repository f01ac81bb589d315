import type { en } from './en.ts';

export const it: typeof en = {
  motto: 'Tre in fila per merenda',
  levels: 'C’è solo il 3x3.',
  score: '{count, plural, one {# tris} other {# tris}}',
  lesson:
    '{input, select, touch {Tocca} keyboard {Scegli con le frecce e Invio} other {Clicca su}} una casella libera. Vince chi ne allinea tre, anche in diagonale.',
  won: 'Tre in fila.',
  drawn: 'La griglia è piena e nessuno ha fatto tris.',
  cell: '{cell, select, 0 {Alto sinistra} 1 {Alto} 2 {Alto destra} 3 {Sinistra} 4 {Centro} 5 {Destra} 6 {Basso sinistra} 7 {Basso} other {Basso destra}}',
  free: 'libera',
  taken: 'Quella casella è occupata.',
  'reason.wins': 'Così fai tris.',
  'reason.forks': 'Minaccia due tris, e se ne può bloccare uno solo.',
  'reason.blocks': 'Così blocchi un tris.',
  'reason.forces-win': 'Porta alla vittoria, qualunque sia la risposta.',
  'reason.holds-draw': 'Assicura almeno il pareggio.',
  'reason.resists': 'Contro il gioco migliore si perde, ma così resisti di più.',
  'reason.missed-win': 'Qui c’era un tris.',
  'reason.missed-block': 'Ha lasciato aperto un tris.',
  'reason.missed-fork': 'Si potevano minacciare due tris insieme.',
  'reason.allowed-fork': 'Permette all’avversario di minacciare due tris insieme.',
  'reason.let-win-go': 'Ha fatto sfumare una vittoria sicura.',
};
