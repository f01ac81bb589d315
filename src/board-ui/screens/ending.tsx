import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/index.ts';
import { COLOURS, resultAt } from '../seats.ts';
import type { Sitting } from '../sitting.ts';
import { useWords } from '../words.ts';

const CONFETTI = 36;

interface EndingProps {
  readonly sitting: Sitting;
  readonly children: ComponentChildren;
  onShare(): void;
}

/** It stands beside the board, so the last position stays in sight. */
export function Ending({ sitting, children, onShare }: EndingProps) {
  const { t, endingOf } = useWords(sitting.seats);
  const shown = sitting.shown.value;
  const { title, why } = endingOf(shown);
  return (
    <>
      {shown.outcome?.kind === 'win' && <i class="trophy" />}
      <h2>{title}</h2>
      <p>{why}</p>
      <div class="choices across">
        {children}
        <Button icon="eye" disabled={shown.at === 0} onPress={() => sitting.openReview()}>
          {t('review')}
        </Button>
        <Button tone="wood" icon="share" label={t('share')} onPress={onShare} />
      </div>
    </>
  );
}

/** A banner over the board that soon lifts, with confetti for a person's win. */
export function Fanfare({ sitting }: { sitting: Sitting }) {
  const { endingOf } = useWords(sitting.seats);
  const shown = sitting.shown.value;
  const isVictory = shown.outcome && resultAt(sitting.seats, shown.outcome) === 'victory';
  return (
    <div class="fanfare" aria-hidden="true">
      {isVictory &&
        Array.from({ length: CONFETTI }, (_, at) => (
          <i
            key={at}
            class={`confetti tint-${COLOURS[at % COLOURS.length]}`}
            style={{ '--across': at / CONFETTI, '--luck': ((at * 17) % 23) / 23 }}
          />
        ))}
      <div class="banner">
        {isVictory && <i class="trophy" />}
        <p class="ribbon">
          <span>{endingOf(shown).title}</span>
        </p>
      </div>
    </div>
  );
}
