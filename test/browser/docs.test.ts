import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { build, defaultClientConditions } from 'vite';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { folderOf, inRepository } from '../cli/cli.fixture.ts';
import { modules } from '../docs-code.fixture.ts';
import { useShelf } from './browser.fixture.ts';

const visit = useShelf();
const pages = Object.keys(modules);
const given = inRepository('test/browser/docs-given.ts');

const desk = folderOf({
  ...Object.fromEntries(pages.map((page) => [`${page}.tsx`, `${modules[page]}\nexport {};`])),
  'package.json': '{ "type": "module" }',
  'tsconfig.json': JSON.stringify({
    extends: inRepository('tsconfig.json'),
    compilerOptions: {
      rootDir: '/',
      rewriteRelativeImportExtensions: false,
      allowImportingTsExtensions: true,
      typeRoots: [inRepository('node_modules/@types'), inRepository('node_modules')],
    },
    include: ['*.tsx', given],
  }),
  'index.html': '<script type="module" src="./main.js"></script>',
  'main.js': `import { given } from ${JSON.stringify(given)};
    Object.assign(window, given);
    window.pages = { ${pages.map((page) => `'${page}': () => import('./${page}.tsx')`)} };`,
  'node_modules/.keep': '',
});
afterAll(desk.remove);
symlinkSync(inRepository(''), desk.file('node_modules/gridwright'), 'junction');
for (const name of ['preact', 'pixi.js', 'zod'])
  symlinkSync(inRepository(`node_modules/${name}`), desk.file(`node_modules/${name}`), 'junction');

it('compiles the code of every page of the docs', () => {
  const tsc = inRepository('node_modules/typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc], {
    cwd: desk.path,
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
});

it('runs it, with the results that it claims and no problem in what it reads', async () => {
  expect(modules.architecture).toContain("claim(match.submit(4), 'illegal')");
  await build({
    ...{ root: desk.path, configFile: false, logLevel: 'error' },
    resolve: { conditions: ['gridwright-source', ...defaultClientConditions] },
  });
  const server = createServer(sirv(desk.file('dist'))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());

  const page = await visit('', { url: `http://127.0.0.1:${server.address().port}/` });
  await page.waitForFunction('window.pages');
  for (const name of pages) await page.evaluate(`pages['${name}']().then(() => {})`);
  expect(await page.evaluate('problems.list')).toEqual([]);
});
