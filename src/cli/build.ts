import { readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../core/index.ts';
import { type Label, labelOf } from '../shelf/label.ts';
import { onShelf, shippedBehind } from '../shelf/shelf.ts';
import { OWN_PACK_PATH, SITE_PATH, type Site, shippedPackPath } from '../shelf/site.ts';
import { installable } from '../shipping/installable.ts';
import { escapeHtml } from './escape-html.ts';
import { fillNewFolder, onFile } from './files.ts';
import { printable, printJson } from './output.ts';
import { isInside, readPackFolder, zipPack } from './pack-folder.ts';
import { openTarget, TARGET_HELP } from './target.ts';
import { assetsFor, readFromApp } from './web-app.ts';

const LOGO = new URL('../../templates/game/common/icon.svg', import.meta.url);

export const buildCommand = new Command('build')
  .description('make a static site of one game, for itch.io, GitHub Pages or any host')
  .argument('<target>', TARGET_HELP)
  .requiredOption('--out <path>', 'a new or empty folder, or a new .zip file')
  .option('--json', 'print one JSON value')
  .addHelpText('after', '\nExample:\n  gridwright build ./my-game --out my-game.zip')
  .action(async (target: string, { out, json }: { out: string; json?: boolean }) => {
    if (!onShelf(target) && isInside(resolve(target), resolve(out))) {
      throw InputError.at(
        { file: out },
        "this is in the pack's folder, and would become part of it; name a place outside",
      );
    }
    const files = await siteOf(target);
    if (out.toLowerCase().endsWith('.zip')) {
      onFile(out, 'written', () => writeFileSync(out, zipPack(files), { flag: 'wx' }));
    } else fillNewFolder(out, files);

    if (json) printJson({ ok: true, out, files: [...files.keys()] });
    else
      console.log(
        printable(`Wrote ${files.size} files to ${out}. They need a web server, at any path.`),
      );
  });

async function siteOf(target: string): Promise<Map<string, Uint8Array>> {
  const opened = await openTarget(target);
  const { entry, pack, manifest } = opened;
  const { cover: _, ...label } = labelOf(pack, opened);
  const games = shippedBehind(entry);
  const paths = [
    ...assetsFor(games),
    ...games.map(shippedPackPath),
    'licences.md',
    'font-licences.txt',
  ];
  const files = new Map<string, Uint8Array>(paths.sort().map((path) => [path, readFromApp(path)]));

  // Players' saves hang on this key, so it follows the pack's name and not its folder if it can.
  const key = `${entry.id}/${manifest.name ?? basename(resolve(target))}`;
  const own = onShelf(target) ? undefined : { ...label, key };
  const site: Site = { start: entry.id, isAlone: true, own };
  if (own) files.set(OWN_PACK_PATH, zipPack(readPackFolder(target)));

  files
    .set('index.html', Buffer.from(pageFor(label)))
    .set(SITE_PATH, Buffer.from(JSON.stringify(site)))
    .set('LICENSE-gridwright.txt', readFileSync(new URL('../../LICENSE', import.meta.url)))
    // Without it, GitHub Pages leaves out files whose names start with an underscore.
    .set('.nojekyll', Buffer.alloc(0));
  const icon = label.icon ?? `data:image/svg+xml;base64,${readFileSync(LOGO, 'base64')}`;
  return new Map([...files, ...installable(files, { title: label.title, icon })]);
}

/** The app's page, with the game's own name, line and icon for tabs, bookmarks and search engines. */
function pageFor({ title, about = title, icon }: Label): string {
  const fill = (text: string) => (_: string, before: string) => before + escapeHtml(text);
  const page = readFromApp('index.html')
    .toString()
    .replace(/(<title>)[^<]*/, fill(title))
    .replace(/(name="description" content=")[^"]*/, fill(about));
  return icon === undefined ? page : page.replace(/(rel="icon" href=")[^"]*/, fill(icon));
}
