import { useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { Button } from '../controls/button.tsx';
import { useHost, useMessages } from '../page/host.ts';
import { useLifetime } from '../use-lifetime.ts';
import { useKeyLabels } from './key-labels.ts';
import {
  bindingsOf,
  isMapAction,
  type Keymap,
  type MapAction,
  rebind,
  withUsualKeys,
} from './keymap.ts';

export interface KeySettingsProps<Action extends string> {
  readonly keymap: Keymap<Action>;
  /** Those of `MAP_KEYS` have their names already. */
  nameOf(action: Exclude<Action, MapAction>): string;
}

/** Keys that the browser or the menus need, and modifiers, which the game does not hear. */
const RESERVED = /^(Tab|F11|F12|Control|Alt|Meta|OS|Digit[1-9]|Numpad[1-9])|^$/;

/** The rows in which a player rebinds a game's keys. */
export function KeySettings<Action extends string>({ keymap, nameOf }: KeySettingsProps<Action>) {
  const t = useMessages(MESSAGES);
  const { settings, changeSettings } = useHost();
  const labelOf = useKeyLabels();
  const [waiting, setWaiting] = useState<Action>();
  const { keys } = settings.value;
  const bindings = bindingsOf(keymap, keys);
  const labelFor = (action: string) =>
    isMapAction(action) ? t(`key.${action}`) : nameOf(action as Exclude<Action, MapAction>);

  useLifetime(
    (signal) => {
      if (waiting === undefined) return;
      const capture = (event: KeyboardEvent) => {
        event.preventDefault();
        event.stopPropagation();
        if (event.repeat || RESERVED.test(event.code)) return;
        if (event.code !== 'Escape')
          changeSettings({ keys: rebind(keymap, keys, waiting, event.code) });
        setWaiting(undefined);
      };
      window.addEventListener('keydown', capture, { capture: true, signal });
      window.addEventListener('pointerdown', () => setWaiting(undefined), { signal });
    },
    [waiting],
  );

  return (
    <section class="key-settings">
      <h3>{t('keys')}</h3>
      <div class="key-list">
        {(Object.keys(bindings) as Action[]).map((action) => (
          <button key={action} type="button" class="key-row" onClick={() => setWaiting(action)}>
            <span>{labelFor(action)}</span>
            <kbd class={action === waiting ? 'waiting' : ''}>
              {action === waiting ? t('pressKey') : labelOf(bindings[action][0])}
            </kbd>
          </button>
        ))}
      </div>
      <Button
        tone="wood"
        icon="retry"
        onPress={() => changeSettings({ keys: withUsualKeys(keymap, keys) })}
      >
        {t('usualKeys')}
      </Button>
    </section>
  );
}
