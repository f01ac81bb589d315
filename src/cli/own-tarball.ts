import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { ownFiles, ownManifest, PACKAGE_ROOT } from './own-package.ts';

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
