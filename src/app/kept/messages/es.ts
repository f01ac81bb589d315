import type { en } from './en.ts';

export const es: typeof en = {
  add: 'Añadir un paquete',
  'add.about':
    'Un paquete es un juego que alguien ha creado. Suelta su carpeta o su zip en la estantería, o elígelo aquí. Se queda en este navegador, con sus propias partidas.',
  'add.folder': 'Elegir carpeta',
  'add.zip': 'Elegir zip',
  reading: 'Leyendo el paquete…',
  refused: 'Paquete no jugable',
  'refused.about': 'Corrige estos problemas y vuelve a añadirlo. La estantería sigue como estaba.',
  replace: 'Sustituir',
  'replace.about':
    '«{title}», en la estantería, se llama igual. ¿Sustituirlo? Tus partidas se conservan.',
  remove: 'Quitar',
  'remove.about':
    '¿Quitar «{title}» de la estantería? Sus partidas se conservan, por si vuelves a añadirlo.',
  cancel: 'Cancelar',
};
