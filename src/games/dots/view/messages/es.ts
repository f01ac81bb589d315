import type { en } from './en.ts';

export const es: typeof en = {
  motto: 'Ojo con el tercer lado',
  levels: 'Un tablero tiene de 2 a 10 cajas por lado, primero las columnas, como 5x4.',
  score: '{count, plural, one {# caja} other {# cajas}}',
  lesson:
    '{input, select, touch {Toca} keyboard {Usa las flechas e Intro} other {Haz clic}} entre dos puntos para trazar una línea. Quien cierra una caja se la queda.',
  'lesson.third': 'Evita trazar el tercer lado de una caja: el rival la cerraría.',
  'lesson.take': 'Una caja tiene tres lados. Ciérrala y vuelves a jugar.',
  'lesson.chain': 'Ahora toda línea regala cajas. Abre la cadena más corta.',
  won: 'Por {most, plural, one {# caja} other {# cajas}} a {least}.',
  drawn: '{most, plural, one {# caja} other {# cajas}} cada uno.',
  columns: 'Columnas',
  'columns.fewer': 'Menos columnas',
  'columns.more': 'Más columnas',
  rows: 'Filas',
  'rows.fewer': 'Menos filas',
  'rows.more': 'Más filas',
  'line.drawn': 'trazada',
  'line.free': 'libre{sides, plural, =3 {, cierra una caja} =2 {, un tercer lado} other {}}',
  taken: 'Esa línea ya está trazada.',
  'reason.takes': 'Así ganas una caja.',
  'reason.safe': 'No regala nada.',
  'reason.safe-and-wins':
    'No regala nada y, con el mejor juego, gana por {margin, plural, one {# caja} other {# cajas}}.',
  'reason.keeps-control':
    'Deja {count, plural, one {una caja} other {# cajas}}: el rival tendrá que abrir la siguiente cadena.',
  'reason.declines':
    'Deja {count, plural, one {una caja} other {# cajas}}: quien tome tendrá que trazar otra línea.',
  'reason.sacrifices':
    'Regalar {count, plural, one {una caja} other {# cajas}} ahora compensa después.',
  'reason.least-harm':
    'No quedan líneas seguras. Regalar aquí {count, plural, one {una caja} other {# cajas}} es el mal menor.',
  'reason.gave-up-control':
    'Tomó demasiado. Dejar {count, plural, one {una caja} other {# cajas}} habría obligado al rival a abrir la siguiente cadena.',
  'reason.missed-control':
    'Dejar {count, plural, one {una caja} other {# cajas}} de otra manera habría conservado el control.',
  'reason.missed-decline':
    'Dejar {count, plural, one {una caja} other {# cajas}} aquí habría compensado después.',
  'reason.left-boxes': 'Dejó {count, plural, one {una caja} other {# cajas}} sin tomar.',
  'reason.took-in-wrong-order': 'Tomó las cajas en mal orden.',
  'reason.missed-sacrifice':
    'Regalar {count, plural, one {una caja} other {# cajas}} aquí habría compensado después.',
  'reason.lost-control':
    'Parece segura, pero pierde la lucha por quién abre la primera cadena larga.',
  'reason.worse-chains': 'Ahora no regala nada, pero las cadenas quedan peor después.',
  'reason.opened-loop':
    'Abrió un anillo de {count, plural, =3 {tres} =4 {cuatro} =5 {cinco} =6 {seis} =7 {siete} =8 {ocho} =9 {nueve} other {#}}.',
  'reason.opened-chain':
    'Abrió una cadena de {count, plural, =3 {tres} =4 {cuatro} =5 {cinco} =6 {seis} =7 {siete} =8 {ocho} =9 {nueve} other {#}}.',
  'reason.gave-boxes': 'Regaló {count, plural, one {una caja} other {# cajas}} sin necesidad.',
  'reason.offered-end':
    'Abrió una pareja por el extremo, y el rival puede devolverla. Por el medio, no podría.',
  'reason.wrong-gift':
    'Regaló {count, plural, one {la caja equivocada} other {las cajas equivocadas}}.',
};
