import type { en } from './en.ts';

export const es: typeof en = {
  'scene.start': 'Empezar',
  'scene.credits': 'Créditos',
  'scene.quit': 'Salir',
  'scene.back': 'Volver',
  'scene.skip': 'Saltar',
  'scene.choose': '¿Quién canta esta noche?',
  'scene.best': 'Récord: oleada {round}',
  'scene.record': 'Récord',
  'scene.over': 'Fin de la partida',
  'scene.try-again': 'Reintentar',
  'scene.give-up': 'Rendirse',
  'says.game-over': 'Han pasado. ¿Y ahora qué?',
  'says.try-again': '¡Esta vez aguantaremos!',
  'says.give-up': '¿De verdad es el final?',
  'says.goodbye': '¡Hasta pronto!',
  'music.own': 'Tu propia música',
  'music.files': 'Archivos',
  'music.folder': 'Carpeta',
  'music.forget': 'Volver a la música del juego',
  'music.playing':
    '{count, plural, =0 {Suena la música del juego. Los archivos que elijas se quedan en este dispositivo.} one {Suena # archivo tuyo.} other {Suenan # archivos tuyos por turnos.}}',
  'music.skipped':
    '{others, plural, =0 {«{name}» no se puede reproducir y se omite.} other {«{name}» y # más no se pueden reproducir y se omiten.}}',
  'music.dismiss': 'Cerrar',
};
