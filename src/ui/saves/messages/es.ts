import type { en } from './en.ts';

export const es: typeof en = {
  saves: 'Partidas guardadas',
  about:
    'Tus partidas viven en este navegador. Expórtalas para protegerlas o llevártelas. Importar añade y no borra nada.',
  export: 'Exportar',
  import: 'Importar',
  exported: 'Busca «{file}» en tus descargas.',
  fromMemory:
    'El almacenamiento del navegador no responde, así que el archivo solo tiene lo que esta pestaña no pudo guardar.',
  leftOut: 'Demasiado grande o dañado para el archivo, y omitido: {names}.',
  reading: 'Leyendo el archivo…',
  imported: 'Importado',
  nothingNew: 'Nada nuevo que importar',
  allGames: 'Todos los juegos',
  'gain.pack': 'el paquete',
  'gain.scores': '{count, plural, one {# récord} other {# récords}}',
  'gain.plays': '{count, plural, one {# partida en curso} other {# partidas en curso}}',
  'gain.setAside': '{count, plural, one {# partida apartada} other {# partidas apartadas}}',
  'gain.choices': 'las últimas opciones que elegiste',
  'gain.settings': '{count, plural, one {# ajuste} other {# ajustes}}',
  differs: 'Este navegador conserva sus preferencias o su paquete para: {names}.',
  unreadable:
    'Algunas partidas están dañadas o son de una versión más reciente, y no se han usado: {names}.',
  others: 'El archivo también tiene partidas de otros juegos. Impórtalo donde los juegues.',
  blocked: 'Este navegador no deja guardar, así que lo importado termina con esta pestaña.',
  'failed.full':
    'Puede que el almacenamiento esté lleno. Nada ha cambiado. Libera espacio y vuelve a intentarlo.',
  'failed.unreadable':
    'El almacenamiento del navegador no responde. Nada ha cambiado. Recarga la página y vuelve a intentarlo.',
  'refused.foreign': '«{file}» no es un archivo de partidas exportadas.',
  'refused.newer': '«{file}» es de una versión más reciente del juego. Impórtalo allí.',
  'refused.damaged': '«{file}» está dañado o incompleto. Vuelve a exportarlo o copiarlo.',
  'refused.large': '«{file}» supera los 64 MiB, el límite de un archivo de partidas.',
  unchanged: 'Nada ha cambiado.',
  aside: 'Apartadas',
  'aside.about':
    'Estos niveles ya tenían otra partida en curso. Cambia entre las dos cuando quieras.',
  'aside.this': 'Apartada: {when}',
  'aside.other': 'Jugando ahora: {when}',
  switch: 'Cambiar',
  switched: 'Cambiado. Esa partida es ahora la que está en curso.',
  delete: 'Borrar',
  'delete.sure': '¿Borrarla?',
  deleted: 'Borrada.',
};
