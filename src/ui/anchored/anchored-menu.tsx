import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import type { Box } from '../../math/index.ts';
import { ignoreHeldEnter } from '../controls/button.tsx';
import { Panel } from '../controls/panel.tsx';
import { placeOfDigit } from '../keys/place-of-digit.ts';
import { stepFocus } from '../keys/step-focus.ts';
import { useHost, useMessages } from '../page/host.ts';
import { Icon } from '../pictures/icon.tsx';
import { useAnchor } from './use-anchor.ts';

/** A choice of an `AnchoredMenu`. */
export interface MenuRow {
  readonly key: string;
  /** All that the row shows, in words. */
  readonly label: string;
  readonly content: ComponentChildren;
  /** It is grey, but can still be chosen, so that the game may say why not. */
  readonly isRefused?: boolean;
  /** It has nothing to preview and can do no harm, so one tap chooses it. */
  readonly isHarmless?: boolean;
  onPreview?(): void;
  onChoose(): void;
}

/** Of a place, on which a menu may open. */
export type MenuSide = 'right' | 'left' | 'bottom' | 'top';

const SIDES: readonly MenuSide[] = ['right', 'left', 'bottom', 'top'];

interface AnchoredMenuProps {
  /** The thing in the world that the menu is about, on the screen. */
  readonly anchor: Box;
  /** Where to open, the best first. */
  readonly sides?: readonly MenuSide[];
  readonly title: string;
  readonly rows: readonly MenuRow[];
  /** Above the rows. */
  readonly children?: ComponentChildren;
  /** The tap that opened the menu has previewed its first row. */
  readonly opensArmed?: boolean;
  /** A line under the rows. */
  readonly note?: string;
  onClose(): void;
}

/**
 * A menu beside a thing in the world. Pointing at a row previews it; a click, Enter or its digit
 * chooses it. A finger cannot point, so its first tap previews and its second chooses.
 */
export function AnchoredMenu({
  anchor,
  sides = SIDES,
  title,
  rows,
  note,
  children,
  opensArmed,
  onClose,
}: AnchoredMenuProps) {
  const t = useMessages(MESSAGES);
  const { input } = useHost();
  const menu = useAnchor<HTMLDivElement>(anchor, sides);
  const [armed, setArmed] = useState(
    opensArmed && input.peek() === 'touch' ? rows[0]?.key : undefined,
  );
  const pressedWith = useRef('');

  useLayoutEffect(() => {
    const before = document.activeElement;
    // The first row even if it is grey: Enter twice must never reach a later one, such as Sell.
    menu.current?.querySelector('button')?.focus({ preventScroll: true });
    return () => (before as HTMLElement | null)?.focus({ preventScroll: true });
  }, [menu]);

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows.at(placeOfDigit(event) ?? Infinity);
    if (row || event.key === 'Escape') {
      event.preventDefault();
      if (!event.repeat) (row?.onChoose ?? onClose)();
    }
    ignoreHeldEnter(event);
    stepFocus(event, menu.current);
  }

  function press(row: MenuRow): void {
    const isFirstTap = pressedWith.current === 'touch' && armed !== row.key && !row.isHarmless;
    pressedWith.current = '';
    if (!isFirstTap) {
      row.onChoose();
      return;
    }
    setArmed(row.key);
    row.onPreview?.();
  }

  const isArmed = (row: MenuRow) => row.key === armed && !row.isRefused;
  return (
    <div
      ref={menu}
      class="anchored-menu"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      data-input={input.value}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => {
        event.preventDefault();
        if (event.button === 2) onClose();
      }}
    >
      <Panel title={title}>
        {children}
        {rows.map((row, index) => (
          <button
            key={row.key}
            type="button"
            class={`menu-row ${isArmed(row) ? 'armed' : ''}`}
            aria-disabled={row.isRefused}
            onPointerDown={({ pointerType }) => {
              pressedWith.current = pointerType;
            }}
            onMouseMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
            onFocus={row.onPreview}
            onClick={() => press(row)}
          >
            <span class="unseen">{row.label}. </span>
            <span class="face" aria-hidden="true">
              {(index < 9 || isArmed(row)) && (
                <span class="digit">{isArmed(row) ? <Icon name="check" /> : index + 1}</span>
              )}
              {row.content}
            </span>
            {isArmed(row) && <span class="tap-again">{t('tapAgain')}</span>}
          </button>
        ))}
        {note && <p class="menu-note">{note}</p>}
      </Panel>
    </div>
  );
}
