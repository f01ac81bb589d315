import { effect, untracked } from '@preact/signals';
import * as z from 'zod/mini';
import { type Level, recordSave, resumeSave, startPlay, versioned } from '../core/index.ts';
import { keepSaved, openUnderWay, type Store } from '../storage/index.ts';
import { freshSeed } from '../ui/index.ts';
import { seatsOf } from './choices.ts';
import { type Seat, type SeatedPlay, seatSchema } from './seats.ts';
import { Sitting } from './sitting.ts';
import type { Venue } from './venue.ts';

export const BOARD_GAME = versioned(
  { noun: 'board game', version: 1 },
  z.object({
    seats: z.tuple([seatSchema, seatSchema]),
    play: z.unknown(),
  }),
);

/** A game to put on the table, in place of one under way. */
export interface Opening extends SeatedPlay {
  readonly isForReview?: boolean;
}

export function newGame({ parts }: Venue, level: Level, seats: readonly Seat[]): Opening {
  return { play: startPlay(parts.game, level, { seed: freshSeed() }), seats };
}

interface Whereabouts {
  readonly store: Store;
  readonly saveKey: string;
  readonly level: Level;
  /** Opens the level again, with the game that is under way. */
  reopen(): void;
}

/** Opens a level with what is given, or what is under way, or else a new game, and keeps it saved. */
export async function openSitting(
  venue: Venue,
  { store, saveKey, level, reopen }: Whereabouts,
  opening: Opening | undefined,
  signal: AbortSignal,
): Promise<Sitting> {
  const { game } = venue.parts;
  const underWay = { level: level.id, mode: game.modes[0] };
  const slot = await openUnderWay(store, saveKey, underWay, (stored): SeatedPlay => {
    const { seats, play } = BOARD_GAME.read(stored);
    return { seats, play: resumeSave(game, play, 'save') };
  });
  signal.throwIfAborted();
  const seated =
    opening ?? slot.found ?? newGame(venue, level, seatsOf(venue.choices.current.value));
  const sitting = new Sitting(venue, seated, signal);
  if (opening?.isForReview) sitting.visit(reopen);

  const { play, seats, shown, isSettled } = sitting;
  const record = () => BOARD_GAME.stamp({ seats: [seats[0], seats[1]], play: recordSave(play) });
  const saving = {
    // Looking through a game that is settled changes nothing that is kept.
    revision: () => (isSettled.peek() ? -1 : play.match.revision),
    record() {
      const hasBegun = shown.peek().turns.length > 0 || play.match.setup.position !== undefined;
      return hasBegun && !isSettled.peek() ? record() : undefined;
    },
    recordEnd: () => (play.match.outcome ? record() : undefined),
  };
  const save = keepSaved(saving, slot, signal, () => isSettled.peek() || sitting.halt());
  if (opening && !isSettled.peek()) save({ isForced: true });

  const stop = effect(() => {
    const { outcome, last } = shown.value;
    untracked(() => {
      save();
      if (outcome && last?.before && !venue.choices.current.value.isTaught) {
        venue.choices.change({ isTaught: true });
      }
    });
  });
  signal.addEventListener('abort', stop);
  return sitting;
}
