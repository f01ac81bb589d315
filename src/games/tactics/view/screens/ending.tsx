import { verdict } from 'gridwright/core';
import { Button, ShareDialog, useLifetime } from 'gridwright/ui';
import { useState } from 'preact/hooks';
import type { Engagement } from '../engagement.ts';
import { useWords } from '../words.ts';
import { Confirmation } from './confirmation.tsx';
import { EndingDialog } from './ending-dialog.tsx';

export interface EndingChoices {
  readonly onContinue?: () => void;
  onRetry(): void;
  onQuit(): void;
}

export function Ending({
  engagement,
  onContinue,
  onRetry,
  onQuit,
}: EndingChoices & { engagement: Engagement }) {
  const { venue, play } = engagement;
  const { t } = useWords(venue.contents.lore);
  const { level, mode, match } = play;
  const isWon = verdict(match.outcome) === 'won';
  useLifetime(() => isWon && venue.progress.record(level.id, mode, 1), [play]);

  const [asking, setAsking] = useState<'restart' | 'share'>();
  const back = () => setAsking(undefined);
  if (asking === 'restart') return <Confirmation of="restart" onConfirm={onRetry} onClose={back} />;
  if (asking === 'share') return <ShareDialog play={play} onClose={back} />;

  const goOn = onContinue && (
    <Button tone={isWon ? 'green' : 'wood'} icon="next" onPress={onContinue}>
      {t('continue')}
    </Button>
  );

  return (
    <EndingDialog venue={venue} play={play}>
      {isWon && goOn}
      <Button
        tone={isWon ? 'blue' : 'green'}
        icon="retry"
        onPress={() => engagement.open('history')}
      >
        {t('ending.rewind')}
      </Button>
      <Button icon="sword" onPress={isWon ? () => setAsking('restart') : onRetry}>
        {t('ending.retry')}
      </Button>
      {!isWon && goOn}
      <Button tone="wood" icon="back" onPress={onQuit}>
        {t('quit')}
      </Button>
      <Button tone="wood" icon="share" label={t('share')} onPress={() => setAsking('share')} />
    </EndingDialog>
  );
}
