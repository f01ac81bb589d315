import { recordSave, startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { game as rocks } from '../../examples/rocks/rules.ts';
import { FIELD } from '../../examples/rocks/space.ts';
import { expectWorld, goOnWith, inPhase } from './arcade.fixture.ts';
import { nextFrames, PHONE, record, useShelf, viewOf } from './browser.fixture.ts';

const visit = useShelf();
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };

async function opened(id, device) {
  const page = await visit(`#/${id}/1`, { device });
  await inPhase(page, 'waiting');
  return page;
}

it('flies the ship of rocks by keys, and shows no rock beyond the edge', async () => {
  const page = await opened('rocks', { viewport: { width: 800, height: 400 } });
  const view = await viewOf(page);
  // The first rock starts astride the left edge.
  const clip = { x: 0, y: 0, width: (FIELD.x - view.x) * view.zoom - 2, height: 400 };
  const margin = () =>
    page.screenshot({ clip, style: '* { visibility: hidden } canvas { visibility: visible }' });
  await nextFrames(page);
  const before = await margin();

  for (const key of ['ArrowUp', 'Space']) await page.keyboard.down(key);
  await expectWorld(page, rocks, ({ ship, shots }) => ship.vy < -50 && shots.length > 0).toBe(true);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await inPhase(page, 'waiting');
  await expect.poll(async () => before.equals(await margin())).toBe(true);
});

it('turns, thrusts and fires in rocks by three fingers at once', async () => {
  const page = await opened('rocks', SMALL_PHONE);
  await page.touchscreen.tap(180, 400);
  const touchPoints = [];
  for (const [id, control] of ['turn', 'thrust', 'fire'].entries()) {
    const { x, y, width, height } = await page.locator(`[data-control=${control}]`).boundingBox();
    touchPoints.push({ id, x: x + 0.85 * width, y: y + height / 2 });
  }
  const tools = await page.context().newCDPSession(page);
  await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await expectWorld(page, rocks, (_, input) => input).toMatchObject({
    turn: 1,
    thrust: true,
    fire: true,
  });
});

it('plays rocks by the mouse alone', async () => {
  const page = await opened('rocks');
  await page.mouse.move(1100, 360);
  await page.mouse.down();
  await expectWorld(page, rocks, ({ ship, shots }) => ship.vx > 50 && shots.length > 0).toBe(true);
});

it('feels the press that goes on with a play in which the button was held', async () => {
  const play = startPlay(rocks, rocks.levels[0]);
  play.match.submit({ fire: true });
  play.match.advance(1);
  play.match.state.world.ship.reload = 1000;
  const page = await visit('');
  await goOnWith(page, play);
  await page.keyboard.down('Space');
  await expectWorld(page, rocks, ({ ship }) => ship.reload < 1).toBe(true);
});

it('starts afresh if a save lacks a part of the world, keeps the save and says so', async () => {
  const play = startPlay(rocks, rocks.levels[0], { seed: 77 });
  play.match.advance(600);
  delete play.match.state.world.shots;
  const page = await visit('');
  await goOnWith(page, play);
  await page.keyboard.down('Space');
  await inPhase(page, 'playing');
  const notice = page.getByRole('alert').getByText('It has been left untouched');
  await notice.waitFor();
  await page.evaluate(() => location.assign('#/'));
  await page.locator('.shelf-page').waitFor();
  await notice.waitFor({ state: 'hidden' });
  const key = [rocks.id, 'under-way', play.level.id, play.mode];
  expect((await record(page, key)).save).toEqual(recordSave(play));

  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Saves' }).click();
  await page.locator('.set-aside').getByText('Playing now:').waitFor();
});

it('lifts the plane by a finger anywhere, and ends on the ground', async () => {
  const page = await opened('plane', SMALL_PHONE);
  const tools = await page.context().newCDPSession(page);
  const touchPoints = [{ x: 300, y: 600 }];
  await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await page.locator('.result').waitFor();
  await page.keyboard.press('F2');
  // Left alone, it is down after 58 ticks.
  expect(Number(await page.getAttribute('[data-tick]', 'data-tick'))).toBeGreaterThan(65);
});
