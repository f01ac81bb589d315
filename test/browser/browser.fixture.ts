import { once } from 'node:events';
import { createServer } from 'node:http';
import axe from 'axe-core';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { folderOf, gridwright, serve, smallPack } from '../cli/cli.fixture.ts';
import { record } from './page.fixture.ts';
import { thriftyScreen } from './screen.fixture.ts';

export * from './page.fixture.ts';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Starts a browser and the shelf for a file's tests. `visit` opens an address in a fresh profile. */
export function useShelf(usual = {}) {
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
    { device = DESKTOP, url = shelf.url, before, hasSound = usual.hasSound, ...options } = {},
  ) {
    const context = await browser.newContext({
      locale: 'en-GB',
      serviceWorkers: 'block',
      ...device,
      ...options,
    });
    context.setDefaultTimeout(60_000);
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await context.addInitScript(thriftyScreen);
    // Synthesis is dear, so only the tests of sound and the journeys have an audio device.
    if (!hasSound) await context.addInitScript('delete window.AudioContext');
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url + address);
    return page;
  };
}

/** Serves a designer's pack for one test. */
export async function servePack(changes, filesOf = smallPack) {
  const pack = folderOf(filesOf(changes));
  const { url, stop } = await serve(pack.path);
  onTestFinished(() => {
    stop();
    pack.remove();
  });
  return { url, pack };
}

/** Serves a pack as its players get it, which is without the designer's liberties. */
export async function servePublished(changes) {
  const [pack, site] = [folderOf(smallPack(changes)), folderOf({})];
  expect(gridwright('build', pack.path, '--out', site.path).status).toBe(0);
  const server = createServer(sirv(site.path)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    pack.remove();
    site.remove();
  });
  return { url: `http://127.0.0.1:${server.address().port}/` };
}

export const expectGold = (page, gold) =>
  expect.poll(() => page.locator('.bar .gold .amount').textContent()).toBe(String(gold));

/** The saved replay of level 1 of the shipped pack, once it has this many commands. */
export async function savedReplay(page, commands, mode = 'road') {
  const read = async () => (await record(page, ['towers', 'under-way', '1', mode]))?.save.replay;
  await expect.poll(async () => (await read())?.log.length).toBe(commands);
  return read();
}

/** Gives a check that waits for a menu, and finds no serious fault of access in it. */
export async function accessCheckOf(page) {
  await page.evaluate(axe.source);
  return async function check(menu, shown) {
    await shown.waitFor();
    const violations = await page.evaluate(async () => {
      const ending = document
        .getAnimations()
        .filter(
          (each) => each.timeline === document.timeline && each.effect.getTiming().iterations === 1,
        );
      await Promise.allSettled(ending.map((each) => each.finished));
      return (await window.axe.run({ resultTypes: ['violations'] })).violations;
    });
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect([
      menu,
      ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    ]).toEqual([menu]);
  };
}
