import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { InputError } from '../core/index.ts';
import { onShelf } from '../shelf/index.ts';
import { fillNewFolder, onFile } from './files.ts';
import { printable, printJson } from './output.ts';
import { isInside, realPathOf, zipPack } from './pack-folder.ts';
import { siteOfGame, siteOfShelf } from './static-site.ts';
import { TARGET_HELP } from './target.ts';

export const buildCommand = new Command('build')
  .description(
    'make a static site of one game or of the shelf, for itch.io, GitHub Pages or any host',
  )
  .argument('[target]', `${TARGET_HELP} (default: the shelf)`)
  .requiredOption('--out <path>', 'a new or empty folder, or a new .zip file')
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  gridwright build ./my-game --out my-game.zip')
  .action(async (target: string | undefined, { out, json }: { out: string; json?: boolean }) => {
    if (target !== undefined && !onShelf(target) && isInside(realPathOf(target), realPathOf(out))) {
      throw InputError.at(
        { file: out },
        "this is in the pack's folder, and would become part of it; name a place outside",
      );
    }
    const { files } = await (target === undefined ? siteOfShelf() : siteOfGame(target));
    if (out.toLowerCase().endsWith('.zip')) {
      onFile(out, 'written', () => writeFileSync(out, zipPack(files), { flag: 'wx' }));
    } else fillNewFolder(out, files);

    if (json) printJson({ ok: true, out, files: [...files.keys()] });
    else
      console.log(
        printable(`Wrote ${files.size} files to ${out}. They need a web server, at any path.`),
      );
  });
