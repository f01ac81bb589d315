import type { Controls } from '../arcade/index.ts';
import { type Kind, kindOf } from '../arcade/internal.ts';
import type { PadButton } from '../stage/index.ts';
import type { Keymap } from '../ui/index.ts';
import type { ArcadeLook, ControlBinding } from './look.ts';

/** A control with nothing left unsaid. */
export interface Bound
  extends Pick<ControlBinding, 'pad' | 'padStick' | 'area'>,
    Required<Pick<ControlBinding, 'keys' | 'padButtons' | 'touch'>> {
  readonly name: string;
  readonly kind: Kind;
}

const ACROSS = { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'] };
const AROUND = { ...ACROSS, up: ['ArrowUp', 'KeyW'], down: ['ArrowDown', 'KeyS'] };
const KEYS: Partial<Record<Kind, Bound['keys']>> = {
  axis: ACROSS,
  stick: AROUND,
  drop: { ...AROUND, press: ['Space', 'Enter'] },
};
const SECOND_STICK = {
  keys: { left: ['KeyJ'], right: ['KeyL'], up: ['KeyI'], down: ['KeyK'] },
  padStick: 'right',
} as const;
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
  const worked = Object.entries(controls).filter(([, kind]) => kind !== 'choice');
  return worked.map(([name, kind], at) => {
    const own = bindings[name];
    const before = worked.slice(0, at).filter(([, other]) => other === kind).length;
    if (kind !== 'button') {
      // A finger that points needs no stick.
      const touch = kind === 'drop' || kinds.includes('pointer') ? 'none' : 'own';
      const second = kind === 'stick' && before > 0 ? SECOND_STICK : {};
      return { name, kind, keys: KEYS[kind] ?? {}, padButtons: [], touch, ...second, ...own };
    }
    const usual = BUTTONS.at(before);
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

/** Where nothing else reads the pointer, a drag on the field is a stick, so a mouse alone can play. */
export function dragsStick(bound: readonly Bound[]): boolean {
  const kinds = bound.map(({ kind }) => kind);
  return kinds.includes('stick') && !kinds.includes('pointer');
}
