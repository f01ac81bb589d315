import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { game as cards } from '../../examples/cards/rules.ts';
import { game as homework } from '../../examples/homework/rules.ts';
import { game as jigsaw } from '../../examples/jigsaw/rules.ts';
import { expectWorld, inPhase, savedMatch } from './arcade.fixture.ts';
import { accessCheckOf, button, nextFrames, PHONE, record, useShelf } from './browser.fixture.ts';

const visit = useShelf();
const SMALL = { viewport: { width: 640, height: 360 } };
/** The pixels by which the cursor is wider than its spot, on each side. */
const RING = 4;
const MAGENTA = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><path d="M0 0h30v20H0Z" fill="#f0f"/></svg>`;

async function begun(address, device) {
  const page = await visit(address, { device, reducedMotion: 'reduce' });
  await inPhase(page, 'waiting');
  await page.keyboard.press('Space');
  await inPhase(page, 'playing');
  await nextFrames(page);
  await nextFrames(page);
  return page;
}

const newsOf = (page) => page.locator('.drag-news').textContent();

/** Presses a key, and gives what is announced and where the cursor is then. */
async function press(page, key) {
  await page.keyboard.press(key);
  await nextFrames(page);
  const { x, y, width, height } = await page.locator('.drag-mark').boundingBox();
  const at = [x + width / 2, y + height / 2];
  return { news: await newsOf(page), at, width: width - 2 * RING, height: height - 2 * RING };
}

it('sorts cards by finger on a phone, and says why one is refused', async () => {
  const page = await begun('#/cards/stroll', { ...PHONE, deviceScaleFactor: 1 });
  const first = await press(page, 'ArrowRight');
  expect(Math.min(first.width, first.height)).toBeGreaterThanOrEqual(44);
  const piles = [await press(page, 'Space'), await press(page, 'ArrowRight')];
  await page.keyboard.press('Escape');
  await expect.poll(() => newsOf(page)).toBe(`Put back: ${first.news}`);

  const [wrong, needed] = first.news.includes('spades') ? [1, 'hearts'] : [0, 'spades'];
  await page.touchscreen.tap(...first.at);
  await page.touchscreen.tap(...piles[wrong].at);
  expect(await page.locator('.drag-refusal').textContent()).toBe(
    `This pile needs the ace of ${needed}`,
  );
  await expectWorld(page, cards, ({ misses }) => misses).toBe(1);

  // The cards lie in eight rows of seven, with three in the last.
  const { deal } = (await savedMatch(page, cards)).state.world;
  const place = deal.indexOf(0);
  const [row, column] = [Math.floor(place / 7), (place % 7) + (place < 49 ? 0 : 2)];
  const touch = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  await send('touchStart', [33 + 49 * column, 99 + 58.5 * row]);
  await send('touchMove', piles[0].at);
  await send('touchEnd');
  await expectWorld(page, cards, (world) => world.piles[0]).toBe(1);
});

it('lays a piece by mouse and one by keys, and logs only the drops', async () => {
  const page = await begun('#/jigsaw/3', SMALL);
  await expectWorld(page, jigsaw, ({ tray }) => tray.length).toBe(9);
  const { tray } = (await savedMatch(page, jigsaw)).state.world;
  async function carryTo(place) {
    let gap = await press(page, 'Space');
    for (let row = 0; row < Math.floor(place / 3); row++) gap = await press(page, 'ArrowDown');
    for (let column = 0; column < place % 3; column++) gap = await press(page, 'ArrowRight');
    return gap;
  }
  const first = await press(page, 'ArrowUp');
  expect(first.news).toMatch(/^piece 1: top (straight|knob|hole)/);
  const gap = await carryTo(tray[0]);
  await page.keyboard.press('Enter');
  await expectWorld(page, jigsaw, ({ laid }) => laid).toEqual([tray[0]]);

  const second = await press(page, 'ArrowRight');
  const piece = tray[/\d/.exec(second.news)[0] - 1];
  await page.mouse.move(...second.at);
  await page.mouse.down();
  await page.mouse.move(
    gap.at[0] + ((piece % 3) - (tray[0] % 3)) * gap.width,
    gap.at[1] + (Math.floor(piece / 3) - Math.floor(tray[0] / 3)) * gap.width,
    { steps: 8 },
  );
  await page.mouse.up();
  await expectWorld(page, jigsaw, ({ laid }) => laid).toEqual([tray[0], piece]);
  expect((await savedMatch(page, jigsaw)).history().log).toHaveLength(2);
});

it("keeps the player's own picture over a reload, and names a file that is none", async () => {
  const page = await visit('#/jigsaw', { device: SMALL, reducedMotion: 'reduce' });
  async function choose(name, mimeType, text) {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Your own picture').click();
    await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(text) });
  }
  await choose('notes.png', 'image/png', 'Buy milk.');
  await (await accessCheckOf(page))(
    'refusal',
    page.getByRole('alert').filter({ hasText: '“notes.png” is not a picture' }),
  );
  await page.keyboard.press('Escape');
  await choose('mine.svg', 'image/svg+xml', MAGENTA);
  await expect.poll(() => record(page, ['jigsaw', 'picture'])).toBeTruthy();
  await button(page, '3 × 3').click();
  await page.reload();
  await inPhase(page, 'waiting');
  const clip = { x: 155, y: 205, width: 1, height: 1 };
  const pixel = async () =>
    [...decode(await page.screenshot({ clip })).data.slice(0, 3)].map((part) =>
      Math.round(part / 32),
    );
  await expect.poll(pixel).toEqual([8, 0, 8]);
});

it('tells the story by keys and mouse, and goes on after a reload', async () => {
  const page = await visit('#/homework/1', { device: SMALL, reducedMotion: 'reduce' });
  const said = (text) =>
    page.getByRole('status').filter({ hasText: text }).waitFor({ state: 'attached' });
  await said('Monday');
  await page.keyboard.press('Enter');
  await said('Wren: Shoes');
  for (const option of ['Try another room', 'Go to the kitchen']) {
    if (option.startsWith('Try')) await button(page, 'Skip').click();
    await button(page, option).click();
  }
  await expectWorld(page, homework, ({ place }) => place, '1').toBe('kitchen');
  await page.reload();
  await said('Dad: Morning');
  expect(await page.locator('.actor').count()).toBe(2);
  await (await accessCheckOf(page))('story', page.locator('.story-scene'));
  await page.keyboard.press('Escape');
  await button(page, 'Five seconds back').waitFor();
});
