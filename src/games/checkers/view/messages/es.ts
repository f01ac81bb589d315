import type { en } from './en.ts';

export const es: typeof en = {
  motto: 'Salta y corónate',
  levels: 'Solo existe el 8x8.',
  score: '{count, plural, one {# captura} other {# capturas}}',
  lesson:
    '{input, select, touch {Arrastra una pieza, o tócala y luego una casilla} keyboard {Elige pieza y casilla con las flechas e Intro} other {Arrastra una pieza, o haz clic en ella y en una casilla}}. Los peones avanzan en diagonal.',
  'lesson.jump': 'Si puedes capturar, debes hacerlo, y seguir mientras puedas.',
  'lesson.crown': 'El peón que llega a la última fila se corona dama.',
  'lesson.king': 'La dama también mueve y captura hacia atrás. Pierde quien no puede mover.',
  won: 'La última pieza ha sido capturada.',
  blocked: 'El bando perdedor no puede mover.',
  repetition: 'La misma posición se ha dado tres veces.',
  drawn: 'Cuarenta jugadas cada uno sin capturar ni mover un peón.',
  free: 'libre',
  man: 'peón ({name})',
  king: 'dama ({name})',
  movable: 'puede mover',
  mustJump: 'puede capturar',
  chosen: 'en la mano, puede ir a {squares}',
  target: 'al alcance',
  'refused.empty': 'Elige primero una de tus piezas.',
  'refused.not-yours': 'Esa pieza es del rival.',
  'refused.stuck': 'Esa pieza no tiene adónde ir.',
  'refused.must-jump': 'Hay una captura, y es obligatoria.',
  'refused.jump-on': 'Esta pieza debe seguir capturando.',
  'refused.hop-by-hop': 'Salta las piezas de una en una.',
  'refused.forwards': 'Solo la dama mueve hacia atrás.',
  'refused.unreachable': 'Mueve una casilla en diagonal, a una libre.',
  'reason.wins': 'Gana en {moves, plural, one {# jugada} other {# jugadas}}.',
  'reason.resists': 'Todo pierde contra el mejor juego, pero esto resiste más.',
  'reason.captures': 'Captura {count, plural, one {una pieza} other {# piezas}}.',
  'reason.shot':
    'Entrega una pieza para acabar con {count, plural, one {una pieza} other {# piezas}} de más.',
  'reason.wins-pieces':
    'Gana {count, plural, one {una pieza} other {# piezas}} unas jugadas después.',
  'reason.crowns': 'Corona una dama.',
  'reason.loses-least': 'Algo se perderá, y así se pierde lo mínimo.',
  'reason.trades': 'Cambia piezas a partes iguales.',
  'reason.solid': 'Mantiene sólida tu posición.',
  'reason.defends': 'Responde a una amenaza de captura.',
  'reason.allowed-win':
    'Permite al rival ganar en {moves, plural, one {# jugada} other {# jugadas}}.',
  'reason.missed-win':
    'Dejó pasar una victoria en {moves, plural, one {# jugada} other {# jugadas}}.',
  'reason.missed-pieces':
    'Dejó pasar la ocasión de ganar {count, plural, one {una pieza} other {# piezas}}.',
  'reason.allowed-jump': 'Permitió una captura de {count} piezas.',
  'reason.hung-piece': 'Dejó una pieza expuesta a una captura inmediata.',
  'reason.lost-pieces':
    'Pierde {count, plural, one {una pieza} other {# piezas}} unas jugadas después.',
  'reason.missed-king': 'Dejó pasar un camino para coronar.',
  'reason.allowed-king': 'Deja que el rival llegue a coronar.',
  'reason.weakened': 'Debilitó la posición.',
};
