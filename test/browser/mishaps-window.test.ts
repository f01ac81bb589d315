import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import {
  buildArcher,
  button,
  clickTile,
  countVoices,
  expectGold,
  nextFrames,
  pausedBattle,
  savedReplay,
  servePack,
  useShelf,
  viewOf,
} from './browser.fixture.ts';

const visit = useShelf();

it('lets go of a held key when the window loses focus', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  const { zoom } = await viewOf(page);
  await page.evaluate(() => {
    window.dispatchEvent(new KeyboardEvent('keydown', { code: 'Equal' }));
    window.dispatchEvent(new Event('blur'));
  });
  expect((await viewOf(page)).zoom).toBe(zoom);
  await page.keyboard.down('=');
  await expect.poll(async () => (await viewOf(page)).zoom).toBeGreaterThan(zoom);
});

it('takes a click for the right tile after the window is resized', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await page.setViewportSize({ width: 1000, height: 1100 });
  await buildArcher(page, 18, 9);
  expect((await savedReplay(page, 1)).log[0][2].at).toEqual([18, 9]);
  expect(await page.locator('.field canvas').boundingBox()).toEqual({
    x: 0,
    y: 0,
    width: 1000,
    height: 1100,
  });
});

it('stays sharp, and takes a click for the right tile, on a screen of another density', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  const tools = await page.context().newCDPSession(page);
  const screen = { width: 1280, height: 720, deviceScaleFactor: 1.5, mobile: false };
  await tools.send('Emulation.setDeviceMetricsOverride', screen);
  await buildArcher(page, 18, 9);
  expect((await savedReplay(page, 1)).log[0][2].at).toEqual([18, 9]);
  expect(await page.locator('.field canvas').evaluate(({ width }) => width)).toBe(1920);
});

it('never puts Sell where Upgrade just was', async () => {
  const { url } = await servePack({ 'waves.txt': 'level 1\n gold 9999\n lives 5\n wave orc 1 1' });
  const page = await visit('#/towers/1', { url, reducedMotion: 'reduce' });
  await pausedBattle(page);
  await buildArcher(page, 3, 0);
  await clickTile(page, 3, 0);
  const [upgrade, sell] = [button(page, /^Upgrade/), button(page, /^Sell/)];
  let upgrades = 0;
  for (await sell.waitFor(); await upgrade.count(); upgrades++) {
    const pressed = await upgrade.last().boundingBox();
    await upgrade.last().click();
    await nextFrames(page);
    if (!(await sell.count())) await clickTile(page, 3, 0);
    await sell.hover();
    const { y, height } = await sell.boundingBox();
    expect(y >= pressed.y + pressed.height || y + height <= pressed.y).toBe(true);
  }
  expect(upgrades).toBeGreaterThan(1);
});

it('is silent until the first gesture, and then plays its march', async () => {
  const page = await visit('#/towers/1', { before: countVoices, hasSound: true });
  await button(page, 'Pause').waitFor();
  expect(await page.evaluate(() => window.voices)).toBe(0);
  await page.keyboard.press('p');
  await expect.poll(() => page.evaluate(() => window.voices)).toBeGreaterThan(10);
});

it('is played in a frame from another origin, without scrolling the page round it', async () => {
  const { url } = await servePack();
  const outer = createServer((_request, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(
      `<body style="height: 3000px"><iframe src="${url}#/towers/1" width="1100" height="650"></iframe>`,
    );
  }).listen(0, '127.0.0.1');
  await once(outer, 'listening');
  onTestFinished(() => void outer.close());

  const page = await visit('', {
    url: `http://127.0.0.1:${outer.address().port}/`,
    before: countVoices,
    hasSound: true,
  });
  const game = page.frameLocator('iframe');
  await button(game, 'Pause').click();
  for (const key of ['Space', 'ArrowUp', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await game.getByRole('dialog', { name: 'Build' }).waitFor();
  await page.keyboard.press('1');
  await expectGold(game, 160);
  await nextFrames(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await page.frames()[1].evaluate(() => window.voices)).toBeGreaterThan(0);
  await page.reload();
  await button(game, 'Continue').waitFor();
  await expectGold(game, 160);
});
