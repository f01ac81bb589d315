import * as z from 'zod/mini';
import { versioned } from '../core/index.ts';
import type { Store } from './store.ts';

const volume = z.number().check(z.gte(0), z.lte(1));
const settingsSchema = z.object({
  music: volume,
  effects: volume,
  musicMuted: z.boolean(),
  effectsMuted: z.boolean(),
  language: z.string(),
  frameTimes: z.boolean(),
  edgeScrolling: z.boolean(),
  keys: z.record(z.string(), z.array(z.string())),
});

/** Only what the player has changed is stored, and what a later version added is kept. */
export const SETTINGS = versioned(
  { noun: 'settings', version: 1 },
  z.object({
    changed: z.looseObject(z.partial(settingsSchema).shape),
  }),
);

/** What the player has chosen, for all games. */
export interface Settings {
  /** The two volumes, from 0 to 1. */
  readonly music: number;
  readonly effects: number;
  readonly musicMuted: boolean;
  readonly effectsMuted: boolean;
  /** A language code, or `auto` for the browser's. */
  readonly language: string;
  /** Whether the time that frames take is shown. */
  readonly frameTimes: boolean;
  /** Whether the pointer at the screen's edge moves the camera. */
  readonly edgeScrolling: boolean;
  /** The physical keys of each action that the player has rebound, by `game/action`. */
  readonly keys: Readonly<Record<string, string[]>>;
}

const DEFAULTS: Settings = {
  music: 0.5,
  effects: 0.8,
  musicMuted: false,
  effectsMuted: false,
  language: 'auto',
  frameTimes: false,
  edgeScrolling: true,
  keys: {},
};

/** The player's settings, which all games share, and a way to store a change to them. */
export async function loadSettings(
  store: Store,
): Promise<{ settings: Settings; keep(change: Partial<Settings>): Promise<boolean> }> {
  const slot = await store.engineSlot(['settings'], SETTINGS);
  const settings = { ...DEFAULTS, ...slot.found?.changed };
  let known = settings.keys;
  return {
    settings,
    keep(change) {
      const [before, after] = [known, change.keys];
      known = after ?? known;
      return slot.update((stored) => {
        const changed = { ...stored?.changed, ...change };
        if (after) changed.keys = withRebinds(stored?.changed.keys ?? {}, before, after);
        return { changed };
      });
    },
  };
}

export const gameOf = (action: string) => action.split('/')[0];

type Keys = Settings['keys'];

/** Takes the games whose keys this tab has changed, each whole, so that no key gets two actions. */
function withRebinds(stored: Keys, before: Keys, after: Keys): Keys {
  const actions = Object.keys({ ...before, ...after });
  const games = actions.filter((one) => `${before[one]}` !== `${after[one]}`).map(gameOf);
  const isRebound = ([action]: [string, unknown]) => games.includes(gameOf(action));
  return Object.fromEntries([
    ...Object.entries(stored).filter((entry) => !isRebound(entry)),
    ...Object.entries(after).filter(isRebound),
  ]);
}
