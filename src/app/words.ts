import { type Translate, usePhrases } from '../ui/index.ts';
import type { en } from './messages/en.ts';

/** The shelf's `PHRASEBOOK` in the player's language. Inside a game's `PackWords` it is out of reach. */
export function useWords(): Translate<keyof typeof en> {
  return usePhrases<keyof typeof en>().t;
}
