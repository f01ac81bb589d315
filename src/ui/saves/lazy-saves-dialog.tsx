import { useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { Dialog } from '../controls/dialog.tsx';
import { lazy } from '../lazy.tsx';
import { useMessages } from '../page/host.ts';
import type { SavesProps } from './saves-dialog.tsx';

const Fetched = lazy(async () => (await import('./saves-dialog.tsx')).SavesDialog);

/** Fetches the dialog of saves, or says that it cannot. */
export function LazySavesDialog(props: SavesProps) {
  const t = useMessages(MESSAGES);
  const [hasFailed, setFailed] = useState(false);
  if (!hasFailed) return <Fetched {...props} fail={() => setFailed(true)} />;
  return (
    <Dialog title={t('saves')} onClose={props.onClose}>
      <p class="question" role="alert">
        {t('saves.unfetched')}
      </p>
    </Dialog>
  );
}
