import type { Keymap } from 'gridwright/ui';

const defaults = {
  call: ['KeyN'],
  speed: ['KeyF'],
  pause: ['KeyP'],
  select: ['Enter', 'Space', 'NumpadEnter'],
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
  undo: ['KeyU'],
  field: ['F3'],
};

export type Action = keyof typeof defaults;

export const KEYMAP: Keymap<Action> = { game: 'towers', defaults };
