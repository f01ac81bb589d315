import { readFileSync } from 'node:fs';
import { verifyReplay } from 'gridwright/core';
import { expect, it } from 'vitest';
import { towers } from '../../src/games/towers/game.ts';
import { gridwright } from '../cli/cli.fixture.ts';
import {
  button,
  clickTile,
  expectGold,
  PHONE,
  pausedBattle,
  record,
  savedReplay,
  servePack,
  servePublished,
  tapTile,
  tileOnPage,
  useShelf,
  viewOf,
} from './browser.fixture.ts';

const visit = useShelf();
const commandsOf = (replay) => replay.log.map(([, , command]) => command);

it('is played by mouse from the shelf, and continues exactly after a reload', async () => {
  const page = await visit('');
  await page.getByRole('link', { name: 'Towers' }).click();
  await page.getByRole('navigation').getByRole('button', { name: 'Play' }).click();
  await button(page, /Level 1\s*, Road/).click();
  await button(page, 'Pause').click();

  await clickTile(page, 6, 8);
  await button(page, /^Archer, 40 gold/).click();
  await expectGold(page, 110);
  await clickTile(page, 6, 8);
  await button(page, /^Upgrade to Longbow, 45 gold. Damage from 9 to 14/).click();
  await expectGold(page, 65);
  await clickTile(page, 6, 10);
  await button(page, /^Frost/).click({ force: true });
  await page.getByText('Not enough gold.').waitFor({ state: 'attached' });
  await button(page, /^Cannon/).click();
  await clickTile(page, 6, 10);
  await button(page, 'Sell for 42 gold').click();
  await expectGold(page, 47);
  await button(page, 'Call').click();
  await page.getByText('gold for calling early').waitFor({ state: 'attached' });

  const saved = () => record(page, ['towers', 'under-way', '1', 'road']);
  const called = (await savedReplay(page, 5)).end.tick;
  await button(page, 'Resume').click();
  await expect.poll(async () => (await saved()).save.replay.end.tick).toBeGreaterThan(called + 180);
  await button(page, 'Pause').click();
  await viewOf(page);
  const bar = await page.locator('.bar .standing').textContent();

  await page.reload();
  await button(page, 'Continue').waitFor();
  expect(await page.locator('.bar .standing').textContent()).toBe(bar);
  const before = (await saved()).save.replay;
  await button(page, 'Continue').click();
  await expect
    .poll(async () => (await saved()).save.replay.end.tick)
    .toBeGreaterThan(before.end.tick + 60);

  // One unbroken run in Node meets the hashes from both sides of the reload.
  const after = (await saved()).save.replay;
  expect(after.checks).toContainEqual(before.end);
  expect(verifyReplay(towers, after, 'save').summary.wave).toBe(1);
  expect(commandsOf(after).map(({ type }) => type)).toEqual([
    'build',
    'upgrade',
    'build',
    'sell',
    'call-wave',
  ]);

  await page.goto(page.url().replace(/#.*/, '#/'));
  await button(page, 'Continue').click();
  await button(page, 'Resume').waitFor();
  await page.getByText('Wave 1/10').waitFor();
});

it('is played by keyboard alone', async () => {
  const page = await visit('');
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await viewOf(page);
    }
  };
  await page.getByRole('link', { name: 'Towers' }).waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.locator('nav button:focus').waitFor();
  await press('Enter', 'ArrowDown', 'Enter');
  await pausedBattle(page);

  await press('Enter', 'Enter', 'ArrowDown', 'Enter');
  await expectGold(page, 90);
  await press('ArrowDown', 'ArrowLeft', 'Enter', '1', 'Enter', 'Enter');
  await expectGold(page, 5);
  await press('Enter', 'Escape', 'n');

  const [first, second, ...rest] = commandsOf(await savedReplay(page, 4, 'open'));
  const at = [first.at[0] - 1, first.at[1] + 1];
  expect([first.tower, second, ...rest]).toEqual([
    'cannon',
    { type: 'build', at, tower: 'archer' },
    { type: 'upgrade', at },
    { type: 'call-wave' },
  ]);
  await press('Escape', 'Escape');
  await button(page, 'Start over').waitFor();
});

it('is played by touch on a phone, where one tap previews and a second buys', async () => {
  const page = await visit('#/towers/1', { device: PHONE });
  await button(page, 'Pause').tap();
  const opening = await viewOf(page);
  expect(opening.zoom).toBeGreaterThanOrEqual(44);

  await tapTile(page, 6, 8);
  const menu = await page.getByRole('dialog', { name: 'Build' }).boundingBox();
  expect(
    Math.min(menu.x, menu.y, 360 - menu.x - menu.width, 640 - menu.y - menu.height),
  ).toBeGreaterThanOrEqual(0);
  await button(page, /^Cannon/).tap();
  await button(page, /^Cannon.*Tap again/).waitFor();
  await expectGold(page, 150);
  await button(page, /^Cannon/).tap();
  await expectGold(page, 90);

  const fingers = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    fingers.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await touch('touchStart', [250, 400]);
  await touch('touchMove', [162, 400]);
  await touch('touchEnd');
  expect((await viewOf(page)).x).toBeCloseTo(opening.x + 88 / opening.zoom, 1);
  await touch('touchStart', [150, 400], [210, 400]);
  await touch('touchMove', [135, 400], [225, 400]);
  await touch('touchEnd');
  expect((await viewOf(page)).zoom).toBeCloseTo(opening.zoom * 1.5, 0);
  expect(commandsOf(await savedReplay(page, 1))).toEqual([
    { type: 'build', at: [6, 8], tower: 'cannon' },
  ]);

  for (const control of await page.getByRole('button').all()) {
    const size = await control.evaluate(({ offsetWidth, offsetHeight }) =>
      Math.min(offsetWidth, offsetHeight),
    );
    expect(size).toBeGreaterThanOrEqual(44);
  }
});

