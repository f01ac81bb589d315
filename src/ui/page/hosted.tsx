import { type ComponentChildren, createContext } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LazySavesDialog } from '../saves/lazy-saves-dialog.tsx';
import type { SavesScope } from '../saves/saves-dialog.tsx';
import { type Host, HostContext } from './host.ts';
import { Troubles } from './troubles.tsx';

/** The dialog of saves, which the settings open and make way for. */
export const SavesContext = createContext<{ isOpen: boolean; open(): void } | undefined>(undefined);

interface HostedProps extends SavesScope {
  readonly host: Host;
  readonly children: ComponentChildren;
}

/**
 * A page with its host. A game stays in sight behind the dialog of saves until that is about to
 * change something. Then it is closed, so it writes over nothing, and reads everything afresh when
 * it comes back.
 */
export function Hosted({ host, children, ...scope }: HostedProps) {
  const [isOpen, setOpen] = useState(false);
  const [closing, setClosing] = useState<{ onClosed(): void }>();
  useLayoutEffect(() => closing?.onClosed(), [closing]);

  function show(isShown: boolean): void {
    setOpen(isShown);
    setClosing(undefined);
  }
  return (
    <HostContext.Provider value={host}>
      <SavesContext.Provider value={{ isOpen, open: () => show(true) }}>
        {isOpen && closing ? <div class="behind-saves" /> : children}
      </SavesContext.Provider>
      {isOpen && (
        <LazySavesDialog
          {...scope}
          beforeChange={() => new Promise((onClosed) => setClosing({ onClosed }))}
          onClose={() => show(false)}
        />
      )}
      <Troubles />
    </HostContext.Provider>
  );
}
