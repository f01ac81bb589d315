import { recordSave, resumeSave, startPlay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { towers } from '../../src/games/towers/game.ts';
import { shippedLevels } from '../../src/games/towers/rules/battle.fixture.ts';
import {
  buildArcher,
  button,
  pausedBattle,
  record,
  savedReplay,
  setHidden,
  useShelf,
} from './browser.fixture.ts';
import { handCrankedScreen } from './screen.fixture.ts';

const visit = useShelf();
const KEY = ['towers', 'under-way', '1', 'road'];
const [level] = await shippedLevels();

/** A battle five seconds in, where an archer is about to shoot. */
function battleUnderWay() {
  const play = startPlay(towers, level, { mode: 'road' });
  play.match.submit({ type: 'build', at: [6, 8], tower: 'archer' });
  play.match.submit({ type: 'call-wave' });
  play.match.advance(300);
  return play;
}

/** Opens that battle, paused, on a screen that draws only when it is told to. */
async function byHand() {
  const device = { viewport: { width: 640, height: 360 } };
  const page = await visit('', { before: handCrankedScreen, device });
  await page.locator('.shelf-page').waitFor();
  await record(page, KEY, { version: 1, savedAt: 0, save: recordSave(battleUnderWay()) });
  await page.goto(`${page.url()}#/towers/1/road/continue`);
  await button(page, 'Resume').waitFor();
  await showFrames(page, 1, 0);
  return page;
}

const showFrames = (page, ...values) =>
  page.evaluate((values) => window.showFrames(...values), values);

async function hideAndLoad(page) {
  await setHidden(page, true);
  return resumeSave(towers, (await record(page, KEY)).save, 'save').match;
}

it.each([
  [30, 1],
  [60, 1],
  [144, 1],
  [60, 2],
])('plays the same ticks at %i Hz and speed %i as with no screen', async (hz, speed) => {
  const page = await byHand();
  if (speed === 2) await page.keyboard.press('f');
  await page.keyboard.press('p');
  // A millisecond more, so that rounding cannot leave the last tick a hair short.
  await showFrames(page, (2 * hz) / speed, 1000 / hz);
  await showFrames(page, 1, 1);

  const { match } = battleUnderWay();
  match.advance(120);
  const shown = await hideAndLoad(page);
  expect([shown.tick, shown.hash()]).toEqual([420, match.hash()]);
});

it('pauses and saves when the tab is hidden, and does not race to catch up on return', async () => {
  const page = await byHand();
  await page.keyboard.press('p');
  await showFrames(page, 1, 101);
  expect((await hideAndLoad(page)).tick).toBe(306);

  await setHidden(page, false);
  await showFrames(page, 1, 60_000);
  await showFrames(page, 5, 100);
  await page.keyboard.press('p');
  await showFrames(page, 1, 100);
  expect((await hideAndLoad(page)).tick).toBe(312);
});

it('lets a stall go, but for a quarter of a second', async () => {
  const page = await byHand();
  await page.keyboard.press('p');
  await showFrames(page, 1, 60_000);
  expect((await hideAndLoad(page)).tick).toBe(315);
});

it('saves when the tab is closed', async () => {
  const withoutTimers = () => {
    window.setInterval = () => 0;
  };
  const page = await visit('#/towers/1', { before: withoutTimers });
  await pausedBattle(page);
  await buildArcher(page);
  const next = await page.context().newPage();
  await next.goto(page.url().replace(/#.*/, ''));
  expect(await record(next, KEY)).toBeUndefined();
  await page.close({ runBeforeUnload: true });
  await savedReplay(next, 1);
});
