import { computed, type ReadonlySignal } from '@preact/signals';
import type { Bindings } from '../../stage/index.ts';
import type { Settings } from '../../storage/index.ts';

/** A game's actions and their usual keys. The first key of each can be rebound. */
export interface Keymap<Action extends string = string> {
  readonly game: string;
  readonly defaults: Bindings<Action>;
}

type Rebound = Settings['keys'];

/** The keys in force: the player's own, or else the usual ones. */
export function bindingsOf<Action extends string>(
  { game, defaults }: Keymap<Action>,
  rebound: Rebound,
): Bindings<Action> {
  const bindings: Record<Action, readonly string[]> = { ...defaults };
  for (const action in bindings)
    bindings[action] = rebound[`${game}/${action}`] ?? defaults[action];
  return bindings;
}

/** Gives an action a key. An action that had that key gets the old one, so none is left without. */
export function rebind(keymap: Keymap, rebound: Rebound, action: string, code: string): Rebound {
  const bindings = bindingsOf(keymap, rebound);
  const [old] = bindings[action];
  const swap = (key: string) => (key === code ? old : key === old ? code : key);
  const changed = Object.entries(bindings)
    .filter(([, codes]) => codes.includes(code) || codes.includes(old))
    .map(([name, codes]) => [`${keymap.game}/${name}`, codes.map(swap)]);
  return { ...rebound, ...Object.fromEntries(changed) };
}

export function withUsualKeys({ game }: Keymap, rebound: Rebound): Rebound {
  return Object.fromEntries(Object.entries(rebound).filter(([key]) => !key.startsWith(`${game}/`)));
}

export type MapAction =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'panUp'
  | 'panDown'
  | 'panLeft'
  | 'panRight'
  | 'zoomIn'
  | 'zoomOut';

/** The keys that are the same in every game with a map. */
export const MAP_KEYS: Bindings<MapAction> = {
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

export function isMapAction(action: string): action is MapAction {
  return Object.hasOwn(MAP_KEYS, action);
}

/** The keys in force at any time, with Escape as the action `back`. */
export function liveBindingsOf<Action extends string>(
  keymap: Keymap<Action>,
  settings: ReadonlySignal<Settings>,
): () => Bindings<Action | 'back'> {
  const bindings = computed(() => ({
    ...bindingsOf(keymap, settings.value.keys),
    back: ['Escape'],
  }));
  return () => bindings.value;
}
