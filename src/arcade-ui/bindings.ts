import { type Controls, type Kind, kindOf } from '../arcade/controls.ts';
import type { PadButton } from '../stage/index.ts';
import type { Keymap } from '../ui/index.ts';
import type { ArcadeLook, Binding } from './look.ts';

/** A control with nothing left unsaid. */
export interface Bound
  extends Pick<Binding, 'pad' | 'area'>,
    Required<Pick<Binding, 'keys' | 'padButtons' | 'touch'>> {
  readonly name: string;
  readonly kind: Kind;
}

const ACROSS = { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'] };
const KEYS = {
  axis: ACROSS,
  stick: { ...ACROSS, up: ['ArrowUp', 'KeyW'], down: ['ArrowDown', 'KeyS'] },
  pointer: {},
};
/** For a game's first button, its second, and so on. */
const BUTTONS: readonly { key: string; padButtons: PadButton[] }[] = [
  { key: 'Space', padButtons: ['south', 'rightTrigger'] },
  { key: 'KeyX', padButtons: ['east', 'leftTrigger'] },
  { key: 'KeyC', padButtons: ['west'] },
  { key: 'KeyV', padButtons: ['north'] },
];

export function bind(controls: Controls, bindings: ArcadeLook['bindings'] = {}): Bound[] {
  for (const name of Object.keys(bindings)) kindOf(controls, name);
  const kinds = Object.values(controls);
  return Object.entries(controls).map(([name, kind], at) => {
    const own = bindings[name];
    if (kind !== 'button') {
      // A finger that points needs no stick.
      const touch = kinds.includes('pointer') ? 'none' : 'own';
      return { name, kind, keys: KEYS[kind], padButtons: [], touch, ...own };
    }
    const usual = BUTTONS.at(kinds.slice(0, at).filter((other) => other === kind).length);
    if (!usual && !own?.keys) throw new TypeError(`The button "${name}" needs keys in "bindings".`);
    const keys = usual ? { press: [usual.key] } : {};
    return { name, kind, keys, padButtons: usual?.padButtons ?? [], touch: 'own', ...own };
  });
}

/** Each key's action is `control.direction`, or one of the frame's own. */
export function keymapOf(game: string, bound: readonly Bound[]): Keymap {
  const own = bound.flatMap(({ name, keys }) =>
    Object.entries(keys).map(([direction, codes]) => [`${name}.${direction}`, codes]),
  );
  return { game, defaults: { ...Object.fromEntries(own), pause: ['KeyP'], rewind: ['Backspace'] } };
}
