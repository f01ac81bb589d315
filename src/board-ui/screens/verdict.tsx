import type { Judgement } from '../../board/internal.ts';
import { Button } from '../../ui/index.ts';
import type { Review } from '../review.ts';
import type { Sitting } from '../sitting.ts';
import { useWords } from '../words.ts';

/** An estimate nearer to nothing than this is called even. */
const EVEN = 0.15;

interface VerdictProps {
  readonly sitting: Sitting;
  readonly review: Review;
}

export function Certainty({ isExact }: { isExact: boolean }) {
  return <span class="tag">{useWords().t(isExact ? 'exact' : 'estimate')}</span>;
}

/** What the review says of the move that comes next, or at the end, of the whole game. */
export function Verdict({ sitting, review }: VerdictProps) {
  const { t, players, about, nameMove, explain } = useWords(sitting.seats);
  const { at, turns } = sitting.shown.value;
  if (at === turns.length) return <Summary sitting={sitting} review={review} />;
  const { player, move } = turns[at];
  const judgement = review.judgements.value[at];
  const mistake = judgement?.mistake;

  function standingOf({ standing, isExact }: Judgement): string {
    if (Math.abs(standing) < EVEN) return t(isExact ? 'standing.drawn' : 'standing.even');
    return t(isExact ? 'standing.won' : 'standing.ahead', about(standing > 0 ? 0 : 1));
  }

  return (
    <>
      <h2>
        {at + 1}. {players[player].name}: {nameMove(move)}{' '}
        {mistake && <span class={`tag ${mistake.weight}`}>{t(mistake.weight)}</span>}
      </h2>
      <div class="beside">
        {judgement ? (
          <p>
            {mistake ? explain(mistake.reason) : standingOf(judgement)}{' '}
            {mistake && <strong>{t('better', { move: nameMove(mistake.better) })}</strong>}{' '}
            <Certainty isExact={(mistake ?? judgement).isExact} />
          </p>
        ) : (
          <p class="busy">{t('review.judging')}</p>
        )}
        {!sitting.isReplay && (
          <Button class="terse" tone="green" icon="play" onPress={() => sitting.playOn()}>
            <span>{t('playOn')}</span>
          </Button>
        )}
      </div>
    </>
  );
}

function Summary({ sitting, review }: VerdictProps) {
  const { t, players } = useWords(sitting.seats);
  const { turns } = sitting.shown.value;
  const judgements = review.judgements.value;
  const count = (side: number, weight: string) =>
    judgements.filter((each, at) => turns[at].player === side && each?.mistake?.weight === weight)
      .length;
  const first = review.mistakeFrom(-1, 1);

  return (
    <>
      <h2>{t('review.title')}</h2>
      <div class="beside">
        <div>
          {players.map(({ name }, side) => (
            <p key={side}>
              {t('review.count', {
                name,
                blunders: count(side, 'blunder'),
                slips: count(side, 'slip'),
              })}
            </p>
          ))}
        </div>
        <Button
          class="terse"
          tone="red"
          icon="eye"
          disabled={first === undefined}
          onPress={() => sitting.show(first ?? 0)}
        >
          <span>{t('firstMistake')}</span>
        </Button>
      </div>
    </>
  );
}
