import { recordReplay, startPlay } from 'gridwright/core';
import { readReplayLink, writeReplayLink } from 'gridwright/formats';
import { expect, it } from 'vitest';
import { tactics } from '../../src/games/tactics/game.ts';
import { towers } from '../../src/games/towers/game.ts';
import { smallPack, smallTacticsPack } from '../cli/cli.fixture.ts';
import { storedReplay } from '../replays.fixture.ts';
import {
  accessCheckOf,
  button,
  clickTile,
  pausedBattle,
  record,
  servePack,
  useShelf,
} from './browser.fixture.ts';
import { expectLog, playersTurn, serveTactics } from './tactics.fixture.ts';

const visit = useShelf();
const dialog = (page, name) => page.getByRole('dialog', { name });
const routeOf = (replay) => `#/replay/${writeReplayLink(replay)}`;
const follow = (page, route) => page.evaluate((hash) => location.assign(hash), route);
const shownShare = (page) => page.getByRole('progressbar').evaluate(({ value }) => value);

/** The route in the share dialog, which is left open. */
async function share(page) {
  await button(page, 'Share').click();
  return new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue()).hash;
}

const storedKeys = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('gridwright').onsuccess = ({ target }) => {
          const keys = target.result.transaction('records').objectStore('records').getAllKeys();
          keys.onsuccess = () => resolve(keys.result);
        };
      }),
  );

/** Gives a pack's things names that the watcher's pack has no pictures for. */
const renamed = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [
      name,
      text.replace(/archer|orc|knight/g, 'odd-$&'),
    ]),
  );

it('shares a battle of Towers, which plays to its end for somebody without the pack', async () => {
  const { url } = await servePack(renamed(smallPack({ 'map1.txt': 'L...C\n.....' })));
  const permissions = ['clipboard-read', 'clipboard-write'];
  const player = await visit('#/towers/1', { url, permissions });
  await pausedBattle(player);
  await clickTile(player, 2, 1);
  await player.keyboard.press('2');
  await player.keyboard.press('n');
  await button(player, 'Menu').click();
  const halfway = await share(player);
  await player.keyboard.press('Escape');
  await button(player, 'Continue').click();
  for (const key of ['f', 'f', 'p']) await player.keyboard.press(key);
  const tallies = await player.locator('.ending .tallies').textContent();
  const whole = await share(player);
  await button(player, 'Copy').click();
  await (await accessCheckOf(player))('share', button(player, 'Copied'));
  expect(await player.evaluate(() => navigator.clipboard.readText())).toBe(url + whole);
  await player.close();

  const watcher = await visit(whole);
  const check = await accessCheckOf(watcher);
  await dialog(watcher, 'Victory!').waitFor();
  expect(await watcher.locator('.ending .tallies').textContent()).toBe(tallies);
  await check('ending', button(watcher, 'Watch again'));

  await follow(watcher, halfway);
  await check('end of the replay', watcher.getByText('The replay ends here.'));
  await watcher.getByText(/^Wave 1 of 1, with \d+ gold and 5 lives/).waitFor();
  expect(await storedKeys(watcher)).toEqual([]);
  await button(watcher, 'Play it yourself').click();
  await watcher.getByText('Hold the castle').waitFor();
});

it("takes no orders from a watcher, and leaves the watcher's own battle alone", async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await page.keyboard.press('n');
  const key = ['towers', 'under-way', '1', 'road'];
  await expect.poll(async () => (await record(page, key))?.save.replay.log.length).toBe(1);
  const { save } = await record(page, key);

  const play = startPlay(towers, { id: '1', data: towers.parseData(save.replay.data) });
  play.match.advance(100_000);
  await follow(page, routeOf(recordReplay(play)));
  await page.locator('.replay-badge').waitFor();
  await pausedBattle(page);
  const standing = await page.locator('.standing').textContent();
  const { rows } = play.level.data.map;
  const y = rows.findIndex((row, index) => index > 5 && row.includes('.'));
  await clickTile(page, rows[y].indexOf('.'), y);
  for (const name of ['1', 'n', 'Escape']) await page.keyboard.press(name);
  await button(page, 'Watch on').waitFor();
  expect(await page.locator('.standing').textContent()).toBe(standing);
  expect((await record(page, key)).save).toEqual(save);
});

