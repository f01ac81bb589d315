import { expect, it } from 'vitest';
import {
  button,
  clickTile,
  PHONE,
  tapTile,
  tileOnPage,
  useShelf,
  viewOf,
} from './browser.fixture.ts';
import { expectLog, playersTurn, savedBattle, serveTactics } from './tactics.fixture.ts';

const visit = useShelf();
const battleWith = (...lines) => ({
  'battles.txt': ['battle 1', 'map field.txt', ...lines].join('\n'),
});
const TWO_AGAINST_ONE = battleWith(
  'place player knight 1 1',
  'place player archer 0 2',
  'place enemy knight 5 1 hold',
);

async function inBattle(changes, options) {
  const { url } = await serveTactics(changes);
  const page = await visit('#/tactics/1', { url, ...options });
  await playersTurn(page);
  return page;
}

/** The colour near the top left corner of a tile, where no unit or sign is drawn. */
async function colourOf(page, x, y) {
  const [left, top] = await tileOnPage(page, x - 0.3, y - 0.3);
  const shot = await page.screenshot({ clip: { x: left - 3, y: top - 3, width: 6, height: 6 } });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${base64}`)).blob(),
    );
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(image, 0, 0, 1, 1);
    const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
    return green > Math.max(red, blue) ? 'green' : red > blue ? 'red' : 'blue';
  }, shot.toString('base64'));
}

it('plays a turn by keyboard alone, and tells a screen reader of it', async () => {
  const page = await inBattle(TWO_AGAINST_ONE);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const menu = page.locator('.anchored-menu');
  await press('n');
  await page
    .getByText('1, 1. Knight, yours, health 10 of 10. Grass')
    .waitFor({ state: 'attached' });
  await press('Enter', 'm', 'Enter');
  await menu
    .getByRole('button', { name: /^Attack Knight with Sword: damage 4, hit 100%/ })
    .waitFor();
  await press('Enter');
  await page
    .getByRole('log')
    .getByText('Knight hits Knight (enemy) for 4.')
    .waitFor({ state: 'attached' });
  await playersTurn(page);

  await press('n', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  await menu.waitFor();
  await press('Enter');
  await menu.getByRole('button', { name: /^Take back/ }).waitFor();
  await press('u');
  await playersTurn(page);
  await press('ArrowRight', 'Enter');
  await menu.waitFor();
  await press('2');
  await page.getByText('Round 2').first().waitFor();
  await expectLog(page).toEqual([
    { type: 'attack', from: [1, 1], target: [5, 1], weapon: 'sword' },
    { type: 'move', from: [0, 2], to: [1, 2] },
    { type: 'wait', at: [1, 2] },
    { type: 'end-turn' },
    { type: 'attack', from: [5, 1], target: [4, 1], weapon: 'sword' },
    { type: 'end-turn' },
  ]);

  await playersTurn(page);
  await press('h');
  await page.locator('.entry').first().waitFor();
  await press('Home');
  await page.locator('.entry[aria-pressed=true]:focus').waitFor();
  await press('Enter');
  await expectLog(page).toEqual([]);
});

it('previews with one tap and commits with a second, on tiles large enough for a finger', async () => {
  const page = await inBattle(TWO_AGAINST_ONE, { device: PHONE });
  expect((await viewOf(page)).zoom).toBeGreaterThanOrEqual(44);
  await tapTile(page, 1, 1);
  await tapTile(page, 5, 1);
  await page.locator('.forecast').getByText('10 ▸ 6').waitFor();
  const box = await page.locator('.anchored-menu').boundingBox();
  expect([box.x >= 0, box.y >= 0, box.x + box.width <= 360, box.y + box.height <= 640]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(await savedBattle(page, '1', 'normal')).toBeUndefined();
  await button(page, /^Attack/).tap();
  await expectLog(page).toMatchObject([{ type: 'attack' }]);
});

it('shows ranges and the danger zone on the map, and says why it refuses', async () => {
  const page = await inBattle(
    battleWith('place player knight 0 1', 'place enemy knight 7 1 hold'),
    { reducedMotion: 'reduce' },
  );
  const colours = async () => [
    await colourOf(page, 3, 1),
    await colourOf(page, 4, 2),
    await colourOf(page, 6, 1),
  ];
  await expect.poll(colours).toEqual(['green', 'green', 'green']);
  await page.keyboard.press('x');
  await expect.poll(colours).toEqual(['green', 'green', 'red']);
  await page.keyboard.press('x');
  await clickTile(page, 0, 1);
  await expect.poll(colours).toEqual(['blue', 'red', 'green']);
  await clickTile(page, 7, 1);
  await page.getByRole('alert').getByText('Out of reach this turn.').waitFor();
});

it("thinks in a worker, lets the enemy's turn be skipped, and ends the worker on leaving", async () => {
  const foes = [0, 1, 2].map((y) => `place enemy archer 7 ${y}`);
  const page = await inBattle(battleWith('place player knight 0 1', ...foes));
  expect(page.workers()).toHaveLength(1);
  await button(page, 'End turn').click();
  await button(page, 'Skip').click();
  await page.locator('.bar').getByText('Round 2').waitFor();
  expect((await savedBattle(page, '1', 'normal')).match.state.units[0].health).toBeLessThan(10);
  await page.goto(page.url().replace(/#.*/, '#/'));
  await expect.poll(() => page.workers().length).toBe(0);
});

it("opens the history of a defeat at the player's last order, and asks before it throws a victory away", async () => {
  const units = 'unit knight\nhealth 4\nmove 4\nweapon sword\n';
  const page = await inBattle({
    'units.txt': units,
    ...battleWith('place player knight 1 1', 'place enemy knight 4 1'),
  });
  await clickTile(page, 1, 1);
  await clickTile(page, 1, 1);
  await button(page, /^Wait/).click();
  await page
    .getByRole('dialog', { name: 'Defeat' })
    .getByRole('button', { name: 'Rewind' })
    .click();
  await page.locator('.entry[aria-pressed=true]').getByText('Knight waits.').waitFor();
  await button(page, 'Rewind to before it').click();
  await playersTurn(page);
  for (const x of [1, 4, 4]) await clickTile(page, x, 1);
  await button(page, 'Retry').click();
  await button(page, 'Cancel').click();
  await page.getByRole('dialog', { name: 'Victory!' }).waitFor();
});

it('opens a large map on one of the party, however far apart they stand', async () => {
  const field = `.:grass 1\n\n${`${'.'.repeat(90)}\n`.repeat(90)}`;
  const places = battleWith(
    'place player knight 1 1',
    'place player knight 88 88',
    'place enemy knight 45 1',
  );
  const page = await inBattle({ 'field.txt': field, ...places });
  const [x, y] = await tileOnPage(page, 1, 1);
  expect([x > 0 && x < 1280, y > 0 && y < 720]).toEqual([true, true]);
});

it('draws a map from the tags of a sheet, and a unit from a sheet of its own', async () => {
  const page = await visit('');
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 8 });
    const context = canvas.getContext('2d');
    for (const [at, colour] of ['#0f0', '#00f', '#f00', '#f00'].entries()) {
      context.fillStyle = colour;
      context.fillRect(8 * at, 0, 8, 8);
    }
    return canvas.toDataURL().split(',')[1];
  });
  const frames = [0, 1, 2, 3].map((at) => ({
    frame: { x: 8 * at, y: 0, w: 8, h: 8 },
    duration: 400,
  }));
  const sheet = (...tags) =>
    JSON.stringify({
      frames,
      meta: { image: 'tiles.png', frameTags: tags.map(([name, from, to]) => ({ name, from, to })) },
    });
  const battle = await inBattle({
    'tiles.png': Buffer.from(png, 'base64'),
    'tiles.json': sheet(['grass', 0, 0], ['water', 1, 2]),
    'archer.json': sheet(['idle', 3, 3]),
    'field.txt': 'palette:tiles\n.:grass 1\nw:water 0\n\n..w.....\n........\n........\n',
  });
  await expect.poll(() => colourOf(battle, 4, 2)).toBe('green');
  await expect.poll(() => colourOf(battle, 6, 2)).toBe('red');
  for (const colour of ['blue', 'red'])
    await expect.poll(() => colourOf(battle, 2, 0)).toBe(colour);
});
