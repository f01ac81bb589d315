import { expect } from 'vitest';
import { record } from './browser.fixture.ts';

export const named = (page, name) => page.getByRole('button', { name, exact: true });
export const spot = (page, id) => page.locator(`[data-spot="${id}"]`);
export const counsel = (page) => page.locator('.counsel');

export async function centreOf(page, id) {
  const { x, y, width, height } = await spot(page, id).boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function clickSpots(page, ...ids) {
  for (const id of ids) await spot(page, id).click();
}

/** From a title screen, starts a game for two people. */
export async function startWithFriend(page, ...presses) {
  for (const name of ['New game', 'Friend', ...presses, 'Start']) await named(page, name).click();
  await page.getByRole('application').waitFor();
}

export const expectMoves = (page, moves) =>
  expect
    .poll(() => page.locator('.moves li:not(.ahead) .written').allTextContents())
    .toEqual(moves);

export const expectScores = (page, scores) =>
  expect.poll(() => page.locator('.player-card .well .unseen').allTextContents()).toEqual(scores);

/** Waits until the game under way has been saved with these moves. With none, until it is cleared. */
export const expectSaved = (page, game, level, moves) =>
  expect
    .poll(async () => {
      const stored = await record(page, [game, 'under-way', level, 'standard']);
      return stored?.save.play.replay.log.map(([, , { move }]) => move);
    })
    .toEqual(moves);
