import { useMessages } from './host.ts';
import { MESSAGES } from './messages/index.ts';

export function Loading({ text }: { text?: string }) {
  const t = useMessages(MESSAGES);
  return (
    <p class="loading outlined" role="status">
      {text ?? t('loading')}
    </p>
  );
}
