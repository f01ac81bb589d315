import { Button, ShareDialog } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { Engagement } from '../engagement.ts';
import { EndingDialog } from './ending-dialog.tsx';
import { useWords } from './words.ts';

interface EndingProps extends Engagement {
  readonly onNext?: () => void;
  onRestart(): void;
  onLevels(): void;
}

export function Ending({ onNext, onRestart, onLevels, ...engagement }: EndingProps) {
  const { t } = useWords();
  const { live, readout } = engagement;
  const [isSharing, setSharing] = useState(false);
  if (isSharing) return <ShareDialog play={live.play} onClose={() => setSharing(false)} />;

  const isWon = readout.value.outcome === 'won';
  return (
    <EndingDialog {...engagement}>
      {isWon && onNext && (
        <Button tone="green" icon="next" onPress={onNext}>
          {t('nextLevel')}
        </Button>
      )}
      <Button tone={isWon ? 'blue' : 'green'} icon="retry" onPress={onRestart}>
        {t('playAgain')}
      </Button>
      <Button tone="wood" icon="map" onPress={onLevels}>
        {t('levels')}
      </Button>
      <Button tone="wood" icon="share" label={t('share')} onPress={() => setSharing(true)} />
    </EndingDialog>
  );
}
