import { Button, Dialog, useMessages } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { MESSAGES } from '../messages/index.ts';
import { TacticsSettings } from './tactics-settings.tsx';

interface PauseMenuProps {
  readonly title?: string;
  /** What the battle is about. */
  readonly children?: ComponentChildren;
  /** Only in a battle. Giving up also needs the player's turn. */
  readonly onRestart?: () => void;
  readonly onGiveUp?: () => void;
  onClose(): void;
  onQuit(): void;
}

export function PauseMenu({
  title,
  children,
  onRestart,
  onGiveUp,
  onClose,
  onQuit,
}: PauseMenuProps) {
  const t = useMessages(MESSAGES);
  const [asking, setAsking] = useState<'settings' | 'restart' | 'giveUp'>();
  const back = () => setAsking(undefined);

  if (asking === 'settings') return <TacticsSettings onClose={back} />;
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

/** Another tab has saved over this one's play. */
export function Elsewhere({ onReload, onQuit }: { onReload(): void; onQuit(): void }) {
  const t = useMessages(MESSAGES);
  return (
    <Dialog title={t('paused')}>
      <p class="question">{t('elsewhere')}</p>
      <div class="choices">
        <Button tone="green" icon="play" onPress={onReload}>
          {t('takeOver')}
        </Button>
        <Button tone="wood" icon="back" onPress={onQuit}>
          {t('quit')}
        </Button>
      </div>
    </Dialog>
  );
}

export function Confirmation({
  of,
  onConfirm,
  onClose,
}: {
  of: 'restart' | 'giveUp';
  onConfirm(): void;
  onClose(): void;
}) {
  const t = useMessages(MESSAGES);
  return (
    <Dialog title={t(of)} onClose={onClose}>
      <p class="question">{t(`${of}.warning`)}</p>
      <div class="choices">
        <Button icon="back" onPress={onClose}>
          {t('order.cancel')}
        </Button>
        <Button tone="red" icon={of === 'restart' ? 'retry' : 'flag'} onPress={onConfirm}>
          {t(of)}
        </Button>
      </div>
    </Dialog>
  );
}
