import type { en } from './en.ts';

export const es: typeof en = {
  close: 'Cerrar',
  loading: 'Cargando…',
  tapAgain: 'Toca otra vez',
  stars: '{count} de 3 estrellas',
  settings: 'Ajustes',
  music: 'Música',
  effects: 'Efectos',
  mute: 'Silenciar: {what}',
  unmute: 'Activar: {what}',
  language: 'Idioma',
  browserLanguage: 'El del navegador',
  fullScreen: 'Pantalla completa',
  edgeScrolling: 'Desplazar en los bordes',
  frameTimes: 'Mostrar tiempos por fotograma',
  frameTimesShown: 'Fotograma {frame, number, ::.0} ms · script {script, number, ::.0} ms',
  keys: 'Teclas',
  pressKey: 'Pulsa una tecla',
  usualKeys: 'Restablecer teclas',
  story: 'Historia',
  next: 'Siguiente',
  choose: 'Elige',
  backlog: 'Lo que se ha dicho',
  skip: 'Saltar',
  menu: 'Menú',
  history: 'Historial',
  noHistory: 'Aún no ha pasado nada.',
  chooseAction: 'Elige una acción',
  rewind: 'Volver a justo antes',
  'storage.blocked':
    'Este navegador no deja guardar. Puedes jugar, pero tu progreso se perderá al cerrar la pestaña.',
  'storage.full':
    'No se pudo guardar; puede que no quede espacio. Puedes seguir jugando, y lo ya guardado está a salvo.',
  'storage.unreadable':
    'Una partida guardada está dañada o es de una versión más reciente. Se conserva intacta y empieza otra aparte.',
};
