import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isPackFile, mayHoldPackFiles } from '../formats/internal.ts';
import { printable } from './output.ts';

/** An editor saves in several steps, and "Save all" writes several files. */
const QUIET_MS = 80;
const GLANCE_MS = 400;

/** Calls back after each burst of changes to a pack's files. `root` has no link in its path. */
export async function watchFolder(root: string, onChange: () => void): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  function hear(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET_MS);
  }

  // A watch ends with its folder, which git or a sync program may take away and put back.
  let [identity, watcher] = [identityOf(root), start(root, hear)];
  setInterval(() => {
    const now = identityOf(root);
    if (now === identity) return;
    identity = now;
    void watcher.close();
    watcher = start(root, hear).once('ready', hear);
  }, GLANCE_MS);
  await new Promise<void>((onReady) => watcher.once('ready', onReady));
}

function start(root: string, hear: () => void): FSWatcher {
  return watch(root, {
    followSymlinks: false,
    ignoreInitial: true,
    // A file that is written twice in a moment would be heard of only the first time.
    awaitWriteFinish: { stabilityThreshold: QUIET_MS, pollInterval: QUIET_MS / 4 },
    ignored(path, stats) {
      const name = relative(root, path).replaceAll(sep, '/');
      return name !== '' && !isPackFile(name) && (stats?.isFile() || !mayHoldPackFiles(name));
    },
  })
    .on('all', hear)
    .on('error', (error) => {
      console.error(printable(`Some edits may need a reload of the page to show (${error}).`));
    });
}

/** Moving a folder changes its `ctime`, and so does a new file in it, which costs only a new watch. */
function identityOf(folder: string): string {
  try {
    const { ino, ctimeMs } = statSync(folder);
    return `${ino} ${ctimeMs}`;
  } catch {
    return 'gone';
  }
}
