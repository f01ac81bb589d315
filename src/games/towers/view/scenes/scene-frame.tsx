import type { Artwork } from 'gridwright/stage';
import { Illustration, stepFocus } from 'gridwright/ui';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './scenes.css';

interface SceneFrameProps {
  readonly label: string;
  readonly class: string;
  /** Without one, what lies behind shows through. */
  readonly backdrop: Artwork | undefined;
  readonly children: ComponentChildren;
  /** Escape and a right click back out. Without it, the scene needs an answer. */
  readonly onClose?: () => void;
}

/** A scene that fills the window, and shuts off all behind it. */
export function SceneFrame({ label, backdrop, children, onClose, ...rest }: SceneFrameProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // No button starts with the focus, so a key meant for the battle answers nothing.
    element?.focus();
    return () => element?.close();
  }, []);

  function backOut(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    if (!(event instanceof KeyboardEvent && event.repeat)) onClose?.();
  }

  return (
    <dialog
      ref={dialog}
      class={`interlude ${rest.class}`}
      aria-label={label}
      tabIndex={-1}
      onKeyDown={(event) =>
        event.key === 'Escape' ? backOut(event) : stepFocus(event, dialog.current)
      }
      onCancel={backOut}
      // On a touch screen this event is a long press, which is no wish to leave.
      onContextMenu={(event) => (event.button === 2 ? backOut(event) : event.preventDefault())}
    >
      {backdrop && <Illustration class="scenery" art={backdrop} />}
      {children}
    </dialog>
  );
}
