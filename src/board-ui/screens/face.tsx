import { useMemo } from 'preact/hooks';
import type { Player } from '../contract.ts';
import type { Seat } from '../seats.ts';
import { useVenue } from '../venue.ts';

const MOODS = ['calm', 'thinking', 'glad', 'glum'] as const;
export type Mood = (typeof MOODS)[number];

/** A portrait in a round frame. Every mood is there from the start, so that none is ever late. */
export function Face({ who, mood = 'calm' }: { who: Seat['who']; mood?: Mood }) {
  return (
    <span class={`cameo ${who}`}>
      {MOODS.map((each) => (
        <i key={each} class={each === mood ? `${each} worn` : each} />
      ))}
    </span>
  );
}

/** A side's piece, beside a name. */
export function Piece({ side, player }: { side: number; player: Player }) {
  const { Token } = useVenue().parts;
  // A move list has hundreds of these.
  return useMemo(
    () => (
      <svg class="token" viewBox="-50 -50 100 100" aria-hidden="true">
        <Token side={side} player={player} />
      </svg>
    ),
    [Token, side, player.name, player.tint],
  );
}