it("opens a designer's pack at its title, with no glimpse of the shelf", async () => {
  const { url } = await servePack({});
  const before = () =>
    new MutationObserver(() => {
      window.sawShelf ||= document.querySelector('.shelf-page') !== null;
    }).observe(document, { childList: true, subtree: true });
  const page = await visit('', { url, before });
  await page.locator('.title-screen').waitFor();
  expect(await page.evaluate(() => window.sawShelf)).toBe(false);
});

it("wins three stars in a designer's pack, which opens the next level and can be replayed", async () => {
  const level = (name) => `level ${name}\n map map1.txt\n gold 200\n lives 5\n wave orc 1 1\n`;
  const { url } = await servePublished({ 'waves.txt': level('one') + level('two') });
  const page = await visit('', { url });
  await button(page, 'Play').click();
  expect(await button(page, /Level two/).isDisabled()).toBe(true);
  await button(page, /Level one/).click();
  await pausedBattle(page);
  await clickTile(page, 3, 0);
  await page.keyboard.press('1');
  for (const key of ['n', 'f', 'f', 'p']) await page.keyboard.press(key);

  await page
    .getByRole('dialog', { name: 'Victory!' })
    .getByRole('img', { name: '3 of 3 stars' })
    .waitFor();
  await button(page, 'Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  const file = await download.path();
  const { hash } = JSON.parse(readFileSync(file, 'utf8')).end;
  expect(gridwright('replay', file, '--json').json).toMatchObject({ outcome: 'won', hash });

  await page.goto(url);
  await button(page, 'Play').click();
  await button(page, /Level one.*3 of 3 stars/).waitFor();
  expect(await button(page, 'Continue').count()).toBe(0);
  await button(page, /Level two/).click();
  await pausedBattle(page);
  for (const key of ['n', 'f', 'f', 'p']) await page.keyboard.press(key);
  await page.getByRole('img', { name: '2 of 3 stars' }).waitFor();
});

it('offers another try after a defeat', async () => {
  const { url } = await servePack({
    'waves.txt': 'level 1\n gold 70\n lives 1\n wave wolf 1 1',
    'map1.txt': 'L.C',
  });
  const page = await visit('#/towers/1', { url });
  await button(page, 'Call').click();
  await page.getByRole('dialog', { name: 'Defeat' }).getByRole('button', { name: 'Again' }).click();
  await page.getByText('Wave 0/1').waitFor();
  await expectGold(page, 70);
});

it('takes a sale back, and says why a tile takes no tower', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  for (const key of ['1', '4']) {
    await clickTile(page, 6, 8);
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press(key);
  }
  await expectGold(page, 138);
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expectGold(page, 110);
  await savedReplay(page, 1);

  await clickTile(page, 4, 10);
  await page.getByText('Towers stand only on free ground.').waitFor({ state: 'attached' });
});

it("takes a click on a tower's head for the tower, and one further up for the tile behind", async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await clickTile(page, 6, 8);
  await button(page, /^Archer/).click();
  for (const [y, name] of [
    [7.3, 'Archer'],
    [7, 'Build'],
  ]) {
    await clickTile(page, 6, y);
    await page.getByRole('dialog', { name }).waitFor();
    await page.keyboard.press('Escape');
  }
});

it('closes a menu by a click outside, a right click or a move of the camera', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  const ways = [
    () => clickTile(page, 20, 13),
    () => page.mouse.click(900, 600, { button: 'right' }),
    () => page.mouse.wheel(0, -200),
  ];
  for (const close of ways) {
    await clickTile(page, 6, 8);
    await page.getByRole('dialog', { name: 'Build' }).waitFor();
    await close();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await expectGold(page, 150);
});

it('moves the camera by keys, dragging and the edge, but not from over the bar', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await page.mouse.move(...(await tileOnPage(page, 18, 11)));
  const opening = await viewOf(page);
  await page.mouse.wheel(0, -600);
  await expect.poll(async () => (await viewOf(page)).zoom).toBeGreaterThan(2.4 * opening.zoom);

  for (const [key, axis] of [
    ['ArrowRight', 'x'],
    ['s', 'y'],
  ]) {
    const before = await viewOf(page);
    await page.keyboard.down(key);
    await expect.poll(async () => (await viewOf(page))[axis]).toBeGreaterThan(before[axis]);
    await page.keyboard.up(key);
  }
  const rested = await viewOf(page);
  await page.mouse.down();
  await page.mouse.move(740, 420, { steps: 3 });
  await page.mouse.up();
  const dragged = await viewOf(page);
  expect(dragged.x).toBeLessThan(rested.x);
  expect(await page.getByRole('dialog').count()).toBe(0);

  await page.mouse.move(100, 9);
  expect(await viewOf(page)).toEqual(dragged);
  await page.mouse.move(2, 400);
  await expect.poll(async () => (await viewOf(page)).x).toBe(-4);
});
