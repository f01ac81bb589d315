import { MESSAGES } from '../../formats/internal.ts';
import { useMessages } from '../page/host.ts';
import { Icon } from './icon.tsx';

/** Three stars, of which `count` are earned. */
export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={useMessages(MESSAGES)('stars', { count })}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? 'earned' : ''} style={{ '--star': star }}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
