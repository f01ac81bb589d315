import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { folderOf, gridwright, inRepository } from '../cli/cli.fixture.ts';
import { useShelf } from './browser.fixture.ts';

const visit = useShelf();

it('gives a replay recorded in Node the same hashes in Chromium', async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['gridwright-source'] },
    build: {
      write: false,
      lib: {
        entry: inRepository('test/browser/verify-in-page.ts'),
        name: 'engine',
        formats: ['iife'],
      },
    },
  });
  const page = await visit('');
  await page.addScriptTag({ content: output[0].code });
  const verify = (file) =>
    page.evaluate((text) => window.engine.verify(JSON.parse(text)), readFileSync(file, 'utf8'));

  const scratch = folderOf({});
  onTestFinished(scratch.remove);
  const fresh = scratch.file('fresh.json');
  const ran = gridwright(
    'run',
    'towers',
    '--level',
    '3',
    '--mode',
    'open',
    '--seed',
    '77',
    '--record',
    fresh,
    '--json',
  );
  expect(await verify(fresh)).toEqual(ran.json);

  for (const name of readdirSync(inRepository('test/replays'))) {
    const file = inRepository(`test/replays/${name}`);
    expect((await verify(file)).hash).toBe(JSON.parse(readFileSync(file, 'utf8')).end.hash);
  }
});
