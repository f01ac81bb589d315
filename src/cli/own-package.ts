import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesIn } from '../shipping/internal.ts';

export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function ownManifest() {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
}

/** Every file in a folder of this package, by its path from that folder. A checkout's litter is left out. */
export function ownFiles(folder: string): [path: string, bytes: Buffer][] {
  return [...filesIn(join(PACKAGE_ROOT, folder))].filter(([path]) => !path.endsWith('.DS_Store'));
}
