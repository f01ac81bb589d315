import type { Keymap } from 'gridwright/ui';

const defaults = {
  select: ['Enter', 'Space', 'NumpadEnter'],
  nextUnit: ['KeyN'],
  nextFoe: ['KeyM'],
  danger: ['KeyX'],
  endTurn: ['KeyE'],
  history: ['KeyH'],
  undo: ['KeyU'],
  skip: ['KeyK'],
  speed: ['KeyF'],
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  panUp: ['KeyW'],
  panDown: ['KeyS'],
  panLeft: ['KeyA'],
  panRight: ['KeyD'],
  zoomIn: ['Equal', 'NumpadAdd'],
  zoomOut: ['Minus', 'NumpadSubtract'],
};

export type Action = keyof typeof defaults;

export const KEYMAP: Keymap<Action> = { game: 'tactics', defaults };
