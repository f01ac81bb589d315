import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inRepository } from '../cli/cli.fixture.ts';
import {
  accessCheckOf,
  button,
  clickTile,
  expectGold,
  PHONE,
  pausedBattle,
  record,
  servePack,
  tapTile,
  tileOnPage,
  useShelf,
  viewOf,
} from './browser.fixture.ts';

const visit = useShelf();
const GRASS = '.'.repeat(14);

/** Every shipped tower and spell by a straight road, with one enemy too slow to go anywhere. */
const arsenal = () =>
  servePack({
    'spells.txt': readFileSync(inRepository('packs/towers/spells.txt'), 'utf8'),
    'units.txt': 'unit snail\n health 5000\n speed 0.02\n bounty 7\n armour 3\n immune slow\n',
    'waves.txt': 'level 1\n gold 2000\n lives 5\n wave snail 1 1\n wave snail 4 1\n',
    'map1.txt': [GRASS, GRASS, 'L###########CC', GRASS, GRASS].join('\n'),
  });

/** The commands that the page has saved, whatever the pack's key. */
function savedCommands(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('gridwright');
        opening.onsuccess = () => {
          const all = opening.result.transaction('records').objectStore('records').getAll();
          all.onsuccess = () =>
            resolve(
              all.result.find(({ save }) => save)?.save.replay.log.map(([, , command]) => command),
            );
          opening.result.close();
        };
      }),
  );
}

it('chooses a last stage, aims a tower, moves a rally point and casts', async () => {
  const page = await visit('#/towers/1', { url: (await arsenal()).url });
  await pausedBattle(page);
  const choose = async (x, y, name) => {
    await clickTile(page, x, y);
    await button(page, name).click();
  };
  await choose(4, 3, /^Storm,/);
  await choose(4, 3, /^Upgrade to Storm spire/);
  await clickTile(page, 4, 3);
  await (await accessCheckOf(page))('choice', button(page, /^Upgrade to Tempest/));
  await button(page, 'Target: First').click();
  await button(page, 'Keep the target: No').click();
  await button(page, 'Target: Last').waitFor();
  await button(page, /^Upgrade to Thunderer/).click();

  await choose(8, 3, /^Barracks,/);
  await choose(8, 3, 'Move the rally point');
  await clickTile(page, 1, 2);
  await page.getByText('too far from their barracks').waitFor({ state: 'attached' });
  await clickTile(page, 7, 2);
  await page.keyboard.press('q');
  await clickTile(page, 2, 2);
  await button(page, /^Firefall, ready in/).waitFor();
  await page.keyboard.press('e');
  await page.mouse.click(...(await tileOnPage(page, 3, 2)), { button: 'right' });
  expect(await button(page, /^Militia/).getAttribute('aria-pressed')).toBe('false');

  await expect
    .poll(async () => (await savedCommands(page))?.slice(2))
    .toEqual([
      { type: 'target', at: [4, 3], pick: 'last' },
      { type: 'target', at: [4, 3], keep: true },
      { type: 'upgrade', at: [4, 3], to: 'storm-thunder' },
      { type: 'build', at: [8, 3], tower: 'barracks' },
      { type: 'rally', at: [8, 3], to: [7, 2] },
      { type: 'cast', at: [2, 2], spell: 'strike' },
    ]);
});

it('shows the next waves, an enemy’s figures and what a tower has done', async () => {
  const page = await visit('#/towers/1', { url: (await arsenal()).url });
  await pausedBattle(page);
  const check = await accessCheckOf(page);
  await button(page, /^Next wave/).click();
  await check('next waves', page.getByText('4 × Snail'));
  await page.keyboard.press('Escape');

  await clickTile(page, 2, 3);
  await button(page, /^Archer,/).click();
  await button(page, 'Call').click();
  await button(page, 'Resume').click();
  await expect
    .poll(async () => Number(await page.getByRole('slider').inputValue()))
    .toBeGreaterThan(120);
  await button(page, 'Pause').click();
  const [x, y] = await tileOnPage(page, 0, 2);
  await page.mouse.click(x, y - 0.4 * (await viewOf(page)).zoom);
  const card = page.getByRole('region', { name: 'Snail' });
  await check('enemy', card.getByText('Armour 3 · Immune to slowing'));
  const health = Number(
    (await card.locator('.well').textContent()).match(/([\d,]+) \/ 5,000/)[1].replace(',', ''),
  );
  expect(health).toBeLessThan(5000);

  await clickTile(page, 2, 3);
  await page.getByText(`${5000 - health} damage done · 0 defeated`).waitFor();
});

