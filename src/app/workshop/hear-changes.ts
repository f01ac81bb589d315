import { CHANGES_PATH } from '../../shelf/site.ts';

interface Listener {
  /** The files of the pack with this key may have changed. */
  onChange(key: string): void;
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
    source.onmessage = ({ data }) => onChange(JSON.parse(data));
  }
  document.addEventListener('visibilitychange', follow, { signal });
  signal.addEventListener('abort', follow);
  follow();
}
