import type { Review } from '../review.ts';
import type { Sitting } from '../sitting.ts';
import { useWords } from '../words.ts';
import { Piece } from './face.tsx';

/** How the game stood after each move, the first side's lead upwards. It is a slider too. */
export function Graph({ sitting, review }: { sitting: Sitting; review: Review }) {
  const { t, players } = useWords(sitting.seats);
  const { at, turns } = sitting.shown.value;
  const judgements = review.judgements.value;
  const count = turns.length;
  const done = judgements.filter(Boolean).length;
  const across = (move: number) => `${(100 * (move + 0.5)) / (count + 1)}%`;

  /** Proved standings are drawn stronger than estimates. */
  const bars = (sign: number, isExact: boolean) =>
    judgements
      .map((each, move) =>
        each?.isExact === isExact && each.standing * sign > 0
          ? `M${move} 0V${-each.standing}h1V0Z`
          : '',
      )
      .join('');

  return (
    <div class="graph">
      <div class="sides">
        {players.map((player, side) => (
          <Piece key={side} side={side} player={player} />
        ))}
      </div>
      <div class="plot">
        <svg viewBox={`0 -1.15 ${count + 1} 2.3`} preserveAspectRatio="none" aria-hidden="true">
          {players.map(({ tint }, side) => (
            <g key={side} class={tint}>
              <path d={bars(1 - 2 * side, true)} />
              <path d={bars(1 - 2 * side, false)} opacity="0.6" />
            </g>
          ))}
          <line x2={count + 1} />
        </svg>
        <i class="playhead" style={{ left: across(at) }} />
        {judgements.map(
          (each, move) =>
            each?.mistake && (
              <i key={move} class={each.mistake.weight} style={{ left: across(move) }} />
            ),
        )}
        <input
          type="range"
          aria-label={t('review.graph')}
          aria-valuetext={t('moveOf', { at: Math.min(at + 1, count), count })}
          max={count}
          value={at}
          onInput={({ currentTarget }) => sitting.show(currentTarget.valueAsNumber)}
        />
        {done < count && (
          <label class="judged">
            {t('review.progress', { done, count })}
            <progress max={count} value={done} />
          </label>
        )}
      </div>
    </div>
  );
}
