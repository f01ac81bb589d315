import { Button, useHost } from '../../ui/index.ts';
import type { Sitting } from '../sitting.ts';
import { useVenue } from '../venue.ts';
import { useWords } from '../words.ts';
import { Certainty } from './verdict.tsx';

/** What a game in play has to say: a hint, where in the past it stands, a lesson, or whose turn it is. */
export function Counsel({ sitting }: { sitting: Sitting }) {
  const { parts, choices } = useVenue();
  const { input } = useHost();
  const { t, own, about, players, nameMove, explain } = useWords(sitting.seats);
  const { state, at, turns, toMove, last } = sitting.shown.value;
  const hint = sitting.hint.value;
  const place = t('moveOf', { at, count: turns.length });
  const turn = t(sitting.isThinking ? 'thinking' : 'turn', about(toMove));
  const lastMove = last && (
    <p>{t('lastMove', { name: players[last.player].name, move: nameMove(last.move) })}</p>
  );

  if (hint === 'sought') return <h2 class="busy">{t('hint.sought')}</h2>;
  if (hint) {
    return (
      <>
        <h2>
          {t('hint.move', { move: nameMove(hint.move) })} <Certainty isExact={hint.isExact} />
        </h2>
        <p>{explain(hint.reason)}</p>
      </>
    );
  }
  if (sitting.isReplay) {
    return (
      <>
        <h2>
          {place} <span class="tag">{t('replay')}</span>
        </h2>
        {lastMove}
        <div class="choices across">
          <Button icon="eye" disabled={turns.length === 0} onPress={() => sitting.openReview()}>
            {t('review')}
          </Button>
        </div>
      </>
    );
  }
  if (at < turns.length) {
    return (
      <>
        <h2>{sitting.canPlay ? `${turn} · ${place}` : place}</h2>
        <div class="choices across">
          <Button tone="green" icon="play" onPress={() => sitting.playOn()}>
            {t('playOn')}
          </Button>
          <Button icon="last" label={t('toEnd')} onPress={() => sitting.show(turns.length)} />
        </div>
      </>
    );
  }
  if (choices.current.value.isTaught || !sitting.canPlay) {
    return (
      <>
        <h2>{turn}</h2>
        {lastMove}
      </>
    );
  }
  return (
    <>
      <h2>{turn}</h2>
      <div class="beside">
        <p>{own(parts.lessonFor?.(state) ?? 'lesson', { input: input.value })}</p>
        <Button
          tone="wood"
          icon="close"
          label={t('hideLessons')}
          onPress={() => choices.change({ isTaught: true })}
        />
      </div>
    </>
  );
}
