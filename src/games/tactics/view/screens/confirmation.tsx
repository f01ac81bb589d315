import { Button, Dialog, usePhrases } from 'gridwright/ui';
import type { Phrase } from '../../phrases.ts';

export function Confirmation({
  of,
  onConfirm,
  onClose,
}: {
  of: 'restart' | 'giveUp';
  onConfirm(): void;
  onClose(): void;
}) {
  const { t } = usePhrases<Phrase>();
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
