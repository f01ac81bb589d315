import type { en } from './en.ts';

export const es: typeof en = {
  tagline: 'Elige un juego de la estantería.',
  'about.towers':
    'Defiende el castillo con arqueros, cañones y escarcha, o haz con ellos un laberinto.',
  'about.encore': 'Aleja el ruido del escenario, ronda tras ronda, mientras toca la banda.',
  'about.tactics': 'Guía a una banda de carteros por seis batallas para entregar una sola carta.',
  'about.dots': 'Traza líneas, cierra cajas y aprende cuándo regalar dos.',
  'about.checkers': 'Salta y corona contra un patito, un zorro o el viejo búho.',
  'about.tic-tac-toe': 'Tres en raya. El búho nunca ha perdido.',
  'about.rain': 'Atrapa las gotas con el cubo. Caen cada vez más seguidas.',
  'about.starfish': 'Guía a una tortuga entre rocas y tiburones hasta cada estrella de mar.',
  'about.maze': 'Recoge las monedas del laberinto. El fantasma conoce el camino.',
  'about.pack': 'Un paquete para {game}.',
  addPack: 'Añadir un paquete',
  dropHere: 'Suelta aquí la carpeta o el zip de un paquete',
  remove: 'Quitar {title}',
  play: 'Jugar',
  continue: 'Continuar',
  settings: 'Ajustes',
  shelf: 'Estantería',
  reload: 'Recargar',
  noSuchGame: 'No hay ningún juego llamado «{name}» en esta estantería.',
  cannotStart: 'No se puede empezar',
  mendAndReload: 'Corrige estos problemas y recarga. Tus partidas guardadas siguen intactas.',
  unexpected: 'Algo ha fallado. Recargar puede ayudar, y tus partidas guardadas siguen intactas.',
  replay: 'Repetición',
  checking: 'Comprobando la repetición… {share, number, percent}',
  badLink: 'Enlace no válido',
  'badLink.about':
    'No se puede mostrar la repetición de este enlace. Tus partidas guardadas siguen intactas.',
};
