import { type ComponentChildren, Fragment } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { Button, ignoreHeldEnter } from '../controls/button.tsx';
import { Panel } from '../controls/panel.tsx';
import { useMessages } from '../page/host.ts';

/** A line of a `HistoryList`. */
export interface HistoryEntry {
  /** The action in words. */
  readonly text: string;
  /** Such as the turn. It is shown above the first of a run of entries that share it. */
  readonly heading?: string;
  readonly picture?: ComponentChildren;
}

interface HistoryListProps {
  readonly entries: readonly HistoryEntry[];
  /** The entry whose past the game is showing. */
  readonly chosen?: number;
  onChoose(index: number): void;
  /** Rewinds to just before an entry. */
  onConfirm(index: number): void;
  onClose(): void;
}

const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** Every action of a match, beside the board. A click or the arrows choose one; Enter then confirms. */
export function HistoryList({ entries, chosen, onChoose, onConfirm, onClose }: HistoryListProps) {
  const t = useMessages(MESSAGES);
  const drawer = useRef<HTMLDivElement>(null);
  const current = chosen ?? entries.length - 1;

  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    return () => before?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    (drawer.current?.querySelector<HTMLElement>('.entry[tabindex="0"]') ?? drawer.current)?.focus();
  }, [current]);

  function onKeyDown(event: KeyboardEvent): void {
    const isOnChosen = chosen !== undefined && (event.target as Element).matches('.entry');
    ignoreHeldEnter(event);
    if (event.key === 'Escape') onClose();
    else if (event.key === 'Enter' && isOnChosen && !event.repeat) onConfirm(chosen);
    else if (Object.hasOwn(STEPS, event.key) && entries.length > 0) {
      const to = (chosen ?? entries.length) + STEPS[event.key];
      onChoose(Math.max(0, Math.min(entries.length - 1, to)));
    } else return;
    event.preventDefault();
  }

  return (
    <div
      ref={drawer}
      class="history-list"
      role="dialog"
      aria-label={t('history')}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <Panel title={t('history')}>
        <div class="entries">
          {entries.length === 0 && <p class="question">{t('noHistory')}</p>}
          {entries.map(({ text, heading, picture }, index) => (
            <Fragment key={index}>
              {heading !== entries[index - 1]?.heading && <h3>{heading}</h3>}
              <button
                type="button"
                class={`entry ${chosen !== undefined && index > chosen ? 'undone' : ''}`}
                aria-pressed={index === chosen}
                tabIndex={index === current ? 0 : -1}
                onClick={() => onChoose(index)}
              >
                {picture}
                <span>{text}</span>
              </button>
            </Fragment>
          ))}
        </div>
        <Button
          tone="green"
          icon="retry"
          disabled={chosen === undefined}
          onPress={() => chosen !== undefined && onConfirm(chosen)}
        >
          {t(chosen === undefined ? 'chooseAction' : 'rewind')}
        </Button>
      </Panel>
      <Button class="corner" tone="red" icon="close" label={t('close')} onPress={onClose} />
    </div>
  );
}
