import { useEffect, useRef } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { Dialog } from '../controls/dialog.tsx';
import { useMessages } from '../page/host.ts';

export interface Said {
  readonly name?: string;
  readonly text: string;
  /** The player chose it. */
  readonly isChoice?: boolean;
}

/** What has been said so far, scrolled to the end. */
export function Backlog({ lines, onClose }: { lines: readonly Said[]; onClose(): void }) {
  const t = useMessages(MESSAGES);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.lastElementChild?.scrollIntoView(), []);
  return (
    <Dialog title={t('backlog')} class="backlog" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys must be able to scroll it */}
      <ol ref={list} tabIndex={0} aria-label={t('backlog')}>
        {lines.map(({ name, text, isChoice }, index) => (
          <li key={index} class={isChoice ? 'chosen' : name ? '' : 'narration'}>
            {name && <b>{name} </b>}
            {text}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
