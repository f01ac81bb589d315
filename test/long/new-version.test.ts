// It is here because Chromium looks for no update in the first minute after its start.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useShelf } from '../browser/browser.fixture.ts';
import { installedGame } from '../browser/site.fixture.ts';

const visit = useShelf();
const PATIENCE = { interval: 500, timeout: 120_000 };

it('takes a new version of a site whole or not at all, and only once the old one is closed', async () => {
  const { desk, page, url, publish } = await installedGame(visit, 'rain');
  await page.reload();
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
