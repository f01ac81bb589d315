import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type Translate, useHost } from '../ui/index.ts';
import { translator } from '../ui/internal.ts';
import { MESSAGES } from './messages/index.ts';
import type { Venue } from './venue.ts';

export const VenueContext = createContext<Venue | undefined>(undefined);

/** The game's words in the player's language, for its own `Panel`, `Menu` and `Settings`. */
export function useGameWords(): Translate<string> {
  const venue = useContext(VenueContext);
  if (!venue) throw new Error("Only a look's own components can use its words.");
  return useWords(venue).t;
}

/** The game's words and the frame's, in the player's language. */
export function useWords({ look: { words } }: Venue) {
  const language = useHost().language.value;
  const own = { ...words.en, ...words[language] };
  const translate = translator<string>(MESSAGES, language, own);
  const has = (key: string) => Object.hasOwn(own, key) || Object.hasOwn(MESSAGES.en, key);
  return {
    has,
    /** A key with no message shows as it is. */
    t: (key: string, values?: Record<string, string | number>) =>
      has(key) ? translate(key, { mode: '', ...values }) : key,
    /** The name of a level, a mode or a control. */
    nameOf: (kind: 'level' | 'mode' | 'key', id: string, mode = '') =>
      has(`${kind}.${id}`)
        ? translate(`${kind}.${id}`, { mode })
        : kind === 'level'
          ? translate('level', { id })
          : id,
  };
}
