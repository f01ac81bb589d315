import type { en } from './en.ts';

export const es: typeof en = {
  tuning: 'Ajustes finos',
  close: 'Cerrar',
  find: 'Buscar un nombre o una propiedad',
  nothingFound: 'Ningún número se llama así.',
  reset: 'Volver a {text}',
  resetAll: 'Restablecer todo',
  changes: 'Líneas cambiadas',
  'changes.none':
    'Mueve un control para probar un número. Tus archivos nunca se modifican: las líneas cambiadas aparecen aquí, para copiarlas.',
  copy: 'Copiar',
  copied: 'Copiado',
  warnings: '{count, plural, one {# aviso} other {# avisos}}',
  mistake: 'El paquete tiene un error',
  'mistake.ofTurns': 'Un número ajustado no vale',
  'mistake.running':
    'La última versión correcta sigue en marcha. Guarda el archivo corregido y el juego lo seguirá.',
  'mistake.turned':
    'Los archivos son correctos, pero no con los números ajustados. La última versión correcta sigue en marcha.',
  cutOff: 'Los cambios ya no llegan. ¿Sigue en marcha «gridwright play»?',
  renewed: 'Paquete recargado.',
  retracing: 'Repitiendo la batalla… {share, number, percent}',
  retraced:
    'Repetida con los nuevos números{verdict, select, won {: ahora ganada} lost {: ahora perdida} draw {: ahora empatada} other {}}.',
  leftOut: '{count, plural, one {# orden ya no es posible} other {# órdenes ya no son posibles}}.',
  stuck:
    'Esta batalla no puede empezar con el nuevo paquete y conserva sus números hasta que la reinicies: {reason}',
};
