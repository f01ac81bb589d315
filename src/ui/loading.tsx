import { useMessages } from './host.ts';
import { MESSAGES } from './messages/index.ts';

export function Loading() {
  return (
    <p class="loading outlined" role="status">
      {useMessages(MESSAGES)('loading')}
    </p>
  );
}
