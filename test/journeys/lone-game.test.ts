import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { accessCheckOf, button, record, useShelf } from '../browser/browser.fixture.ts';
import { folderOf, inRepository } from '../cli/cli.fixture.ts';

const visit = useShelf();
const KEY = ['crates', 'under-way', 'cellar', 'normal'];

// The grid template, whose screen a test can make fail.
const desk = folderOf({
  'index.html': '<html lang="en"><script type="module" src="./main.js"></script></html>',
  'tsconfig.json': '{ "compilerOptions": { "jsx": "react-jsx", "jsxImportSource": "preact" } }',
  'main.js': `import { showGame } from 'gridwright/ui';
    import { game } from './src/rules.ts';
    import { view } from './src/view.tsx';
    const files = import.meta.glob('./pack/**', { eager: true, query: '?url', import: 'default' });
    function Screen(props) {
      if (window.isBroken) throw new Error('The floor gave way.');
      return view.Screen(props);
    }
    showGame({ title: 'Crates', game, view: { ...view, Screen }, files });`,
  'node_modules/.keep': '',
});
const server = createServer((...call) => sirv(desk.file('dist'), { dev: true })(...call));
const open = (address) => visit(address, { url: `http://127.0.0.1:${server.address().port}/` });

beforeAll(async () => {
  for (const name of ['src', 'pack'])
    cpSync(inRepository(`templates/game/grid/${name}`), desk.file(name), { recursive: true });
  symlinkSync(inRepository(''), desk.file('node_modules/gridwright'), 'junction');
  for (const name of ['preact', 'zod'])
    symlinkSync(
      inRepository(`node_modules/${name}`),
      desk.file(`node_modules/${name}`),
      'junction',
    );
  await build({
    ...{ root: desk.path, configFile: false, logLevel: 'error' },
    build: { assetsInlineLimit: 0, minify: false },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => {
  server.close();
  desk.remove();
});

const started = (page) => page.getByText('Push each crate').waitFor();
const steps = async (page) => (await record(page, KEY))?.save.replay.log.length;
const choices = (page) => page.locator('.failure').getByRole('button').allTextContents();

async function step(page, total) {
  await started(page);
  await page.keyboard.press('d');
  await expect.poll(() => steps(page)).toBe(total);
}

it('offers a way on from a bad link, a failed fetch and a failed screen, and wipes nothing', async () => {
  const page = await open('');
  await step(page, 1);
  const other = KEY.with(2, 'other');
  await record(page, other, { version: 99 });

  await page.evaluate(() => location.assign('#/replay/1-500-900-abc'));
  await (await accessCheckOf(page))('bad link', button(page, 'Back'));
  expect(await choices(page)).toEqual(['Back']);
  await button(page, 'Back').click();
  await started(page);

  await page.route(/\.(svg|png|txt)$/, (route) => route.abort());
  await page.reload();
  await button(page, 'Try again').waitFor();
  expect(await choices(page)).toEqual(['Try again']);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await step(page, 2);

  await page.evaluate('window.isBroken = true');
  await page.keyboard.press('u');
  await (await accessCheckOf(page))('failed screen', page.getByText('The floor gave way.'));
  const saved = await record(page, KEY);
  await page.evaluate('window.isBroken = false');
  await button(page, 'Set this game aside').click();
  await started(page);
  expect([await record(page, KEY), await record(page, other)]).toEqual([null, { version: 99 }]);
  const aside = await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('gridwright').onsuccess = ({ target }) => {
          const range = IDBKeyRange.bound('["crates","set-aside"', '["crates","t');
          const all = target.result.transaction('records').objectStore('records').getAll(range);
          all.onsuccess = () => resolve(all.result);
        };
      }),
  );
  expect(aside).toEqual([saved]);
});

it('stops a tab whose play has gone on in another', async () => {
  const first = await open('');
  await started(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await step(second, 1);
  await button(first, 'Go on here').click();
  await button(first, 'Go on here').waitFor({ state: 'hidden' });
  await step(first, 2);
});
