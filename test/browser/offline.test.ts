import { expect, it } from 'vitest';
import { inPhase } from './arcade.fixture.ts';
import { button, useShelf } from './browser.fixture.ts';
import { installedGame } from './site.fixture.ts';

const visit = useShelf();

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
