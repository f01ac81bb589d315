import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Mixer } from '../../audio/index.ts';
import { type Settings, Store } from '../../storage/index.ts';
import { loadSettings, type Trouble } from '../../storage/internal.ts';
import { firstKnownLanguage, type Language } from '../words/language.ts';
import { type Messages, type Translate, translator } from '../words/translate.ts';
import { dropStrayClicks } from './stray-clicks.ts';

/** How the player last reached the page. Hints and menus suit themselves to it. */
type InputKind = 'mouse' | 'touch' | 'keyboard';

/** What a page gives each of its games. */
export interface Host {
  readonly store: Store;
  readonly mixer: Mixer;
  readonly settings: ReadonlySignal<Settings>;
  readonly language: ReadonlySignal<Language>;
  readonly input: ReadonlySignal<InputKind>;
  /** @internal What has gone wrong with storage, and has not been dismissed. */
  readonly troubles: ReadonlySignal<readonly Trouble[]>;
  /** Takes effect at once, and is stored. */
  changeSettings(change: Partial<Settings>): void;
  /** @internal Takes up what the store has by now, as after an import. */
  reloadSettings(): Promise<void>;
  /** @internal */
  dismiss(trouble: Trouble): void;
}

/** Hands the page's `Host` to the components within. */
export const HostContext = createContext<Host | undefined>(undefined);

/** The messages that a pack has changed, in the player's language. */
export const PhrasesContext = createContext<Readonly<Record<string, string>>>({});

/** Makes the host of a page. It lasts as long as the page does. */
export async function openHost(): Promise<Host> {
  const troubles = signal<readonly Trouble[]>([]);
  const store = await Store.open((trouble) => {
    troubles.value = [...troubles.value, trouble];
  });
  let stored = await loadSettings(store);
  const settings = signal(stored.settings);
  const language = computed(() =>
    firstKnownLanguage([settings.value.language, ...navigator.languages]),
  );
  const mixer = new Mixer();
  dropStrayClicks();

  effect(() => {
    const { music, effects, musicMuted, effectsMuted } = settings.value;
    mixer.setVolumes({ music: musicMuted ? 0 : music, effects: effectsMuted ? 0 : effects });
    document.documentElement.lang = language.value;
  });

  return {
    store,
    mixer,
    settings,
    language,
    input: watchInput(),
    troubles,
    changeSettings(change) {
      settings.value = { ...settings.value, ...change };
      void stored.keep(change);
    },
    async reloadSettings() {
      stored = await loadSettings(store);
      settings.value = stored.settings;
    },
    dismiss(trouble) {
      troubles.value = troubles.value.filter((other) => other !== trouble);
    },
  };
}

/** The page's store, settings and mixer. */
export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error('This component needs a HostContext round it.');
  return host;
}

/** Translates into the player's language, and renders again when that changes. */
export function useMessages<Key extends string>(messages: Messages<Key>): Translate<Key> {
  return translator(messages, useHost().language.value, useContext(PhrasesContext));
}

function watchInput(): ReadonlySignal<InputKind> {
  const input = signal<InputKind>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  const onPointer = ({ pointerType }: PointerEvent) => {
    input.value = pointerType === 'mouse' ? 'mouse' : 'touch';
  };
  window.addEventListener('pointerdown', onPointer, true);
  // A mouse player uses shortcuts too, so only the keys that steer count.
  const onKey = ({ key }: KeyboardEvent) => {
    if (/^(Enter|Tab|Arrow| )/.test(key)) input.value = 'keyboard';
  };
  window.addEventListener('keydown', onKey, true);
  return input;
}
