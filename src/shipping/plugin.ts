import { readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { filesIn } from './files-in.ts';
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
    async writeBundle({ dir = 'dist' }: { readonly dir?: string }): Promise<void> {
      const ending = extname(icon).slice(1).toLowerCase();
      const address = `data:image/${TYPES[ending] ?? ending};base64,${readFileSync(icon, 'base64')}`;
      const { added } = await installable(filesIn(dir), { title, icon: address });
      for (const [path, bytes] of added) writeFileSync(join(dir, path), bytes);
    },
  };
}
