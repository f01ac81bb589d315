import { expect, it } from 'vitest';
import {
  accessCheckOf,
  button,
  clickTile,
  pausedBattle,
  servePack,
  useShelf,
} from './browser.fixture.ts';
import { INK, pixelTactics, pixelTowers } from './pixel-pack.fixture.ts';
import { playersTurn } from './tactics.fixture.ts';

const visit = useShelf();
/** Screenshots of it are quick. */
const device = { viewport: { width: 720, height: 400 } };

/** How many pixels of a screenshot have each colour, written `rrggbb`. */
async function coloursOf(page, target = page) {
  const png = await target.screenshot();
  return page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const view = new DataView(data.buffer);
    const counts = new Map();
    for (let at = 0; at < data.length; at += 4) {
      const colour = view.getUint32(at) >>> 8;
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    return [...counts].map(([colour, count]) => [colour.toString(16).padStart(6, '0'), count]);
  }, png.toString('base64'));
}

/** The names in `INK` of the colours that fill some of the screen. */
async function inksOn(page, target) {
  const counts = new Map(await coloursOf(page, target));
  return Object.keys(INK).filter((name) => counts.get(INK[name]) > 100);
}

const expectInks = (page, names, target) =>
  expect
    .poll(() => inksOn(page, target), { timeout: 30_000 })
    .toEqual(expect.arrayContaining(names));

const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

it('gives a pack for Towers its own title, credits and words, all readable', async () => {
  const { url } = await servePack({}, pixelTowers);
  const page = await visit('#/towers', { url });
  await page.getByText('Hold the reactor').waitFor();
  await expectInks(page, ['sky', 'idle']);
  expect(await styleOf(button(page, 'Play'), 'borderRadius')).toBe('0px');
  expect(await styleOf(button(page, 'Play'), 'fontFamily')).toContain('Jersey 10');

  const check = await accessCheckOf(page);
  await button(page, 'Credits').click();
  await check('credits', page.getByText('A game by Ada <b>'));
  expect(await styleOf(page.locator('.parchment'), 'backgroundColor')).toBe('rgb(26, 34, 56)');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await check('settings', page.getByText('Tunes', { exact: true }));
});

it.each(['canvas', 'webgl'])('draws its bitmaps and sheets crisply with %s', async (renderer) => {
  const { url } = await servePack({}, pixelTowers);
  const page = await visit(`?renderer=${renderer}#/towers/1`, { url, device });
  await pausedBattle(page);
  await expectInks(page, ['coin'], page.locator('.bar .gold'));
  await clickTile(page, 3, 0);
  await button(page, 'Zapper, 40 crystals').click();
  await expectInks(page, ['castle', 'idle']);

  // Smoothing would put shades of the castle's blue between it and its outline.
  const shades = (await coloursOf(page)).filter(([colour]) => /^00[1-4].[4-d].$/.test(colour));
  expect(shades.reduce((sum, [, count]) => sum + count, 0)).toBeLessThan(100);
});

it('plays the tags of a sheet as things happen', async () => {
  const waves = 'level 1\n gold 100\n lives 500\n wave blob 200 1.5\n';
  const { url } = await servePack({ 'waves.txt': waves }, pixelTowers);
  const page = await visit('#/towers/1', { url, device });
  await pausedBattle(page);
  await clickTile(page, 3, 0);
  await button(page, /^Zapper/).click();
  expect(await inksOn(page)).not.toEqual(expect.arrayContaining(['attack']));
  await button(page, 'Call').click();
  await button(page, 'Resume').click();
  for (const action of ['attack', 'die']) await expectInks(page, [action]);
});

it('dresses a pack for Tactics, from its logo to its cards', async () => {
  const { url } = await servePack({}, pixelTactics);
  const page = await visit('#/tactics', { url });
  const heading = page.getByRole('heading', { name: 'Blob Patrol' });
  await expectInks(page, ['walk'], heading);
  expect(await styleOf(heading, 'fontFamily')).toContain('Pack heading');

  await page.goto(`${url}#/tactics/1`);
  await playersTurn(page);
  await page.getByText('Go east.').waitFor();
  expect(await page.locator('.bar').textContent()).toContain('Cycle');
  await expectInks(page, ['idle', 'die']);
  await expectInks(page, ['attack'], button(page, 'Menu'));
  await clickTile(page, 1, 1);
  await (await accessCheckOf(page))('card', page.getByText('It wobbles.'));
  await expectInks(page, ['castle', 'coin'], page.locator('.unit-panel'));
});

it('shows the faults of pictures as `check` does', async () => {
  const { url, pack } = await servePack({}, pixelTowers);
  pack.write('art/coin.png', 'not a picture');
  const page = await visit('#/towers', { url });
  await page.getByText('this is not a PNG, WebP, JPEG or GIF picture').waitFor();
});
