import { readdirSync } from 'node:fs';
import { recordSave } from 'gridwright/core';
import { writeReplayLink } from 'gridwright/formats';
import { expect } from 'vitest';
import { openReplay } from '../../src/core/replay.ts';
import { inRepository } from '../cli/cli.fixture.ts';
import { storedReplay } from '../replays.fixture.ts';
import { accessCheckOf, record } from './browser.fixture.ts';

/** The buttons that open a menu over the one that they are in. */
const OPENER =
  /^(Settings|Share|Restart|Give up|New game|(Im|Ex)port PDN|Single battles|Campaign)$/;

const REPLAYS = readdirSync(inRepository('test/replays')).map((file) =>
  storedReplay(file.replace('.json', '')),
);

/**
 * Goes through the menus that every game has, and those that they open, and finds no serious fault of access:
 * the title, a level, its menu, an action game's ending, and a replay. A game's own tests check its other menus.
 */
export async function tourMenus(visit, { id, kind, headless }) {
  const page = await visit(`#/${id}`, { reducedMotion: 'reduce' });
  const check = await accessCheckOf(page);
  const go = (hash) => page.evaluate((hash) => location.assign(hash), hash);
  const named = (name) => page.getByRole('button', { name, exact: true });
  const dialog = page.locator('dialog[open]').last();
  const seen = [];
  const titles = () =>
    page.locator('dialog[open]').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

  async function checkWithItsMenus(place, menu) {
    await check(place, menu.getByRole('button', { name: 'Settings' }));
    for (const opener of await menu.getByRole('button', { name: OPENER, disabled: false }).all()) {
      const name = (await opener.textContent()) || (await opener.getAttribute('aria-label'));
      seen.push(name);
      const before = await titles();
      await opener.click();
      await expect.poll(() => titles()).not.toEqual(before);
      await check(name, dialog);
      await page.keyboard.press('Escape');
      await expect.poll(() => titles()).toEqual(before);
    }
  }

  const replay = REPLAYS.find(({ game }) => game === id);
  await checkWithItsMenus('title', page.locator('#app'));
  await go(`#/${id}/${replay.level}`);
  await check('level', page.locator('.bar, .counsel').first());
  await named(kind === 'arcade' ? 'Pause' : 'Menu').click();
  await checkWithItsMenus('menu', dialog);
  expect(seen).toEqual(expect.arrayContaining(['Settings', 'Share']));

  if (kind === 'arcade') {
    await go('#/');
    await page.locator('.shelf-page').waitFor();
    const save = recordSave(finished((await headless()).game, replay));
    await record(page, [id, 'under-way', replay.level, replay.mode], {
      version: 1,
      savedAt: 0,
      save,
    });
    await go(`#/${id}/${replay.level}/${replay.mode}`);
    await check('ending', page.locator('.result'));
  }

  await go(`#/replay/${writeReplayLink(replay)}`);
  await check('replay', page.locator('.replay-badge').or(named('To the start')).first());
}

function finished(game, replay) {
  const opening = openReplay(game, replay, 'replay');
  for (;;) {
    const { done, value: play } = opening.next();
    if (!done) continue;
    play.match.seek(play.match.end);
    return play;
  }
}
