import type { en } from './en.ts';

export const es: typeof en = {
  motto: 'Tres en raya para merendar',
  levels: 'Solo existe el 3x3.',
  score: '{count, plural, one {# raya} other {# rayas}}',
  lesson:
    '{input, select, touch {Toca} keyboard {Elige con las flechas e Intro} other {Haz clic en}} una casilla libre. Ganan tres en raya, también en diagonal.',
  won: 'Tres en raya.',
  drawn: 'El tablero está lleno y nadie tiene tres en raya.',
  cell: '{cell, select, 0 {Arriba izq.} 1 {Arriba} 2 {Arriba der.} 3 {Izquierda} 4 {Centro} 5 {Derecha} 6 {Abajo izq.} 7 {Abajo} other {Abajo der.}}',
  free: 'libre',
  taken: 'Esa casilla está ocupada.',
  'reason.wins': 'Así haces tres en raya.',
  'reason.forks': 'Amenaza dos rayas, y solo se puede tapar una.',
  'reason.blocks': 'Así tapas una raya.',
  'reason.forces-win': 'Lleva a la victoria, sea cual sea la respuesta.',
  'reason.holds-draw': 'Asegura al menos el empate.',
  'reason.resists': 'Todo pierde contra el mejor juego, pero esto resiste más.',
  'reason.missed-win': 'Aquí había tres en raya.',
  'reason.missed-block': 'Dejó una raya sin tapar.',
  'reason.missed-fork': 'Se podían amenazar dos rayas a la vez.',
  'reason.allowed-fork': 'Permite al rival amenazar dos rayas a la vez.',
  'reason.let-win-go': 'Dejó escapar una victoria segura.',
};
