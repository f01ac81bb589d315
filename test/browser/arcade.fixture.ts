import { recordSave, resumeSave } from 'gridwright/core';
import { expect } from 'vitest';
import { record } from './browser.fixture.ts';

export const inPhase = (page, phase) =>
  page.locator(`[data-phase=${phase}]`).waitFor({ state: 'attached' });

/** Stores a play as under way, from a page on the shelf, and goes on to it. */
export async function goOnWith(page, play) {
  const { game, level, mode } = play;
  await page.locator('.shelf-page').waitFor();
  await record(page, [game.id, 'under-way', level.id, mode], {
    version: 1,
    savedAt: 0,
    save: recordSave(play),
  });
  await page.evaluate((hash) => (location.hash = hash), `#/${game.id}/${level.id}`);
  await inPhase(page, 'waiting');
}

/** The match that is saved in the page, which is at most a second old. */
export async function savedMatch(page, game, level = game.levels[0].id, mode = game.modes[0]) {
  const { save } = (await record(page, [game.id, 'under-way', level, mode])) ?? {};
  return save && resumeSave(game, save, 'save').match;
}

/** Polls what `read` makes of the saved world and of how the controls are held. */
export function expectWorld(page, game, read, ...where) {
  return expect.poll(async () => {
    const { world, input } = (await savedMatch(page, game, ...where))?.state ?? {};
    return world && read(world, input);
  });
}

/** For `before`: an empty slot and a gamepad, which a test works through `window.pad`. */
export function plugInPad() {
  window.pad = {
    connected: true,
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ value: 0 })),
  };
  navigator.getGamepads = () => [null, window.pad];
}
