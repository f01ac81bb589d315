import type { Moved } from '../board/index.ts';
import { resultAt, type SeatedPlay } from './seats.ts';
import type { Shown } from './shown.ts';
import type { Venue } from './venue.ts';

/** The effects and the music of a game at the table. */
export class TableSounds {
  readonly #venue: Venue;
  readonly #seats: SeatedPlay['seats'];
  #heard: Moved | undefined;

  constructor(venue: Venue, { play, seats }: SeatedPlay, lifetime: AbortSignal) {
    this.#venue = venue;
    this.#seats = seats;
    const stopListening = play.match.listen((moved) => {
      this.#heard = moved;
    });
    lifetime.addEventListener('abort', stopListening);
  }

  /** Only a move that was made just now is heard. */
  accompany({ last, state, outcome }: Shown, isReviewed: boolean): void {
    const { parts, sound, tune } = this.#venue;
    const isFresh = last?.before !== undefined;
    if (isFresh && this.#heard) {
      sound('move');
      sound(parts.soundOf?.(this.#heard, last.before, state));
    }
    if (!outcome || isReviewed) tune('theme');
    else if (isFresh) tune(resultAt(this.#seats, outcome));
  }
}
