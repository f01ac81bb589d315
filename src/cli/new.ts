import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { fillNewFolder } from './files.ts';
import { printable, printJson } from './output.ts';
import { readPackFolder, shippedFolder } from './pack-folder.ts';
import { choose } from './usage.ts';

/** For each kind of pack, the shipped one whose tileset it gets. */
const TILESETS = { towers: 'towers', encore: 'towers', tactics: 'tactics' };
const KINDS = Object.keys(TILESETS) as (keyof typeof TILESETS)[];
/** No reader wants these. Without a session, Tiled 1.8 ignores a project that it is started with. */
const FOR_TILED = ['maps.tiled-project', 'maps.tiled-session'];

export const newCommand = new Command('new')
  .description('make a small, commented pack to start from')
  .argument('<kind>', KINDS.join(', '))
  .argument('<folder>', 'a new or empty folder')
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  gridwright new towers my-game')
  .action((wanted: string, folder: string, { json }: { json?: boolean }) => {
    const kind = choose(wanted, 'a kind of pack', KINDS, String);
    const template = fileURLToPath(new URL(`../../templates/${kind}`, import.meta.url));
    const files = new Map(readPackFolder(template));
    for (const path of FOR_TILED) files.set(path, readFileSync(join(template, path)));
    for (const path of ['maps/terrain.tsx', 'maps/terrain.png']) {
      files.set(path, readFileSync(join(shippedFolder(TILESETS[kind]), path)));
    }
    const name = (basename(resolve(folder)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game']).join('-');
    files.set('pack.txt', Buffer.from(manifestOf(kind, name)));
    fillNewFolder(folder, files);

    // A bare id would mean the shipped game.
    const place = /^[\w-]+$/.test(folder) ? `./${folder}` : folder;
    const path = /^[\w./-]+$/.test(place) ? place : `"${place}"`;
    if (json) printJson({ ok: true, folder, files: [...files.keys()].sort() });
    else
      console.log(printable(`Made a pack for ${kind}. Play it with:\n  gridwright play ${path}`));
  });

function manifestOf(kind: string, name: string): string {
  const title = name.replaceAll('-', ' ').replace(/^./u, (first) => first.toUpperCase());
  return `# Players' saves are kept under the pack's name, so leave it once you have published.
# Its ending keeps them apart from those of other people's games on the same host.
pack ${name}-${randomBytes(3).toString('hex')}
  game ${kind}
  title ${title}
  # author Your name
`;
}
