import { MESSAGES } from '../../formats/internal.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { useMessages } from '../page/host.ts';

/** Another tab has saved over this one's play. A game with no menu to go back to leaves out `onQuit`. */
export function SavedElsewhere({ onReload, onQuit }: { onReload(): void; onQuit?(): void }) {
  const t = useMessages(MESSAGES);
  return (
    <Dialog title={t('elsewhere.title')}>
      <p class="question">{t('elsewhere')}</p>
      <div class="choices">
        <Button tone="green" icon="play" onPress={onReload}>
          {t('elsewhere.takeOver')}
        </Button>
        {onQuit && (
          <Button tone="wood" icon="back" onPress={onQuit}>
            {t('elsewhere.quit')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
