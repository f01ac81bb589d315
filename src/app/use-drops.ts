import { useState } from 'preact/hooks';
import { useLifetime } from '../ui/index.ts';

/** A folder, or a file with its path in `webkitRelativePath` if it was chosen with its folder. */
export type Dropped = FileSystemEntry | File;

/** Hears of files and folders that are dropped on the page. Says whether some are over it now. */
export function useDrops(onDrop: (dropped: Dropped[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);

  useLifetime((signal) => {
    function on(type: 'dragover' | 'dragleave' | 'drop', hear: (data: DataTransfer) => void) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        // The browser would leave the page to show the file.
        event.preventDefault();
        hear(event.dataTransfer);
      };
      window.addEventListener(type, listener, { signal });
    }
    on('dragover', () => setDragging(true));
    on('dragleave', () => setDragging(false));
    on('drop', ({ items }) => {
      setDragging(false);
      // The items are gone once this handler returns.
      onDrop([...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
    });
  }, []);
  return isDragging;
}
