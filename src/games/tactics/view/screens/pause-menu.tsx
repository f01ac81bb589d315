import type { Play } from 'gridwright/core';
import { Button, Dialog, ShareDialog, usePhrases } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Phrase } from '../../phrases.ts';
import { Confirmation } from './confirmation.tsx';
import { TacticsSettings } from './tactics-settings.tsx';

interface PauseMenuProps {
  readonly title?: string;
  /** What the battle is about. */
  readonly children?: ComponentChildren;
  /** Only in a battle. Giving up also needs the player's turn. */
  readonly play?: Play;
  readonly onRestart?: () => void;
  readonly onGiveUp?: () => void;
  onClose(): void;
  onQuit(): void;
}

export function PauseMenu({
  title,
  children,
  play,
  onRestart,
  onGiveUp,
  onClose,
  onQuit,
}: PauseMenuProps) {
  const { t } = usePhrases<Phrase>();
  const [asking, setAsking] = useState<'settings' | 'share' | 'restart' | 'giveUp'>();
  const back = () => setAsking(undefined);

  if (asking === 'settings') return <TacticsSettings onClose={back} />;
  if (asking === 'share') return play && <ShareDialog play={play} onClose={back} />;
  if (asking)
    return (
      <Confirmation
        of={asking}
        onConfirm={() => (asking === 'restart' ? onRestart : onGiveUp)?.()}
        onClose={back}
      />
    );
  return (
    <Dialog title={title ?? t('menu')} class="battle-menu" onClose={onClose}>
      {children}
      <div class="choices">
        <Button tone="green" icon="play" onPress={onClose}>
          {t('continue')}
        </Button>
        <Button icon="gear" onPress={() => setAsking('settings')}>
          {t('settings')}
        </Button>
        {play && (
          <Button icon="share" onPress={() => setAsking('share')}>
            {t('share')}
          </Button>
        )}
        {onRestart && (
          <>
            <Button tone="red" icon="retry" onPress={() => setAsking('restart')}>
              {t('restart')}
            </Button>
            <Button tone="red" icon="flag" disabled={!onGiveUp} onPress={() => setAsking('giveUp')}>
              {t('giveUp')}
            </Button>
          </>
        )}
        <Button tone="wood" icon="back" onPress={onQuit}>
          {t('saveAndQuit')}
        </Button>
      </div>
    </Dialog>
  );
}
