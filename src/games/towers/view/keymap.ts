import { type Keymap, MAP_KEYS } from 'gridwright/ui';

const defaults = {
  call: ['KeyN'],
  speed: ['KeyF'],
  pause: ['KeyP'],
  select: ['Enter', 'Space', 'NumpadEnter'],
  ...MAP_KEYS,
  undo: ['KeyU'],
  earlier: ['Comma'],
  later: ['Period'],
  firstSpell: ['KeyQ'],
  secondSpell: ['KeyE'],
  minimap: ['KeyM'],
  field: ['F3'],
};

export type Action = keyof typeof defaults;

export const KEYMAP: Keymap<Action> = { game: 'towers', defaults };
