import { MESSAGES } from '../../formats/internal.ts';
import { useMessages } from '../page/host.ts';

/** Says that something is on its way. */
export function Loading({ text, share }: { text?: string; share?: number }) {
  const t = useMessages(MESSAGES);
  return (
    <p class="loading outlined" role="status">
      {text ?? t('loading')}
      {share !== undefined && <progress value={share} aria-label={t('loading')} />}
    </p>
  );
}
