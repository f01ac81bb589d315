// It is here because Chromium looks for no update in the first minute after its start.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, it, onTestFinished } from 'vitest';
import {
  accessCheckOf,
  button,
  clickTile,
  pausedBattle,
  record,
  useShelf,
} from '../browser/browser.fixture.ts';
import { installed, installedGame } from '../browser/site.fixture.ts';
import { folderOf, gridwright, serve, smallPack } from '../cli/cli.fixture.ts';

const visit = useShelf();
const PATIENCE = { interval: 500, timeout: 120_000 };

it('takes a new version of a site whole or not at all, and only once the old one is closed', async () => {
  const { desk, page, url, publish } = await installedGame(visit, 'rain');
  await page.reload();
  const oldPage = readFileSync(desk.file('my game/index.html'));
  publish('plane');
  const script = `my game/assets/${readdirSync(desk.file('my game/assets')).find((name) => name.endsWith('.js'))}`;
  const whole = readFileSync(desk.file(script));
  const update = () =>
    page.evaluate(async () => {
      const { installing: worker } = await (await navigator.serviceWorker.ready).update();
      while (worker.state === 'installing')
        await new Promise((changed) => (worker.onstatechange = changed));
      return worker.state;
    });
  desk.write(script, '');
  expect(await update()).toBe('redundant');
  desk.write(script, whole);
  const newPage = readFileSync(desk.file('my game/index.html'));
  desk.write('my game/index.html', oldPage);
  expect(await update()).toBe('redundant');
  expect(await page.getByText('A new version is ready.').count()).toBe(0);
  desk.write('my game/index.html', newPage);
  expect(await update()).toBe('installed');
  await page.reload();
  expect(await page.title()).toContain('Rain');

  async function titleAtNextVisit() {
    await page.goto('about:blank');
    await page.goto(url);
    return page.title();
  }
  await expect.poll(titleAtNextVisit, PATIENCE).toContain('Plane');
  await expect
    .poll(() => page.evaluate(async () => (await caches.keys()).length), PATIENCE)
    .toBe(1);
});

it('offers a new version to a page that stays open, starts every tab again on it, and keeps the saves', async () => {
  const pack = folderOf(smallPack({ 'pack.txt': 'pack mine\n title First\n' }));
  onTestFinished(pack.remove);
  const { page, url, publish } = await installedGame(visit, pack.path);
  await page.goto(`${url}#/towers/1`);
  await pausedBattle(page);
  await clickTile(page, 3, 0);
  await button(page, /^Archer/).click();
  const commands = async () =>
    (await record(page, ['towers/mine', 'under-way', '1', 'open']))?.save.replay.log.length;
  await expect.poll(commands, PATIENCE).toBe(1);
  const gold = await page.locator('.bar .gold .amount').textContent();
  expect(gold).not.toBe('200');
  const other = await page.context().newPage();
  await other.goto(url);

  pack.write('pack.txt', 'pack mine\n title Second\n');
  publish(pack.path);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await button(other, 'Update').waitFor({ timeout: PATIENCE.timeout });
  await (await accessCheckOf(other))('update', button(other, 'Update'));
  expect(await other.title()).toContain('First');
  await page.locator('#new-version').waitFor({ state: 'attached' });
  expect(await page.locator('#new-version').isVisible()).toBe(false);
  await button(other, 'Update').click();
  for (const tab of [page, other])
    await tab.waitForFunction(() => document.title.includes('Second'));
  expect(await page.locator('.bar .gold .amount').textContent()).toBe(gold);
});

it("lets no built game's worker hide the shelf on the same port", async () => {
  const site = folderOf({});
  onTestFinished(site.remove);
  gridwright('build', 'rain', '--out', site.path);
  const host = createServer(sirv(site.path)).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const { port } = host.address();
  const url = `http://127.0.0.1:${port}/`;
  const page = await visit('', { url, serviceWorkers: 'allow' });
  await installed(page);
  host.close().closeAllConnections();

  onTestFinished((await serve('--port', String(port))).stop);
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator('.shelf-page').waitFor();
});
