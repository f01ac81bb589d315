import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { button, pausedBattle, useShelf } from '../browser/browser.fixture.ts';
import { folderOf, gridwright, inRepository } from '../cli/cli.fixture.ts';

const PATIENCE = 900_000;
const { version, exports, devDependencies } = JSON.parse(
  readFileSync(inRepository('package.json')),
);
const subpaths = Object.keys(exports)
  .filter((path) => path !== './package.json')
  .map((path) => `gridwright${path.slice(1)}`);

const visit = useShelf();
const shellIn = (cwd) => (command) => {
  try {
    return execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
};

// Packing builds anew, which other tests must not see. So it works on a copy, with any uncommitted edits.
const clone = folderOf({});
const inClone = shellIn(clone.path);
beforeAll(() => {
  const listed = shellIn(inRepository('.'))('git ls-files -z --cached --others --exclude-standard');
  for (const path of listed.split('\0'))
    if (path && existsSync(inRepository(path))) cpSync(inRepository(path), clone.file(path));
  inClone('git init -q && git add .');
  inClone('git -c user.name=test -c user.email=test@example.org commit -q --no-gpg-sign -m Copy');
});
afterAll(clone.remove);

const SOURCES = {
  'npm pack'() {
    inClone('node scripts/install.js && npm pack');
    inClone(`npx --no -- publint --strict gridwright-${version}.tgz`);
    return clone.file(`gridwright-${version}.tgz`);
  },
  'a git URL': () => `git+${pathToFileURL(clone.path)}`,
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const home = folderOf({ 'package.json': '{ "private": true, "type": "module" }' });
  const inHome = shellIn(home.path);
  const install = (...specs) =>
    inHome(`npm install --no-audit --no-fund ${specs.map((spec) => `"${spec}"`).join(' ')}`);
  const npx = (args) => JSON.parse(inHome(`npx --no -- gridwright ${args} --json`));
  beforeAll(() => install(SOURCES[source]()), PATIENCE);
  afterAll(home.remove);

  it('runs a game as the checkout does', () => {
    expect(npx('run towers')).toEqual(gridwright('run', 'towers', '--json').json);
    expect(npx('balance rain --runs 2 --jobs 2').rows[0].runs).toBe(2);
  });

  it.each(['towers', 'encore', 'tactics'])('makes, checks and builds a pack for %s', (kind) => {
    npx(`new ${kind} my-${kind}`);
    expect(npx(`check my-${kind}`)).toEqual({ ok: true, problems: [] });
    expect(npx(`build my-${kind} --out my-${kind}.zip`).files).toEqual(
      expect.arrayContaining(['index.html', 'own-pack.zip', 'app-icon-512.png']),
    );
  });

  it('makes the same project as the checkout does', () => {
    const { files } = gridwright('new', 'game', home.file('model'), '--json').json;
    expect(npx('new game project').files).toEqual(files);
  });

  it('serves the shelf', async () => {
    // Not through npx, whose shell would leave the server running when it is stopped.
    const bin = home.file('node_modules/gridwright/dist/cli/main.js');
    const server = spawn(process.execPath, [bin, 'play', '--port', '0', '--no-open']);
    onTestFinished(() => server.kill());
    const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
    const page = await visit('#/towers/1', { url });
    await pausedBattle(page);
    await page.goto(`${url}#/rain`);
    await button(page, 'Play').waitFor();
  });

  it('imports the layers without a screen in plain Node', () => {
    const headless = subpaths.slice(0, subpaths.indexOf('gridwright/testing') + 1);
    home.write(
      'plain.js',
      `for (const path of ${JSON.stringify([...headless, 'gridwright/shipping'])})
        if (Object.keys(await import(path)).length > 0) console.log(path);`,
    );
    expect(inHome('node plain.js').trim().split(/\s+/)).toEqual([
      ...headless,
      'gridwright/shipping',
    ]);
  });

  it('has types for every subpath, in a strict project', () => {
    install(
      ...['typescript', 'three', '@types/three'].map((name) => `${name}@${devDependencies[name]}`),
    );
    const imports = subpaths.map((path, at) => `export * as layer${at} from '${path}';`);
    home.write(
      'main.ts',
      `${imports.join('\n')}
      import { Grid } from 'gridwright/grid';
      // @ts-expect-error: it would pass if the types were lost
      Grid.from('wide', 1, () => true);`,
    );
    for (const [module, moduleResolution] of [
      ['preserve', 'bundler'],
      ['nodenext', 'nodenext'],
    ]) {
      const compilerOptions = {
        module,
        moduleResolution,
        strict: true,
        skipLibCheck: false,
        noEmit: true,
      };
      home.write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['main.ts'] }));
      expect(inHome('npx --no -- tsc')).toBe('');
    }
  });
});
