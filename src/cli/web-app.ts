import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from './own-package.ts';

export const WEB_APP = join(PACKAGE_ROOT, 'dist', 'web');
export const VITE_MANIFEST = 'manifest.json';

/** An entry of Vite's manifest. */
interface Chunk {
  readonly file: string;
  readonly imports?: readonly string[];
  readonly dynamicImports?: readonly string[];
  readonly css?: readonly string[];
  readonly assets?: readonly string[];
}

/** The parts of the app that a site of one finished game never asks for. */
const UNPUBLISHED = /^(?:workshop|kept)\//;

export function readFromApp(path: string): Buffer {
  return readFileSync(join(WEB_APP, path));
}

/**
 * The scripts, styles, fonts and pictures of the built app that some games need. The `effects` page
 * counts as another game, and so does an example's 3D view.
 */
export function assetsFor(games: readonly string[]): Set<string> {
  const manifest: Record<string, Chunk> = JSON.parse(readFromApp(VITE_MANIFEST).toString());
  const isOfAnother = (source: string) => {
    const [, game] = /(?:^covers|\/games|\/examples)\/([^/.]+)/.exec(source) ?? [];
    if (game === undefined) return UNPUBLISHED.test(source);
    return !games.includes(source.includes('/view-3d') ? `${game}-3d` : game);
  };
  const others = new Set(
    Object.keys(manifest)
      .filter(isOfAnother)
      .map((source) => manifest[source].file),
  );

  // A set's loop also visits what is added on the way.
  const sources = new Set(['index.html']);
  const assets = new Set<string>();
  for (const source of sources) {
    const {
      file,
      imports = [],
      dynamicImports = [],
      css = [],
      assets: own = [],
    } = manifest[source];
    for (const next of [...imports, ...dynamicImports]) if (!isOfAnother(next)) sources.add(next);
    for (const asset of [file, ...css, ...own]) if (!others.has(asset)) assets.add(asset);
  }

  // The manifest leaves workers out, so they are found by their names in the scripts.
  const scripts = [...assets].filter((asset) => asset.endsWith('.js')).map(readFromApp);
  for (const name of readdirSync(join(WEB_APP, 'assets'))) {
    if (name.includes('.worker-') && scripts.some((script) => script.includes(name)))
      assets.add(`assets/${name}`);
  }
  return assets;
}
