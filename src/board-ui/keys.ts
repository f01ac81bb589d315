import { bindingsOf, type Keymap, useHost, useLifetime } from '../ui/index.ts';

const defaults = { undo: ['KeyU'], redo: ['KeyR'], hint: ['KeyH'] };
type Action = keyof typeof defaults;

/** All board games share their keys. */
export const KEYMAP: Keymap<Action> = { game: 'board', defaults };

/** Hears the table's keys, and Escape as `back`, while no dialog is open. */
export function useKeys(act: (action: Action | 'back') => void, inputs: readonly unknown[]): void {
  const { settings } = useHost();
  useLifetime((signal) => {
    function onKeyDown(event: KeyboardEvent): void {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (!isPlain || document.querySelector('dialog[open]')) return;
      const bindings = { ...bindingsOf(KEYMAP, settings.peek().keys), back: ['Escape'] };
      const actions = Object.keys(bindings) as (keyof typeof bindings)[];
      const action = actions.find((each) => bindings[each].includes(event.code));
      if (!action) return;
      event.preventDefault();
      act(action);
    }
    window.addEventListener('keydown', onKeyDown, { signal });
  }, inputs);
}
