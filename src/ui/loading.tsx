import { MESSAGES } from '../formats/words/messages/index.ts';
import { useMessages } from './host.ts';

/** Says that something is on its way. */
export function Loading({ text }: { text?: string }) {
  const t = useMessages(MESSAGES);
  return (
    <p class="loading outlined" role="status">
      {text ?? t('loading')}
    </p>
  );
}
