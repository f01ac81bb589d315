import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { filesIn } from '../../src/shipping/files-in.ts';
import { inPhase } from '../browser/arcade.fixture.ts';
import { button, expectGold, pausedBattle, useShelf } from '../browser/browser.fixture.ts';
import { installed, installedGame } from '../browser/site.fixture.ts';
import { folderOf, inRepository, serve, smallPack } from '../cli/cli.fixture.ts';

const visit = useShelf({ hasSound: true });

it('gives a built game a manifest, and plays it offline', async () => {
  const { host, page } = await installedGame(visit, 'rain');
  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).name]).toEqual([[], 'Rain']);

  host.isOnline = false;
  await page.reload();
  await button(page, 'Play').click();
  await inPhase(page, 'waiting');
  await page.keyboard.press('ArrowLeft');
  await inPhase(page, 'playing');
});

it('has all of the built shelf offline after one visit, under a subpath', async () => {
  const { host, page, url } = await installedGame(visit);
  host.isOnline = false;
  const paths = [...filesIn(inRepository('dist/web')).keys()];
  const lacking = await page.evaluate(async (paths) => {
    const answers = await Promise.all(paths.map((path) => fetch(path).catch(() => undefined)));
    return paths.filter((_, at) => !answers[at]?.ok);
  }, paths);
  // That one is the bundler's, and no page asks for it.
  expect(lacking).toEqual(['manifest.json']);

  await page.goto(`${url}?renderer=canvas#/towers/1`);
  await pausedBattle(page);
});

it('lets no worker of the shelf hide what is played on its port later', async () => {
  const pack = folderOf(smallPack());
  let server = await serve();
  onTestFinished(() => {
    server.stop();
    pack.remove();
  });
  const { url } = server;
  const stop = () => server.stop() && server.ended;
  const start = async (...target) => {
    server = await serve(...target, '--port', new URL(url).port);
  };
  const page = await visit('', { url, serviceWorkers: 'allow' });
  await installed(page);
  await stop();
  await page.reload();
  await page.locator('.shelf-page').waitFor();

  await start(pack.path);
  const second = await page.context().newPage();
  await second.goto(`${url}#/towers/1`, { waitUntil: 'commit' });
  await expectGold(second, 200);
  await second.locator('.workshop').waitFor({ state: 'attached' });
  expect(await second.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  await second.close();

  await stop();
  await start();
  await page.reload();
  await page.locator('.shelf-page').waitFor();
  await installed(page);
});

it('gives Chromium no reason not to install the shelf', async () => {
  // No private window installs anything.
  const profile = folderOf({});
  const [context, shelf] = await Promise.all([
    chromium.launchPersistentContext(profile.path, launchOptions()),
    serve(),
  ]);
  onTestFinished(async () => {
    shelf.stop();
    await context.close();
    profile.remove();
  });
  const [page] = context.pages();
  const tools = await context.newCDPSession(page);
  async function reasonsAt(url) {
    await page.goto(url);
    const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
    return installabilityErrors.map(({ errorId }) => errorId);
  }
  expect(await reasonsAt(`${shelf.url}site.json`)).toContain('no-manifest');
  expect(await reasonsAt(shelf.url)).toEqual([]);
});

it('works offline again after a visit, if something else has cleared its cache', async () => {
  const { host, page } = await installedGame(visit, 'rain');
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match('index.html'))))
    .toBe(true);
  host.isOnline = false;
  await page.reload();
  await page.getByRole('button', { name: 'Play' }).waitFor();
});
