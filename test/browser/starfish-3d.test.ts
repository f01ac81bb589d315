import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { writeReplayLink } from 'gridwright/formats';
import { expect, it } from 'vitest';
import { game as flat } from '../../examples/starfish/rules.ts';
import { inRepository } from '../cli/cli.fixture.ts';
import { extrasIn } from '../extras.fixture.ts';
import { expectWorld, inPhase } from './arcade.fixture.ts';
import { accessCheckOf, useShelf } from './browser.fixture.ts';

const visit = useShelf();
const game = { ...flat, id: 'starfish-3d' };
const SMALL = { device: { viewport: { width: 480, height: 320 } } };
const replay = JSON.parse(readFileSync(inRepository('test/replays/starfish-reef.json'), 'utf8'));

/** Which extras the page has fetched so far. */
async function extrasOf(page) {
  const code = await page.evaluate(() => {
    const names = performance.getEntriesByType('resource').map(({ name }) => name);
    const scripts = names.filter((name) => name.endsWith('.js'));
    return Promise.all(scripts.map(async (name) => (await fetch(name)).text()));
  });
  return extrasIn(code.join());
}

/** How many pixels in the middle of the screen are as brown as the turtle's shell. */
async function shellIn(page) {
  const clip = { x: 200, y: 140, width: 80, height: 50 };
  const { data, channels } = decode(await page.screenshot({ clip }));
  const isBrown = (at) => data[at] > data[at + 1] + 30 && data[at + 1] > data[at + 2] + 30;
  return data.filter((_, at) => at % channels === 0 && isBrown(at)).length;
}

it('draws the turtle, steers it by keys, and frees the camera', async () => {
  const page = await visit('#/starfish-3d/reef', SMALL);
  await inPhase(page, 'waiting');
  await page.keyboard.down('ArrowLeft');
  await expectWorld(page, game, (_, { move }) => move, 'reef').toEqual({ x: -1, y: 0 });
  await page.keyboard.up('ArrowLeft');
  await expect.poll(() => shellIn(page)).toBeGreaterThan(100);
  await page.keyboard.down('ArrowDown');
  await expectWorld(page, game, ({ turtle }) => turtle.y, 'reef').toBeGreaterThan(200);

  const free = page.getByRole('button', { name: 'Free camera' });
  await page.keyboard.press('KeyC');
  await page.getByText('Look round with').waitFor();
  await free.click();
  expect(await free.getAttribute('aria-pressed')).toBe('false');
});

it('steers away from the viewer, once a drag has swung the camera round', async () => {
  const page = await visit('#/starfish-3d/reef', SMALL);
  await inPhase(page, 'waiting');
  // A quarter of a turn, to look east.
  await page.mouse.move(100, 200);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(324, 200);
  await page.mouse.up({ button: 'right' });
  await page.keyboard.down('ArrowUp');
  await expectWorld(page, game, (_, { move }) => move, 'reef').toEqual({ x: 1, y: 0 });
});

it('shows a replay of starfish in either view, and fetches three.js only for the one', async () => {
  const page = await visit(`#/replay/${writeReplayLink(replay)}`, SMALL);
  const found = () => page.locator('[data-gauge=starfish] .amount').textContent();
  await page.locator('.timeline').waitFor();
  await page.locator('.timeline').getByRole('slider').press('PageUp');
  await expect.poll(found).not.toMatch(/^0/);
  expect(await extrasOf(page)).toEqual([]);

  await page.getByRole('button', { name: 'Watch in 3D' }).click();
  await page.getByRole('button', { name: 'Free camera' }).waitFor();
  expect(await found()).not.toMatch(/^0/);
  expect(await extrasOf(page)).toEqual(['three']);
  await expect.poll(() => shellIn(page)).toBeGreaterThan(100);

  await page.getByRole('button', { name: 'Watch in 2D' }).click();
  await page.getByRole('button', { name: 'Watch in 3D' }).waitFor();
  await expect.poll(() => page.locator('.field canvas').count()).toBe(1);
});

it('says that it needs WebGL, and offers the game and its replays in 2D', async () => {
  function before() {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, options);
    };
  }
  const page = await visit('#/starfish-3d/reef', { ...SMALL, before });
  const offer = page.getByRole('button', { name: 'Go on in 2D' });
  await (await accessCheckOf(page))('no WebGL', page.getByText('draws with WebGL'));
  await offer.click();
  await inPhase(page, 'waiting');
  expect(page.url()).toMatch(/#\/starfish\/reef$/);

  await page.goto(
    page.url().replace(/#.*/, `#/replay/${writeReplayLink({ ...replay, game: game.id })}`),
  );
  await offer.click();
  await page.locator('.timeline').waitFor();
  expect(await extrasOf(page)).toEqual([]);
});
