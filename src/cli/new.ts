import { randomBytes } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { fillNewFolder } from './files.ts';
import { packFiles, TILESETS } from './new-pack.ts';
import { projectFiles, TEMPLATES } from './new-project.ts';
import { printable, printJson } from './output.ts';
import { choose, UsageError } from './usage.ts';

const keysOf = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as Key[];
const KINDS = [...keysOf(TILESETS), 'game' as const];

export const newCommand = new Command('new')
  .description('make a small, commented pack to start from, or a TypeScript project for a game')
  .argument('<kind>', KINDS.join(', '))
  .argument('<folder>', 'a new or empty folder')
  .option('--template <name>', `for a game: ${keysOf(TEMPLATES).join(' or ')} (default: action)`)
  .option('--json', 'print one JSON value')
  .addHelpText(
    'after',
    '\nExample:\n  gridwright new towers my-game\n  gridwright new game crates --template grid',
  )
  .action((wanted: string, folder: string, options: { template?: string; json?: boolean }) => {
    const kind = choose(wanted, 'a kind of pack or project', KINDS, String);
    if (kind !== 'game' && options.template !== undefined)
      throw new UsageError('only a game takes --template');
    const template = choose(options.template ?? 'action', 'a template', keysOf(TEMPLATES), String);

    const words = basename(resolve(folder)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
    const title = words.join(' ').replace(/^./u, (first) => first.toUpperCase());
    const name = [...words, randomBytes(3).toString('hex')].join('-');
    // npm takes only some letters in a name.
    const id = name
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z\d-]/g, '')
      .replace(/^-+/, '');
    const files =
      kind === 'game' ? projectFiles(template, id, title) : packFiles(kind, name, title);
    fillNewFolder(folder, files);

    // A bare id would mean the shipped game.
    const place = /^[\w-]+$/.test(folder) ? `./${folder}` : folder;
    const path = /^[\w./-]+$/.test(place) ? place : `"${place}"`;
    const next =
      kind === 'game'
        ? `Made a project. Play it with:\n  cd ${path}\n  npm install\n  npm start`
        : `Made a pack for ${kind}. Play it with:\n  npx gridwright play ${path}`;
    if (options.json) printJson({ ok: true, folder, files: [...files.keys()].sort() });
    else console.log(printable(next));
  });
