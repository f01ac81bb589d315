import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { extrasIn } from '../extras.fixture.ts';
import { folderOf, gridwright, inRepository } from './cli.fixture.ts';

function scratchFolder() {
  const folder = folderOf({});
  onTestFinished(folder.remove);
  return folder;
}

it.each([
  ['towers', []],
  ['starfish', []],
  ['starfish-3d', ['three']],
])('builds a site of %s whose only extras are %j', (game, extras) => {
  const site = scratchFolder();
  const { files } = gridwright('build', game, '--out', site.path, '--json').json;
  const scripts = files.filter((file) => file.endsWith('.js'));
  const code = scripts.map((file) => readFileSync(site.file(file), 'utf8')).join();
  expect(extrasIn(code)).toEqual(extras);
  expect(files.filter((file) => /effects/.test(file))).toEqual([]);
});

it('has all of those extras in the app of the whole shelf', () => {
  const manifest = JSON.parse(readFileSync(inRepository('dist/web/manifest.json'), 'utf8'));
  const code = Object.values(manifest)
    .map(({ file }) => readFileSync(inRepository(`dist/web/${file}`), 'utf8'))
    .join();
  expect(extrasIn(code)).toEqual(['three', 'filters', 'effects']);
});

/** Bundles some of the built package's subpaths, as on a machine that has no three.js. */
function bundleWithoutThree(subpaths) {
  const withoutThree = {
    name: 'without-three',
    enforce: 'pre',
    resolveId(source) {
      if (/^three($|\/)/.test(source)) throw new Error('three is not installed');
    },
  };
  const entry = subpaths.map((subpath) => inRepository(`dist/${subpath}/index.js`));
  return build({
    ...{ configFile: false, logLevel: 'silent', plugins: [withoutThree] },
    build: { write: false, minify: false, lib: { entry, formats: ['es'] } },
  });
}

it('needs three.js for gridwright/stage3d alone', async () => {
  const { exports, dependencies, peerDependenciesMeta } = JSON.parse(
    readFileSync(inRepository('package.json'), 'utf8'),
  );
  const flat = Object.keys(exports).filter((path) => !/stage3d|\.json/.test(path));
  await expect(bundleWithoutThree(flat)).resolves.toBeDefined();
  await expect(bundleWithoutThree(['stage3d'])).rejects.toThrow('three is not installed');
  expect([dependencies.three, peerDependenciesMeta.three]).toEqual([undefined, { optional: true }]);
});

it('runs and replays starfish-3d, to the same state as starfish', () => {
  const record = scratchFolder().file('lagoon.json');
  const flat = gridwright('run', 'starfish', '--json').json;
  const deep = gridwright('run', 'starfish-3d', '--record', record, '--json').json;
  expect(deep).toMatchObject({ game: 'starfish-3d', outcome: 'won', hash: flat.hash });
  expect(gridwright('replay', record, '--json').json).toMatchObject({ hash: flat.hash });
});

it('names in its declarations only the packages that it lists', () => {
  const { dependencies, peerDependencies } = JSON.parse(
    readFileSync(inRepository('package.json'), 'utf8'),
  );
  const named = readdirSync(inRepository('dist'), { recursive: true })
    .filter((path) => path.endsWith('.d.ts'))
    .map((path) => readFileSync(inRepository(`dist/${path}`), 'utf8'))
    .flatMap((text) => [
      ...text.matchAll(/(?:^\w.* from |import\()["']((?:@[\w-]+\/)?\w[\w.-]*)[/"']/gm),
    ])
    .map(([, name]) => name);
  expect(named).toContain('@preact/signals');
  expect(named.filter((name) => !(name in dependencies || name in peerDependencies))).toEqual([]);
});
