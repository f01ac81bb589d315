import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { recordReplay, startPlay } from 'gridwright/core';
import { writeReplayLink } from 'gridwright/formats';
import { expect, it } from 'vitest';
import { withLevels } from '../../examples/bot.fixture.ts';
import { game as jumperRules } from '../../examples/jumper/rules.ts';
import { game as questRules } from '../../examples/quest/rules.ts';
import { inRepository } from '../cli/cli.fixture.ts';
import { expectWorld, inPhase } from './arcade.fixture.ts';
import { PHONE, useShelf, viewOf } from './browser.fixture.ts';

const visit = useShelf();
const [jumper, quest] = await Promise.all([jumperRules, questRules].map(withLevels));

/** The colour that the page shows at a place of the world. */
async function colourAt(page, x, y) {
  const view = await viewOf(page);
  const clip = { x: (x - view.x) * view.zoom, y: (y - view.y) * view.zoom, width: 1, height: 1 };
  return Buffer.from(decode(await page.screenshot({ clip })).data.slice(0, 3)).toString('hex');
}
/** Deep in the meadow's ground, between its stones. */
const EARTH = [324, 1364];

it('draws Jumper’s map, and runs and jumps by keys and by the mouse', async () => {
  const page = await visit('#/jumper/meadow');
  await inPhase(page, 'waiting');
  await expect.poll(() => colourAt(page, ...EARTH)).toBe('8a5235');

  await page.keyboard.down('ArrowRight');
  await expectWorld(page, jumper, ({ purse, hero }) => [purse, hero.x]).toEqual([3, 698]);
  await page.keyboard.press('Space');
  await page.getByText('Hold the jump').waitFor({ state: 'attached' });
  await expectWorld(page, jumper, ({ hero }) => hero.footing).toEqual({ x: 12, y: 14 });
  await page.keyboard.up('ArrowRight');

  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(680, 320);
  await expectWorld(page, jumper, ({ purse }) => purse).toBeGreaterThan(3);
});

it('walks Quest’s hero by the stick on the screen, and cuts a bush with a tap', async () => {
  const page = await visit('#/quest/lake', { device: PHONE });
  const stick = await page.locator('.touch-stick').boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const expectLake = (read) => expectWorld(page, quest, read, 'lake');
  const bushes = quest.levels[1].data.things.filter((thing) => thing.class === 'bush').length;

  await touch('touchStart', { x: stick.x + stick.width / 2, y: stick.y + 4 });
  await expectLake(({ hero }) => [hero.facing, hero.y]).toEqual(['up', 1058]);
  await touch('touchEnd');
  await page.touchscreen.tap(260, 300);
  await expectLake((world) => world.bushes.length).toBeLessThan(bushes);
});

it.each([
  ['lacks', (data) => ({ ...data, file: 'maps/lost.tmx' })],
  ['has changed', (data) => ({ ...data, rows: data.rows.with(0, '0'.repeat(50)) })],
])('shows plain ground in a replay whose map the pack %s', async (_, change) => {
  const [{ id, data }] = jumper.levels;
  const play = startPlay(jumper, { id, data: change(data) });
  play.match.advance(60);
  const page = await visit(`#/replay/${writeReplayLink(recordReplay(play))}`);
  await page.locator('.timeline').waitFor();
  // The menu at a replay's end would dim the field.
  await page.addStyleTag({ content: 'dialog { display: none !important }' });
  await page.locator('dialog[open]').waitFor({ state: 'attached' });
  await expect.poll(() => colourAt(page, ...EARTH)).toBe('6b5a66');
});

it('fetches the tile renderer only for a game with maps', async () => {
  async function fetchesRenderer(address) {
    const page = await visit(address);
    await inPhase(page, 'waiting');
    const paths = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );
    return paths
      .filter((path) => path.endsWith('.js'))
      .some((path) => readFileSync(inRepository(`dist/web${path}`), 'utf8').includes('lastsTo'));
  }
  expect(await fetchesRenderer('#/rain/1')).toBe(false);
  expect(await fetchesRenderer('#/quest/wood')).toBe(true);
});
