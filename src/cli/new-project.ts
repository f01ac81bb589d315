import { ownFiles, ownManifest } from './own-package.ts';
import { ownTarball } from './own-tarball.ts';

/** For each template, the id of its game and the folders that it is made of, with where each goes. */
export const TEMPLATES = {
  action: {
    id: 'rain',
    parts: {
      'examples/rain': 'src/',
      'packs/arcade': 'pack/',
      'packs/rain': 'pack/',
      'templates/game/action': '',
    },
  },
  grid: { id: 'crates', parts: { 'templates/game/grid': '' } },
};

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'preserve',
    types: ['vite/client'],
    allowImportingTsExtensions: true,
    jsx: 'react-jsx',
    jsxImportSource: 'preact',
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ['src'],
};

/** The files of a Vite and TypeScript project. `id` is its game's, and its package's name. */
export function projectFiles(
  template: keyof typeof TEMPLATES,
  id: string,
  title: string,
): Map<string, Uint8Array> {
  const { id: model, parts } = TEMPLATES[template];
  const files = new Map<string, Uint8Array>();
  const write = (path: string, text: string) => files.set(path, Buffer.from(text));
  const read = (path: string) => new TextDecoder().decode(files.get(path));

  for (const [folder, place] of Object.entries({ 'templates/game/common': '', ...parts })) {
    for (const [name, bytes] of ownFiles(folder)) {
      if (name === 'pack.txt' || name === `${model}.test.ts`) continue;
      const path = place + name;
      // Two packs' effects become one catalog.
      if (name.endsWith('sounds.txt') && files.has(path)) write(path, `${read(path)}\n${bytes}`);
      else files.set(path, bytes);
    }
  }
  write('src/rules.ts', read('src/rules.ts').replace(`id: '${model}'`, `id: '${id}'`));
  for (const path of ['src/main.ts', 'vite.config.js'])
    write(path, read(path).replace(/title: '.*?'/, `title: '${title}'`));

  const { version, devDependencies, peerDependencies } = ownManifest();
  const { three: _, ...peers } = peerDependencies;
  const tarball = `vendor/gridwright-${version}.tgz`;
  const manifest = {
    name: id,
    private: true,
    type: 'module',
    gridwright: { rules: 'src/rules.ts' },
    scripts: { start: 'vite --open', test: 'tsc && vitest run', build: 'vite build --base ./' },
    dependencies: { gridwright: `file:${tarball}`, ...peers },
    devDependencies: Object.fromEntries(
      ['typescript', 'vite', 'vitest'].map((name) => [name, devDependencies[name]]),
    ),
  };
  write('package.json', `${JSON.stringify(manifest, undefined, 2)}\n`);
  write('tsconfig.json', `${JSON.stringify(TSCONFIG, undefined, 2)}\n`);
  write('.gitignore', 'node_modules\ndist\n');
  return files.set(tarball, ownTarball());
}
