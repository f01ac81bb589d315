import { useLayoutEffect, useRef } from 'preact/hooks';
import { stepFocus } from '../../ui/index.ts';
import type { Sitting } from '../sitting.ts';
import { useWords } from '../words.ts';
import { Piece } from './face.tsx';

const SIGNS = { slip: '?', blunder: '??' };

/** A press shows the position after a move, or in a review, the one in which it was chosen. */
export function MoveList({ sitting }: { sitting: Sitting }) {
  const { t, players, nameMove } = useWords(sitting.seats);
  const { at, turns } = sitting.shown.value;
  const judgements = sitting.review.value?.judgements.value;
  const shift = judgements ? 0 : 1;
  const current = at - shift;
  const stop = Math.max(0, Math.min(current, turns.length - 1));
  const list = useRef<HTMLOListElement>(null);

  // The list also changes its size, when the note above it does.
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const reveal = () =>
      element.children[stop]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const observer = new ResizeObserver(reveal);
    observer.observe(element);
    return () => observer.disconnect();
  }, [stop]);

  return (
    <section class="moves plank" aria-label={t('moves')}>
      <h2 class="outlined">{t('moves')}</h2>
      <ol
        ref={list}
        data-empty={t('noMoves')}
        onKeyDown={(event) => stepFocus(event, list.current)}
      >
        {turns.map(({ player, move }, index) => {
          const weight = judgements?.[index]?.mistake?.weight;
          return (
            <li key={index} class={index > current && !judgements ? 'ahead' : ''}>
              <button
                type="button"
                aria-current={index === current}
                tabIndex={index === stop ? 0 : -1}
                onClick={() => sitting.show(index + shift)}
              >
                <small>{index + 1}</small>
                <Piece side={player} player={players[player]} />
                <span class="unseen"> {players[player].name}: </span>
                <span class="written">{nameMove(move)}</span>
                {weight && (
                  <b class={weight} role="img" aria-label={t(weight)}>
                    {SIGNS[weight]}
                  </b>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
