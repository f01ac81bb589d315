import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { folderOf, serve, smallPack } from '../cli/cli.fixture.ts';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Starts a browser and the shelf for a file's tests. `visit` opens an address in a fresh profile. */
export function useShelf() {
  let browser;
  let shelf;
  beforeAll(async () => {
    [browser, shelf] = await Promise.all([launchChromium(), serve()]);
  });
  afterAll(async () => {
    shelf?.stop();
    await browser?.close();
  });

  return async function visit(
    address,
    { device = DESKTOP, url = shelf.url, before, ...options } = {},
  ) {
    const context = await browser.newContext({ locale: 'en-GB', ...device, ...options });
    context.setDefaultTimeout(60_000);
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url + address);
    return page;
  };
}

/** Serves a designer's pack for one test. */
export async function servePack(changes) {
  const pack = folderOf(smallPack(changes));
  const { url, stop } = await serve(pack.path);
  onTestFinished(() => {
    stop();
    pack.remove();
  });
  return { url, pack };
}

export const button = (page, name) => page.getByRole('button', { name });

export const nextFrames = (page) =>
  page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );

/** Waits for a battle, and stops its clock so that nothing depends on the frame rate. */
export async function pausedBattle(page) {
  await button(page, 'Pause').waitFor();
  await page.keyboard.press('p');
  await button(page, 'Resume').waitFor();
}

export async function viewOf(page) {
  await nextFrames(page);
  const [x, y, zoom] = (await page.getAttribute('.field', 'data-view')).split(' ').map(Number);
  return { x, y, zoom };
}

/** Where a tile's centre is on the page. */
export async function tileOnPage(page, x, y) {
  const view = await viewOf(page);
  return [(x + 0.5 - view.x) * view.zoom, (y + 0.5 - view.y) * view.zoom];
}

export const clickTile = async (page, x, y) => page.mouse.click(...(await tileOnPage(page, x, y)));
export const tapTile = async (page, x, y) =>
  page.touchscreen.tap(...(await tileOnPage(page, x, y)));

export const expectGold = (page, gold) =>
  expect.poll(() => page.locator('.bar .gold .amount').textContent()).toBe(String(gold));

/** Reads a record of the page's database, or writes it. */
export function record(page, key, ...value) {
  return page.evaluate(
    ([address, value]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('gridwright');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('records', 'readwrite');
          const records = transaction.objectStore('records');
          const request = value.length > 0 ? records.put(value[0], address) : records.get(address);
          transaction.oncomplete = () => resolve(request.result);
          opening.result.close();
        };
      }),
    [JSON.stringify([...key, 0]), value],
  );
}

/** The saved replay of level 1 of the shipped pack, once it has this many commands. */
export async function savedReplay(page, commands, mode = 'road') {
  const read = async () => (await record(page, ['towers', 'under-way', '1', mode]))?.save.replay;
  await expect.poll(async () => (await read())?.log.length).toBe(commands);
  return read();
}
