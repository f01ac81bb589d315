import { useState } from 'preact/hooks';

/** Dialogs of which one shows at a time. Closing one goes back to that from which it was opened. */
export function useOverlays<Overlay extends string>() {
  const [opened, setOpened] = useState<readonly Overlay[]>([]);
  return {
    overlay: opened.at(-1),
    to: (next: Overlay) => () => setOpened([...opened, next]),
    onClose: () => setOpened(opened.slice(0, -1)),
  };
}
