import { CHANGES_PATH } from '../../shelf/site.ts';

interface Listener {
  /** The pack's files may have changed. */
  onChange(): void;
  onContact(hasContact: boolean): void;
}

/** Listens to the server while the tab is seen. A browser allows a site only six open requests. */
export function hearChanges({ onChange, onContact }: Listener, signal: AbortSignal): void {
  let source: EventSource | undefined;
  function follow(): void {
    source?.close();
    if (document.hidden || signal.aborted) return;
    source = new EventSource(CHANGES_PATH);
    source.onopen = () => onContact(true);
    source.onerror = () => onContact(false);
    source.onmessage = onChange;
  }
  document.addEventListener('visibilitychange', follow, { signal });
  signal.addEventListener('abort', follow);
  follow();
}
