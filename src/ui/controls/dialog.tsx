import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MESSAGES } from '../../formats/internal.ts';
import { stepFocus } from '../keys/step-focus.ts';
import { useMessages } from '../page/host.ts';
import { Button } from './button.tsx';
import { Panel } from './panel.tsx';

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
  /** Escape, a right click and the corner button back out. Without it, the dialog needs an answer. */
  readonly onClose?: () => void;
}

/** A modal panel, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, class: className = '' }: DialogProps) {
  const t = useMessages(MESSAGES);
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing hands the focus back to where it came from.
    return () => element?.close();
  }, []);

  function backOut(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    if (!(event instanceof KeyboardEvent && event.repeat)) onClose?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') backOut(event);
    else if (event.target instanceof HTMLButtonElement) stepFocus(event, dialog.current);
  }

  return (
    <dialog
      ref={dialog}
      class={`dialog ${className}`}
      aria-label={title}
      onKeyDown={onKeyDown}
      onCancel={backOut}
      // On a touch screen this event is a long press, which is no wish to leave.
      onContextMenu={(event) => (event.button === 2 ? backOut(event) : event.preventDefault())}
    >
      <Panel title={title}>{children}</Panel>
      {onClose && (
        <Button class="corner" tone="red" icon="close" label={t('close')} onPress={onClose} />
      )}
    </dialog>
  );
}
