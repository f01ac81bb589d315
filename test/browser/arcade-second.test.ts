import { readFileSync } from 'node:fs';
import { startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { withLevels } from '../../examples/bot.fixture.ts';
import { game as bunny } from '../../examples/bunny/rules.ts';
import { game as fleet } from '../../examples/fleet/rules.ts';
import { game as rhythm } from '../../examples/rhythm/rules.ts';
import { expectWorld, goOnWith, inPhase, savedMatch } from './arcade.fixture.ts';
import { accessCheckOf, button, PHONE, record, useShelf } from './browser.fixture.ts';

const visit = useShelf();
const SMALL_PHONE = { device: { ...PHONE, deviceScaleFactor: 1 } };
const SMALL = { device: { viewport: { width: 640, height: 400 } } };

async function opened(path, options = SMALL) {
  const page = await visit(`#/${path}`, options);
  await inPhase(page, 'waiting');
  return page;
}

it('runs and jumps the bunny by keys, on a level read from its PNG in the page', async () => {
  const page = await opened('bunny/1');
  await page.keyboard.down('ArrowRight');
  await expectWorld(page, bunny, (world) => world.bunny.x, '1').toBe(467);
  await page.keyboard.press('Space');
  await expectWorld(page, bunny, ({ gathered }) => gathered, '1').toBeGreaterThan(0);
});

it('has the bunny run by itself after one touch', async () => {
  const page = await opened('bunny/1', SMALL_PHONE);
  await page.touchscreen.tap(180, 400);
  await expectWorld(page, bunny, (world) => world.bunny.x, '1').toBe(467);
});

it('builds ships in fleet by a key and by a finger', async () => {
  const page = await opened('fleet/cadet', SMALL_PHONE);
  await (await accessCheckOf(page))('yard', page.locator('.yard'));
  const kinds = ({ ships }) => ships.filter(({ side }) => side === 0).map(({ kind }) => kind);
  await button(page, /^Blimp/).tap();
  await expectWorld(page, fleet, kinds).toEqual([1]);
  await page.locator('.yard:not(.waiting)').waitFor();
  await page.keyboard.press('1');
  await expectWorld(page, fleet, kinds).toContain(0);
});

it('keeps rhythm to the audio clock, less the latency that is set', async () => {
  const page = await visit('#/rhythm', {
    ...SMALL,
    hasSound: true,
    before: () => {
      window.audioTime = 0;
      const fixed = {
        currentTime: () => window.audioTime,
        state: () => 'running',
        outputLatency: () => 0,
      };
      for (const [name, get] of Object.entries(fixed))
        Object.defineProperty(AudioContext.prototype, name, { get });
    },
  });
  await button(page, 'Settings').click();
  await page.getByLabel('Sound is late').fill('200');
  await page.keyboard.press('Escape');
  await page.reload();
  await button(page, 'Moonrise').click();
  await inPhase(page, 'waiting');
  await page.keyboard.press('d');
  await inPhase(page, 'playing');
  await page.keyboard.press('F2');
  // The song starts a tenth of a second after it is asked for, and its first note is at 4.62.
  for (const ticks of [40, 80, 120, 160, 200, 240, 277]) {
    await page.evaluate((time) => (window.audioTime = time), 0.1 + 0.2 + (ticks + 0.5) / 60);
    await page.locator(`[data-tick="${ticks}"]`).waitFor();
  }
  await page.keyboard.press('d');
  await page.evaluate(() => (window.audioTime += 0.1));
  await expectWorld(page, rhythm, ({ verdicts }) => verdicts.perfect, '1').toBe(1);
  expect((await savedMatch(page, rhythm, '1')).tick).toBe(283);
  expect(await record(page, ['rhythm', 'latency'])).toEqual({ version: 1, milliseconds: 200 });
});

it('records a song file from taps', async () => {
  const { levels } = await withLevels(rhythm);
  const play = startPlay(rhythm, levels.at(-1));
  play.match.advance(Math.round(60 * play.level.data.seconds) - 60);
  const page = await visit('', SMALL_PHONE);
  await goOnWith(page, play);
  await page.touchscreen.tap(225, 500);
  await (await accessCheckOf(page))('recording', button(page, 'Save the song file'));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the song file').tap(),
  ]);
  expect(download.suggestedFilename()).toBe('song-own.csv');
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    `key,time\nJ,${(play.match.tick / 60).toFixed(2)}\n`,
  );
  await button(page, 'Done').tap();
  expect(await page.locator('.ledger tr').first().innerText()).toMatch(/^Perfect!\s+0$/);
});

it('starts by Enter, and shows the stick that a drag of the mouse works', async () => {
  const page = await opened('maze/dusk');
  expect(await page.textContent('.instructions')).toContain('or drag');
  await page.keyboard.press('Enter');
  await inPhase(page, 'playing');
  await page.mouse.move(300, 250);
  await page.mouse.down();
  await page.mouse.move(400, 250);
  await expect.poll(() => page.getAttribute('.dragged', 'style')).toMatch(/left: 300px.*--x: 1/);
  await page.mouse.up();
  await page.locator('.dragged').waitFor({ state: 'detached' });
});
