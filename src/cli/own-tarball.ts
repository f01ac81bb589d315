import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { filesIn } from '../shipping/internal.ts';

export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function ownManifest() {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
}

/** Every file in a folder of this package, by its path from that folder. A checkout's litter is left out. */
export function ownFiles(folder: string): [path: string, bytes: Buffer][] {
  return [...filesIn(join(PACKAGE_ROOT, folder))].filter(([path]) => !path.endsWith('.DS_Store'));
}

/**
 * This very Gridwright as npm installs one, wherever it came from. `npm pack` would run `prepare`,
 * which only a checkout can, and a link to a checkout would bring a second Preact and PixiJS.
 */
export function ownTarball(): Uint8Array {
  const { scripts: _, ...manifest } = ownManifest();
  const files = [
    ['package.json', JSON.stringify(manifest, undefined, 2)],
    ['LICENSE', readFileSync(join(PACKAGE_ROOT, 'LICENSE'))],
    ...manifest.files.flatMap((folder: string) =>
      ownFiles(folder).map(([path, bytes]) => [`${folder}/${path}`, bytes]),
    ),
  ];
  return gzipSync(createTar(files.map(([path, data]) => ({ name: `package/${path}`, data }))));
}
