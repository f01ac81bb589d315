import { recordSave, run, seatBot, startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { game as rain } from '../../examples/rain/rules.ts';
import { expectWorld, inPhase, plugInPad, savedMatch } from './arcade.fixture.ts';
import {
  accessCheckOf,
  button,
  nextFrames,
  PHONE,
  record,
  useShelf,
  viewOf,
} from './browser.fixture.ts';

const visit = useShelf();

async function opened(options) {
  const page = await visit('#/rain/1', options);
  await inPhase(page, 'waiting');
  return page;
}

it('is played by keys and by the mouse, waits when the player is away, and goes on after a reload', async () => {
  const page = await opened();
  await page.keyboard.down('ArrowLeft');
  await expectWorld(page, rain, ({ bucket }) => bucket.x).toBe(34);
  await page.keyboard.up('ArrowLeft');
  const view = await viewOf(page);
  await page.mouse.move((600 - view.x) * view.zoom, 300);
  await expectWorld(page, rain, ({ bucket }) => Math.round(bucket.x)).toBe(600);

  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await inPhase(page, 'waiting');
  await page.reload();
  await inPhase(page, 'waiting');
  const match = await savedMatch(page, rain);
  expect(match.history().log.length).toBeLessThan(6);
  await page.keyboard.press('F2');
  await button(page, 'Step').click();
  await page.locator(`[data-tick="${match.tick + 1}"]`).waitFor();
  expect(await page.getAttribute('.debug path', 'd')).toContain('M566 390L634 390');
});

it('ends, keeps the best score, rewinds, and shares a replay that ends the same', async () => {
  const play = startPlay(rain, rain.levels[0]);
  run(play.match, { bot: seatBot(play, rain.bots[0]), ticks: 60 * 60 });
  const page = await visit('');
  await page.locator('.shelf-page').waitFor();
  await record(page, ['rain', 'under-way', '1', 'normal'], {
    version: 1,
    savedAt: 0,
    save: recordSave(play),
  });
  await page.reload();
  await button(page, 'Continue Rain').click();
  const check = await accessCheckOf(page);
  await check('instructions', page.locator('.instructions'));
  const caught = () => page.locator('[data-gauge=score] .amount').textContent();
  await page.keyboard.press('ArrowLeft');
  await check('ending', page.locator('.result'));
  const score = Number(await caught());
  expect(score).toBeGreaterThan(50);
  expect((await record(page, ['rain', 'progress'])).best).toMatchObject([{ score }]);

  await button(page, 'Share').click();
  const link = await page.getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  await button(page, 'Five seconds back').click();
  await inPhase(page, 'waiting');
  await expect.poll(() => page.locator('[data-gauge=lives] .amount').textContent()).not.toBe('0');

  await page.goto(link);
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await check('replay', page.getByText('The replay ends here.'));
  expect(await page.locator('.amount').allTextContents()).toEqual([String(score), '0']);
});

it('is played and paused by a gamepad, which may be unplugged', async () => {
  const page = await visit('#/rain', { before: plugInPad });
  async function press(index) {
    for (const value of [1, 0]) {
      await page.evaluate((change) => Object.assign(window.pad.buttons[change.index], change), {
        index,
        value,
      });
      await nextFrames(page);
    }
  }
  await (await accessCheckOf(page))('title', button(page, 'Play'));
  await press(0);
  await inPhase(page, 'waiting');
  await page.evaluate(() => Object.assign(window.pad, { axes: [0.6, 0] }));
  await expectWorld(page, rain, (_world, { move }) => move).toBe(0.5);
  await page.evaluate(() => Object.assign(window.pad, { connected: false }));
  await expectWorld(page, rain, (_world, { move }) => move).toBe(0);
  await page.evaluate(() => Object.assign(window.pad, { connected: true, axes: [0.1, 0] }));
  await press(9);
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
});

it('follows a finger', async () => {
  const page = await opened({ device: PHONE });
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: 90, y: 400 }],
  });
  await expectWorld(page, rain, ({ bucket }) => Math.round(bucket.x)).toBe(200);
});
