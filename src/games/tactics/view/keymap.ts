import { type Keymap, MAP_KEYS } from 'gridwright/ui';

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
  ...MAP_KEYS,
  pause: ['KeyP'],
  step: ['Period'],
};

export type Action = keyof typeof defaults;

export const KEYMAP: Keymap<Action> = { game: 'tactics', defaults };
