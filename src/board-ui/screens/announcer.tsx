import { useRef } from 'preact/hooks';
import type { Shown } from '../shown.ts';
import type { Sitting } from '../sitting.ts';
import { useVenue } from '../venue.ts';
import { useWords } from '../words.ts';

/** A run of moves comes faster than it is spoken, so the last few stay. */
const KEPT = 8;

/** Tells a screen reader of each move, and of the score when that changes. */
export function Announcer({ sitting }: { sitting: Sitting }) {
  const { board } = useVenue().parts.game;
  const { own, players, nameMove } = useWords(sitting.seats);
  const told = useRef<{ shown: Shown; text: string }[]>([]);
  const shown = sitting.shown.value;
  const { last, scores } = shown;

  if (last?.before !== undefined && told.current.at(-1)?.shown !== shown) {
    const count = scores[last.player];
    const hasScored = count !== board.scores(last.before)[last.player];
    const score = hasScored ? `, ${own('score', { count })}` : '';
    const text = `${players[last.player].name}: ${nameMove(last.move)}${score}.`;
    told.current = [...told.current, { shown, text }].slice(-KEPT);
  }

  return (
    <div class="unseen" role="log" aria-live="polite">
      {told.current.map(({ shown, text }) => (
        <p key={shown}>{text}</p>
      ))}
    </div>
  );
}
