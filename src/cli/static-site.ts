import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import {
  type Label,
  labelOf,
  OWN_PACK_PATH,
  onShelf,
  SITE_PATH,
  type Site,
  shippedBehind,
  shippedPackPath,
} from '../shelf/index.ts';
import { filesIn, installable } from '../shipping/internal.ts';
import { escapeHtml } from './escape-html.ts';
import { PACKAGE_ROOT } from './own-package.ts';
import { readPackFolder, zipPack } from './pack-folder.ts';
import { openTarget } from './target.ts';
import { assetsFor, readFromApp, VITE_MANIFEST, WEB_APP } from './web-app.ts';

export const LICENCE_PATH = 'LICENSE-gridwright.txt';

export interface StaticSite {
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** It changes with any of the files. */
  readonly version: string;
}

export function siteOfShelf(): Promise<StaticSite> {
  const files = filesIn(WEB_APP);
  files.delete(VITE_MANIFEST);
  return finish(files, { title: 'Gridwright' });
}

export async function siteOfGame(target: string): Promise<StaticSite> {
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
    .set(SITE_PATH, Buffer.from(JSON.stringify(site)));
  return finish(files, label);
}

async function finish(
  files: Map<string, Uint8Array>,
  { title, icon = logo() }: Pick<Label, 'title' | 'icon'>,
): Promise<StaticSite> {
  files
    .set(LICENCE_PATH, readFileSync(join(PACKAGE_ROOT, 'LICENSE')))
    // Without it, GitHub Pages leaves out files whose names start with an underscore.
    .set('.nojekyll', Buffer.alloc(0));
  const { added, version } = await installable(files, { title, icon });
  return { files: new Map([...files, ...added]), version };
}

function logo(): string {
  const file = join(PACKAGE_ROOT, 'templates/game/common/icon.svg');
  return `data:image/svg+xml;base64,${readFileSync(file, 'base64')}`;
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