it('moves the camera by the minimap, and casts with two taps', async () => {
  const page = await visit('#/towers/4', { device: PHONE });
  const check = await accessCheckOf(page);
  await check('card', page.getByRole('heading', { name: 'Barracks' }));
  while (await button(page, 'Got it').count()) await button(page, 'Got it').tap();
  await button(page, 'Pause').tap();

  const { x, y, width, height } = await page.getByRole('img', { name: 'Minimap' }).boundingBox();
  await page.touchscreen.tap(x + 0.1 * width, y + height / 2);
  const left = await viewOf(page);
  await page.touchscreen.tap(x + 0.7 * width, y + height / 2);
  const right = await viewOf(page);
  expect(right.x - left.x).toBeGreaterThan(15);

  const tile = [Math.floor(right.x) + 4, Math.floor(right.y) + 7];
  await button(page, /^Firefall/).tap();
  await tapTile(page, ...tile);
  await page.getByText('Tap it again to cast.').waitFor();
  await tapTile(page, ...tile);
  await button(page, /^Firefall, ready in/).waitFor();
});

it('keeps each difficulty and the endless battle apart, where waves that are only called are no record and open no level', async () => {
  const page = await visit('#/towers');
  await page.getByRole('navigation').getByRole('button', { name: 'Play' }).click();
  await button(page, 'Hard').click();
  await button(page, 'Endless').click();
  await button(page, /Level 1\s*, Open field/).click();
  await pausedBattle(page);
  for (let call = 0; call < 11; call++) await page.keyboard.press('n');
  await expect.poll(() => page.locator('.bar .wave').textContent()).toBe('Wave 11');
  const saved = () => record(page, ['towers', 'under-way', '1', 'open-hard-endless']);
  await expect
    .poll(async () => (await saved())?.save.replay.setup)
    .toEqual({ mode: 'open', difficulty: 'hard', endless: true });

  await button(page, 'Menu').click();
  await button(page, 'Levels').click();
  await button(page, /Level 1\s*, Open field.*Best: 1$/).waitFor();
  expect(await button(page, /Level 2\s*, Road/).isDisabled()).toBe(true);
});

it('builds from Encore’s bar by mouse and by keys, and cancels', async () => {
  const page = await visit('#/encore/stage');
  await pausedBattle(page);
  const tool = (gold) => button(page, new RegExp(`, ${gold} gold\\.`));
  await tool(25).hover();
  expect(await page.locator('.tip:visible .figures').innerText()).toMatch(/25\s.*10\s.*7\s.*1s/s);
  await (await accessCheckOf(page))('bar', tool(25));

  await tool(40).click();
  await page.keyboard.press('Escape');
  await clickTile(page, 8, 4);
  await expectGold(page, 50);
  await tool(25).click();
  await clickTile(page, 8, 4);
  await expectGold(page, 25);
  expect(
    await Promise.all([15, 25, 40].map((gold) => tool(gold).getAttribute('aria-disabled'))),
  ).toEqual(['false', 'false', 'true']);

  for (const key of ['1', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectGold(page, 10);
  expect(await tool(15).getAttribute('aria-pressed')).toBe('false');
});

it('offers the horde from the start, and keeps the campaign locked', async () => {
  const page = await visit('#/towers');
  await page.getByRole('navigation').getByRole('button', { name: 'Play' }).click();
  expect(await button(page, /Level 2\s*, Road/).isDisabled()).toBe(true);
  await page.getByText('up to 24,000 enemies').waitFor();
  await button(page, /Level horde\s*, Road/).click();
  await expectGold(page, 900);
  // It opens where there is something to build on.
  await clickTile(page, 57, 15);
  await button(page, /^Archer/).click();
  await expectGold(page, 860);
});
