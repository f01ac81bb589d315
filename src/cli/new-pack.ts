import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PackFiles } from '../formats/index.ts';
import { PACKAGE_ROOT } from './own-package.ts';
import { readPackFolder, shippedFolder } from './pack-folder.ts';

/** For each kind of pack, the shipped one whose tileset it gets. */
export const TILESETS = { towers: 'towers', encore: 'towers', tactics: 'tactics' };
/** No reader wants these. Without a session, Tiled 1.8 ignores a project that it is started with. */
const FOR_TILED = ['maps.tiled-project', 'maps.tiled-session'];

export function packFiles(kind: keyof typeof TILESETS, name: string, title: string): PackFiles {
  const template = join(PACKAGE_ROOT, 'templates', kind);
  const files = new Map(readPackFolder(template));
  for (const path of FOR_TILED) files.set(path, readFileSync(join(template, path)));
  for (const path of ['maps/terrain.tsx', 'maps/terrain.png']) {
    files.set(path, readFileSync(join(shippedFolder(TILESETS[kind]), path)));
  }
  const manifest = `# Players' saves are kept under the pack's name, so leave it once you have published.
# Its ending keeps them apart from those of other people's games on the same host.
pack ${name}
  game ${kind}
  title ${title}
  # author Your name
`;
  return files.set('pack.txt', Buffer.from(manifest));
}