it('shares a battle of Tactics, which is watched, stepped through and watched again', async () => {
  const files = renamed(
    smallTacticsPack({
      'weapons.csv': 'name,attack power,min range,max range\nsword,9,1,1\nbow,3,2,3\n',
      'battles.txt':
        'battle 1\n map field.txt\n place player knight 1 1\n place enemy archer 6 1\n',
    }),
  );
  const { url } = await serveTactics(files);
  const player = await visit('#/tactics/1', { url });
  await playersTurn(player);
  await player.keyboard.press('e');
  await expectLog(player).toSatisfy((log) => log?.length > 2 && log.at(-1).type === 'end-turn');
  await playersTurn(player);
  await button(player, 'Menu').click();
  const halfway = readReplayLink(await share(player));
  await player.keyboard.press('Escape');
  await button(player, 'Give up').click();
  await button(player, 'Give up').click();
  await dialog(player, 'Defeat').waitFor();
  const whole = await share(player);
  const { log } = readReplayLink(whole);
  expect(log).toEqual([...halfway.log, [0, 0, { type: 'give-up' }]]);
  await player.close();

  const watcher = await visit(whole);
  const check = await accessCheckOf(watcher);
  await check('ending', dialog(watcher, 'Defeat').getByText('The party gave up.'));
  // The opening lasts over a second of frames, and the observer pauses before the first of them.
  await watcher.evaluate(() => {
    new MutationObserver((_changes, observer) => {
      if (document.querySelector('progress')?.value !== 0) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyP' }));
    }).observe(document.body, { childList: true, subtree: true });
  });
  await button(watcher, 'Watch again').click();
  await check('bar', button(watcher, 'Resume'));
  expect(await shownShare(watcher)).toBe(0);
  await button(watcher, 'Next action').click();
  await watcher.getByRole('log').getByText('Enemy turn').waitFor({ state: 'attached' });
  expect(await shownShare(watcher)).toBeCloseTo(1 / log.length);
});

it("shows the end of a campaign's battle, with its arrivals, and records no win", async () => {
  const stored = storedReplay('tactics-6-campaign');
  const data = { ...tactics.parseData(stored.data), objective: { type: 'survive', rounds: 1 } };
  const play = startPlay(tactics, { id: '6', data }, { setup: stored.setup });
  const arrival = stored.log.map(([, , command]) => command).find(({ type }) => type === 'arrive');
  expect(play.match.submit(arrival)).toBeUndefined();
  while (!play.match.outcome) play.match.submit({ type: 'end-turn' });

  const page = await visit(routeOf(recordReplay(play)));
  await dialog(page, 'Victory!').getByText('Won in 1 round').waitFor();
  expect(await storedKeys(page)).toEqual([]);
});

it('says what is wrong with each bad link', async () => {
  const replay = storedReplay('towers-1-open-lost');
  const page = await visit(routeOf(replay).slice(0, 500));
  await (await accessCheckOf(page))('bad link', page.getByText('the link is cut short'));
  for (const [route, words] of [
    ['#/replay', 'the link has no data'],
    [routeOf({ ...replay, game: '<b>go' }), 'no game named "<b>go"'],
    [routeOf({ ...replay, seed: 9 }), 'does not play as recorded: at tick'],
  ]) {
    await follow(page, route);
    await page.getByText(words).waitFor();
    expect(await page.getByRole('heading').textContent()).toBe('Unplayable link');
  }
  await button(page, 'Shelf').click();
  await button(page, 'Play Towers').waitFor();
});

it('leaves the link selected where copying is refused, and offers only a file if it is too long', async () => {
  const before = () => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    document.execCommand = () => false;
  };
  // Waves that are all different, so that they do not deflate to nothing.
  const waves = Array.from({ length: 9000 }, (_, n) => ` wave orc ${1 + ((n * n) % 9973)} 1\n`);
  const { url } = await servePack({
    'waves.txt': `level 1\n gold 9\n lives 5\n wave orc 1 1\nlevel 2\n gold 9\n lives 5\n${waves.join('')}`,
    'map2.txt': 'L.C\n...',
  });
  const page = await visit('#/towers/1', { url, before });
  await button(page, 'Menu').click();
  const route = await share(page);
  await button(page, 'Copy').click();
  await page.getByText('copy it yourself').waitFor();
  expect(await page.evaluate(() => String(getSelection()))).toBe(url + route);

  await follow(page, '#/towers/2');
  await page.getByRole('heading', { name: 'Level 2' }).waitFor({ state: 'attached' });
  await button(page, 'Menu').click();
  await button(page, 'Share').click();
  await page.getByText('too many to send').waitFor();
  expect(await dialog(page, 'Share').getByRole('button').allTextContents()).toEqual([
    'Save as a file',
    '',
  ]);
});
