import { expect, it } from 'vitest';
import { game as bricks } from '../../examples/bricks/rules.ts';
import { game as paddles } from '../../examples/paddles/rules.ts';
import { expectWorld, inPhase } from './arcade.fixture.ts';
import { PHONE, useShelf, viewOf } from './browser.fixture.ts';

const visit = useShelf();

/** The heights of a paddle at the two rails. */
const [TOP, BOTTOM] = [128, 460];

async function opened(address, options) {
  const page = await visit(address, options);
  await inPhase(page, 'waiting');
  return page;
}

const expectPaddles = (page) =>
  expectWorld(page, paddles, ({ blue, red }) => [blue.y, red.y], '1', 'friend');

it('gives each of two friends at paddles their own keys and gamepad', async () => {
  function before() {
    window.pads = [0, 1].map(() => ({ connected: true, axes: [0, 0], buttons: [] }));
    navigator.getGamepads = () => window.pads;
  }
  const page = await opened('#/paddles/1/friend', { before });
  expect(await page.textContent('.instructions')).toContain('their own keys');
  for (const key of ['KeyW', 'ArrowDown']) await page.keyboard.down(key);
  await expectPaddles(page).toEqual([TOP, BOTTOM]);
  for (const key of ['KeyW', 'ArrowDown']) await page.keyboard.up(key);
  await page.evaluate(() => {
    window.pads[0].axes[1] = 1;
    window.pads[1].axes[1] = -1;
  });
  await expectPaddles(page).toEqual([BOTTOM, TOP]);
});

it('gives each of them half of a touch screen', async () => {
  const page = await opened('#/paddles/1/friend', { device: PHONE });
  const tools = await page.context().newCDPSession(page);
  const touchPoints = [
    { id: 0, x: 60, y: 560 },
    { id: 1, x: 300, y: 160 },
  ];
  await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await expectPaddles(page).toEqual([BOTTOM, TOP]);
});

it('serves and breaks bricks by a click, and steers by the mouse and by keys', async () => {
  const page = await opened('#/bricks/garden');
  const view = await viewOf(page);
  await page.mouse.click((200 - view.x) * view.zoom, 500);
  await expectWorld(page, bricks, ({ paddle }) => Math.round(paddle.x)).toBe(200);
  await page.mouse.down();
  await expectWorld(page, bricks, (_, { serve }) => serve).toBe(true);
  await page.mouse.up();
  await expectWorld(page, bricks, ({ points }) => points).toBeGreaterThan(0);
  await page.keyboard.down('ArrowRight');
  await expectWorld(page, bricks, ({ paddle }) => paddle.x + paddle.halfWidth).toBe(530);
});
