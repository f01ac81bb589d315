import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import type { WatchProps } from '../page/game-view.ts';
import { useMessages } from '../page/host.ts';
import { Icon } from '../pictures/icon.tsx';

/** Says that this is a replay, and what share of it has been shown unless a timeline does. */
export function ReplayBadge({ share }: { share?: ReadonlySignal<number> }) {
  const t = useMessages(MESSAGES);
  return (
    <div class="plank replay-badge">
      <p class="well">
        <Icon name="eye" />
        {t('replay')}
        {share && <progress aria-label={t('replay')} value={share.value} />}
      </p>
    </div>
  );
}

interface WatchChoicesProps extends Pick<WatchProps, 'navigate' | 'leave'> {
  /** Further buttons, before the way out. */
  readonly children?: ComponentChildren;
  onAgain(): void;
}

/** Where a watcher may go on to, as buttons for a dialog's `choices`. */
export function WatchChoices({ navigate, leave, onAgain, children }: WatchChoicesProps) {
  const t = useMessages(MESSAGES);
  return (
    <>
      <Button icon="retry" onPress={onAgain}>
        {t('replay.again')}
      </Button>
      <Button tone="green" icon="sword" onPress={() => navigate([])}>
        {t('replay.play')}
      </Button>
      {children}
      {leave && (
        <Button tone="wood" icon="back" onPress={leave}>
          {t('replay.leave')}
        </Button>
      )}
    </>
  );
}

interface WatchMenuProps extends WatchChoicesProps {
  readonly title: string;
  /** Nothing is left to show. */
  readonly isOver: boolean;
  readonly Settings: ComponentType<{ onClose(): void }>;
  /** How the game stands. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

/** The menu of a replay. It also ends one that stops before its game did. */
export function WatchMenu({
  title,
  isOver,
  Settings,
  children,
  onClose,
  ...choices
}: WatchMenuProps) {
  const t = useMessages(MESSAGES);
  const [showsSettings, setShowsSettings] = useState(false);
  if (showsSettings) return <Settings onClose={() => setShowsSettings(false)} />;
  return (
    <Dialog title={title} class="battle-menu" onClose={onClose}>
      {isOver && <p class="question">{t('replay.over')}</p>}
      {children}
      <div class="choices">
        {!isOver && (
          <Button tone="green" icon="play" onPress={onClose}>
            {t('replay.goOn')}
          </Button>
        )}
        <WatchChoices {...choices}>
          <Button icon="gear" onPress={() => setShowsSettings(true)}>
            {t('settings')}
          </Button>
        </WatchChoices>
      </div>
    </Dialog>
  );
}
