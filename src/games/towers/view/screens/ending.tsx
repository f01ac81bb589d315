import { Button, lazy, ShareDialog } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { Engagement } from '../engagement.ts';
import { variantName } from '../variant.ts';
import { EndingDialog } from './ending-dialog.tsx';
import { useWords } from './words.ts';

const Report = lazy(async () => (await import('./report.tsx')).Report);
const GameOver = lazy(async () => (await import('../scenes/game-over.tsx')).GameOver);

/** Fetches what an ending may show, so that it does not depend on the connection at that moment. */
export function prefetchEnding({ look }: Engagement['venue']): void {
  Report.prefetch();
  if (look.scenes.gameOver) GameOver.prefetch();
}

/** A wave is tried again from this long before it began, if there is so much battle before it. */
const RUN_UP_SECONDS = 3;

interface EndingProps extends Engagement {
  readonly onNext?: () => void;
  onRestart(): void;
  onLevels(): void;
}

export function Ending({ onNext, onRestart, onLevels, ...engagement }: EndingProps) {
  const { t } = useWords();
  const { venue, live, readout, notes, overlay } = engagement;
  const { play, rewinder } = live;
  const [shown, show] = useState<'share' | 'report'>();
  const [missing, setMissing] = useState<{ report?: true; scene?: true }>({});
  const withoutReport = () => {
    setMissing({ ...missing, report: true });
    show(undefined);
  };
  if (shown === 'share') return <ShareDialog play={play} onClose={() => show(undefined)} />;
  if (shown === 'report')
    return <Report {...engagement} fail={withoutReport} onClose={() => show(undefined)} />;

  const { outcome, wave, kills } = readout.value;
  const isWon = outcome === 'won';
  const close = () => {
    overlay.value = undefined;
  };
  const retry = !isWon && (
    <Button
      tone="green"
      icon="rewind"
      onPress={() => {
        // A later wave may have started by now, but going back to that one would come too late.
        const fatalWave = notes.lastHarm?.wave ?? wave;
        rewinder.goTo(notes.startOf(fatalWave) - RUN_UP_SECONDS * rewinder.hz);
        live.speed.value = 1;
        close();
      }}
    >
      {t('retryWave')}
    </Button>
  );
  const afterwards = (
    <>
      <Button tone="wood" icon="chart" onPress={() => show('report')}>
        {t('report')}
      </Button>
      <Button tone="wood" icon="share" label={t('share')} onPress={() => show('share')} />
      {missing.report && <p role="alert">{t('report.unavailable')}</p>}
    </>
  );

  if (!isWon && venue.look.scenes.gameOver && !missing.scene) {
    const bestRound = venue.progress.best(play.level.id, variantName(play.match.setup)) ?? wave;
    return (
      <GameOver
        {...{ venue, kills, bestRound }}
        fail={() => setMissing({ ...missing, scene: true })}
        round={wave}
        onRetry={onRestart}
        onGiveUp={onLevels}
        onClose={close}
      >
        {retry}
        {afterwards}
      </GameOver>
    );
  }
  return (
    <EndingDialog {...engagement} onClose={close}>
      {retry}
      {isWon && onNext && (
        <Button tone="green" icon="next" onPress={onNext}>
          {t('nextLevel')}
        </Button>
      )}
      <Button icon="retry" onPress={onRestart}>
        {t('playAgain')}
      </Button>
      <Button tone="wood" icon="map" onPress={onLevels}>
        {t('levels')}
      </Button>
      {afterwards}
    </EndingDialog>
  );
}
