import { expect, it } from 'vitest';
import {
  accessCheckOf,
  buildArcher,
  button,
  expectGold,
  pausedBattle,
  record,
  savedReplay,
  servePack,
  useShelf,
} from './browser.fixture.ts';

const visit = useShelf();

it('plays on when storage is blocked and there is no sound', async () => {
  const before = () => {
    const refuse = () => {
      throw new DOMException('no', 'SecurityError');
    };
    Object.defineProperty(window, 'indexedDB', { get: refuse });
    window.AudioContext = class {
      constructor() {
        refuse();
      }
    };
  };
  const page = await visit('#/towers/1', { before, hasSound: true });
  await page.getByText('does not let the game save').waitFor();
  await pausedBattle(page);
  await buildArcher(page);
  await expectGold(page, 110);
});

it('plays on when storage is full, says so, and saves again once there is room', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await buildArcher(page);
  await savedReplay(page, 1);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => void Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  });
  await buildArcher(page, 6, 10);
  await (await accessCheckOf(page))('trouble', page.getByRole('alert').getByText(/full|room/));
  await expectGold(page, 70);
  await savedReplay(page, 1);

  await page.evaluate(() => window.makeRoom());
  await buildArcher(page, 18, 9);
  await savedReplay(page, 3);
});

it.each([
  ['damaged', (save) => ({ ...save, snapshot: save.snapshot.slice(0, -9) })],
  ['newer', (save) => ({ ...save, version: save.version + 1 })],
])('keeps a %s save untouched, says so, and plays on', async (_, change) => {
  const key = ['towers', 'under-way', '1', 'road'];
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await buildArcher(page);
  await savedReplay(page, 1);
  await page.goto(page.url().replace(/#.*/, '#/'));
  await button(page, 'Continue').waitFor();
  const stored = await record(page, key);
  stored.save = change(stored.save);
  await record(page, key, stored);

  await button(page, 'Continue').click();
  await page.getByText('A save is damaged').waitFor();
  await pausedBattle(page);
  await buildArcher(page);
  await buildArcher(page, 6, 10);
  await expectGold(page, 70);
  await page.reload();
  await (await accessCheckOf(page))('under way', button(page, 'Continue'));
  await expectGold(page, 70);
  expect(await record(page, key)).toEqual(stored);
});

it('stops a tab whose battle has gone on in another, and loses nothing of that', async () => {
  const first = await visit('#/towers/1');
  await pausedBattle(first);
  await buildArcher(first);
  await savedReplay(first, 1);

  const second = await first.context().newPage();
  await second.goto(`${first.url()}/road/continue`);
  await button(second, 'Resume').waitFor();
  await buildArcher(second, 6, 10);
  await (await accessCheckOf(first))('elsewhere', button(first, 'Go on here'));
  await button(first, 'Go on here').click();
  await expectGold(first, 70);
});

it('keeps the wins of two tabs that were open at once', async () => {
  const level = (name) => `level ${name}\n map map1.txt\n gold 200\n lives 5\n wave orc 1 1\n`;
  const { url } = await servePack({
    'waves.txt': level('one') + level('two'),
    'map1.txt': 'L.C\n...',
  });
  const first = await visit('#/towers/one', { url });
  await pausedBattle(first);
  const second = await first.context().newPage();
  await second.goto(`${url}#/towers/two`);
  await pausedBattle(second);
  for (const page of [second, first]) {
    await page.bringToFront();
    for (const key of ['n', 'f', 'p']) await page.keyboard.press(key);
    await page.getByRole('dialog', { name: 'Victory!' }).waitFor();
  }
  await first.goto(url);
  await button(first, 'Play').click();
  for (const name of ['one', 'two'])
    await button(first, new RegExp(`Level ${name}.*2 of 3 stars`)).waitFor();
});

it('asks the browser, once, to keep the saves of any game for good', async () => {
  const before = () => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0;
  };
  const page = await visit('#/tic-tac-toe/3x3', { before });
  await page.locator('.counsel').waitFor();
  await page.evaluate(() => location.assign('#/rain/1'));
  await page.locator('.instructions').waitFor();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
