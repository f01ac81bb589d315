import { Button, Dialog } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import { useWords } from '../screens/words.ts';
import type { Venue } from '../venue.ts';

interface GameOverProps {
  readonly venue: Venue;
  readonly round: number;
  readonly bestRound: number;
  readonly kills: number;
  /** Further buttons. */
  readonly children?: ComponentChildren;
  onRetry(): void;
  onGiveUp(): void;
  /** Back to the field and its timeline. */
  onClose(): void;
}

export function GameOver({ round, children, onRetry, onGiveUp, onClose }: GameOverProps) {
  const { t } = useWords();
  return (
    <Dialog title={t('defeat')} onClose={onClose}>
      <p class="question">{t('waveNumber', { wave: round })}</p>
      <div class="choices">
        <Button onPress={onRetry}>{t('playAgain')}</Button>
        <Button onPress={onGiveUp}>{t('shelf')}</Button>
        {children}
      </div>
    </Dialog>
  );
}
