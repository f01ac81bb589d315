import { strengthOf } from '../seats.ts';
import type { Sitting } from '../sitting.ts';
import { useVenue } from '../venue.ts';
import { useWords } from '../words.ts';
import { Face, type Mood, Piece } from './face.tsx';

export function PlayerCard({ sitting, side }: { sitting: Sitting; side: number }) {
  const { board } = useVenue().parts.game;
  const { t, own, players } = useWords(sitting.seats);
  const { toMove, outcome, scores, last } = sitting.shown.value;
  const [seat, player, count] = [sitting.seats[side], players[side], scores[side]];
  const strength = strengthOf(seat);
  const isToMove = !outcome && toMove === side;
  const isThinking = isToMove && sitting.isThinking;
  const isWinner = outcome?.kind === 'win' && outcome.winner === side;

  function mood(): Mood {
    if (outcome?.kind === 'win') return isWinner ? 'glad' : 'glum';
    if (last?.before && board.scores(last.before)[last.player] < scores[last.player]) {
      return last.player === side ? 'glad' : 'glum';
    }
    return isThinking ? 'thinking' : 'calm';
  }

  return (
    <section
      class={`player-card ${player.tint} ${isToMove || isWinner ? 'lit' : ''}`}
      aria-label={`${t('player', { number: side + 1 })}: ${player.name}`}
    >
      <Face who={seat.who} mood={mood()} />
      <h2 class="outlined">
        <span>{player.name}</span>
        {strength && <small> {t(`opponent.${strength}`)}</small>}
      </h2>
      <p class="well">
        <Piece side={side} player={player} />
        <b key={count} aria-hidden="true">
          {count}
        </b>
        <span class="unit" aria-hidden="true">
          {own('score', { count }).replace(String(count), '').trim()}
        </span>
        <span class="unseen">{own('score', { count })}</span>
      </p>
      {(isToMove || isWinner) && (
        <p class={`flag ${isThinking ? 'busy' : ''}`}>
          {t(isWinner ? 'card.winner' : isThinking ? 'card.thinking' : 'card.toMove')}
        </p>
      )}
    </section>
  );
}
