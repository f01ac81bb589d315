import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Coach } from '../board/internal.ts';
import { readSounds } from '../formats/index.ts';
import type { GameProps, Host } from '../ui/index.ts';
import { type KeptChoices, openChoices } from './choices.ts';
import type { Parts } from './contract.ts';

/** What all screens of a board game share, for as long as the game is on the page. */
export interface Venue {
  readonly parts: Parts;
  readonly coach: Coach<unknown, unknown>;
  readonly choices: KeptChoices;
  sound(name: string | undefined): void;
  tune(name: 'theme' | 'victory' | 'defeat' | 'draw'): void;
  fail(error: unknown): void;
}

export async function openVenue(
  parts: Parts,
  { store, mixer }: Host,
  { pack, fallbacks, saveKey, fail }: GameProps,
  signal: AbortSignal,
): Promise<Venue> {
  const { game, colours = ['blue', 'red'] } = parts;
  const { effects, tunes } = readSounds(pack, ...fallbacks);
  const choices = await openChoices(store, saveKey, game.levels[0].id, colours);
  signal.throwIfAborted();
  signal.addEventListener('abort', () => mixer.stopMusic());
  return {
    parts,
    choices,
    fail,
    coach: new Coach(parts.startWorker, signal),
    sound: (name) => mixer.play(effects.get(name ?? '')),
    tune: (name) => mixer.playTune(tunes.get(name), { loop: name === 'theme' }),
  };
}

export const VenueContext = createContext<Venue | undefined>(undefined);

export function useVenue(): Venue {
  const venue = useContext(VenueContext);
  if (!venue) throw new Error('This component belongs inside a boardView.');
  return venue;
}
