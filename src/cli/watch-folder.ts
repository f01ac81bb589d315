import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { isPackFile, mayHoldPackFiles } from '../formats/is-pack-file.ts';
import { printable } from './output.ts';

/** An editor saves in several steps, and "Save all" writes several files. */
const QUIET_MS = 80;

/** Calls back after each burst of changes to a pack's files. `root` has no link in its path. */
export async function watchFolder(root: string, onChange: () => void): Promise<void> {
  const watcher = watch(root, {
    followSymlinks: false,
    ignoreInitial: true,
    // A file that is written twice in a moment would be heard of only the first time.
    awaitWriteFinish: { stabilityThreshold: QUIET_MS, pollInterval: QUIET_MS / 4 },
    ignored(path, stats) {
      const name = relative(root, path).replaceAll(sep, '/');
      return name !== '' && !isPackFile(name) && (stats?.isFile() || !mayHoldPackFiles(name));
    },
  });

  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET_MS);
  });
  watcher.on('error', (error) => {
    console.error(printable(`Some edits may need a reload of the page to show (${error}).`));
  });
  await new Promise<void>((onReady) => watcher.once('ready', onReady));
}
