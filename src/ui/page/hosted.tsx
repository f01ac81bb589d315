import { type ComponentChildren, createContext } from 'preact';
import { useState } from 'preact/hooks';
import { LazySavesDialog } from '../saves/lazy-saves-dialog.tsx';
import type { SavesScope } from '../saves/saves-dialog.tsx';
import { type Host, HostContext } from './host.ts';
import { Troubles } from './troubles.tsx';

/** Opens the dialog of saves, for the button in the settings. */
export const SavesContext = createContext<(() => void) | undefined>(undefined);

interface HostedProps extends SavesScope {
  readonly host: Host;
  readonly children: ComponentChildren;
}

/**
 * A page with its host. A game is closed while the dialog of saves is open: it has saved before the
 * dialog looks, writes over nothing, and reads everything afresh when it comes back.
 */
export function Hosted({ host, children, ...scope }: HostedProps) {
  const [showsSaves, setShowsSaves] = useState(false);
  const onClose = () => setShowsSaves(false);
  return (
    <HostContext.Provider value={host}>
      <SavesContext.Provider value={() => setShowsSaves(true)}>
        {showsSaves ? <LazySavesDialog {...scope} onClose={onClose} /> : children}
      </SavesContext.Provider>
      <Troubles />
    </HostContext.Provider>
  );
}
