import { expect, it } from 'vitest';
import { EVERY_WAY, isOpen, roomOf } from '../../examples/maze/paths.ts';
import { game as maze } from '../../examples/maze/rules.ts';
import { game as starfish } from '../../examples/starfish/rules.ts';
import { expectWorld, inPhase, plugInPad, savedMatch } from './arcade.fixture.ts';
import { button, PHONE, useShelf, viewOf } from './browser.fixture.ts';

const visit = useShelf();

it('opens Starfish with a cutscene that can be skipped, and steers the turtle by keys, a gamepad and a drag', async () => {
  const page = await visit('#/starfish/lagoon', { before: plugInPad });
  await page.getByText('All my little stars').waitFor();
  await button(page, 'Skip').click();
  await inPhase(page, 'waiting');
  await page.locator('.speech').waitFor({ state: 'detached' });
  const before = await viewOf(page);

  await page.keyboard.down('ArrowLeft');
  await expectWorld(page, starfish, ({ turtle }) => turtle.x).toBeLessThan(500);
  await page.keyboard.up('ArrowLeft');
  expect((await viewOf(page)).x).toBeLessThan(before.x - 100);
  await page.evaluate(() => Object.assign(window.pad, { axes: [0, -1] }));
  await expectWorld(page, starfish, ({ turtle }) => turtle.y).toBeLessThan(550);
  await page.evaluate(() => Object.assign(window.pad, { connected: false }));
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(480, 400);
  await expectWorld(page, starfish, (_world, { move }) => move).toEqual({ x: 1, y: 0 });
});

it('steers the turtle by the stick on the screen, with a sign’s words clear of it', async () => {
  const page = await visit('#/starfish/reef', { device: PHONE });
  const stick = await page.locator('.touch-stick').boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  // A gentle push, so that the turtle is slow to pass the sign.
  await touch('touchStart', { x: stick.x + 0.65 * stick.width, y: stick.y + stick.height / 2 });
  const speech = await page.getByText('Sharks ahead').boundingBox();
  expect(speech.y + speech.height).toBeLessThan(stick.y);
  await expectWorld(page, starfish, ({ turtle }) => turtle.x, 'reef').toBeGreaterThan(310);
  await touch('touchEnd');
  await expectWorld(page, starfish, (_world, { move }) => move, 'reef').toEqual({ x: 0, y: 0 });
});

it('runs the mouse of Maze to a coin at one tap of a key', async () => {
  const page = await visit('#/maze/dusk');
  await inPhase(page, 'waiting');
  await page.locator('.field').click();
  await expectWorld(page, maze, ({ coins }) => coins.length).toBe(62);
  const { plan, mouse } = (await savedMatch(page, maze)).state.world;
  const way = EVERY_WAY.find((one) => isOpen(plan, roomOf(mouse), one));
  await page.keyboard.press({ left: 'a', right: 'd', up: 'w', down: 's' }[way]);
  await expectWorld(page, maze, ({ coins }) => coins.length).toBeLessThan(62);
});
