import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { installable } from './installable.ts';

const TYPES: Readonly<Record<string, string>> = { svg: 'svg+xml', jpg: 'jpeg' };

/**
 * A Vite plugin: the built site installs on a phone or a desktop, and works offline. `icon` is the path of a picture.
 *
 * @example
 * export default { plugins: [installableApp({ title: 'Rain', icon: 'pack/art/drop.svg' })] };
 */
export function installableApp({ title, icon }: { readonly title: string; readonly icon: string }) {
  return {
    name: 'gridwright-installable-app',
    writeBundle({ dir = 'dist' }: { readonly dir?: string }): void {
      const paths = readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((path) =>
        statSync(join(dir, path)).isFile(),
      );
      const site = new Map(
        paths.sort().map((path) => [path.replaceAll(sep, '/'), readFileSync(join(dir, path))]),
      );
      const ending = extname(icon).slice(1).toLowerCase();
      const address = `data:image/${TYPES[ending] ?? ending};base64,${readFileSync(icon, 'base64')}`;
      for (const [path, bytes] of installable(site, { title, icon: address }))
        writeFileSync(join(dir, path), bytes);
    },
  };
}
