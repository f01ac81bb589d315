import type { Reason } from '../board/index.ts';
import { useMessages } from '../ui/index.ts';
import type { Player } from './contract.ts';
import { MESSAGES } from './messages/index.ts';
import { loneSideOf, type Seat } from './seats.ts';
import type { Shown } from './shown.ts';
import { useVenue } from './venue.ts';

/** The frame's messages and the game's, and the sentences that need both. */
export function useWords(seats: readonly Seat[] = []) {
  const { parts } = useVenue();
  const t = useMessages(MESSAGES);
  const own = useMessages<string>(parts.messages);
  const isYou = (side: number) => side === loneSideOf(seats) && seats[side].name === '';
  const players: Player[] = seats.map(({ who, name, colour }, side) => ({
    name: name || t(isYou(side) ? 'you' : `name.${who}`),
    tint: `tint-${colour}`,
  }));
  /** The values of a message about a player, who may be the reader. */
  const about = (side: number) => ({ name: players[side].name, you: String(isYou(side)) });

  return {
    t,
    own,
    players,
    about,
    nameMove: (move: string) => parts.nameMove?.(move, own) ?? move,
    explain: ({ kind, values }: Reason) => own(`reason.${kind}`, values),
    /** Who won, and why. */
    endingOf({ outcome, state, scores }: Shown) {
      const isWin = outcome?.kind === 'win';
      const values = { most: Math.max(...scores), least: Math.min(...scores) };
      return {
        title: isWin ? t('wins', about(outcome.winner)) : t('draw'),
        why: own(parts.endingOf?.(state) ?? (isWin ? 'won' : 'drawn'), values),
      };
    },
  };
}
