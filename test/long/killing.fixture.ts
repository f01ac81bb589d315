import { chromium } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { folderOf, serve } from '../cli/cli.fixture.ts';

/** One profile for a file's tests. `start` opens the shelf in a new browser, which `kill` ends. */
export function useMortalBrowser() {
  let shelf;
  let profile;
  let running;
  beforeAll(async () => {
    [shelf, profile] = [await serve(), folderOf({})];
  });
  afterAll(async () => {
    await running?.close();
    shelf?.stop();
    profile?.remove();
  });

  return async function start(before) {
    await running?.close();
    const context = await chromium.launchPersistentContext(profile.path, {
      ...launchOptions(),
      viewport: { width: 800, height: 480 },
      locale: 'en-GB',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    running = context;
    context.setDefaultTimeout(120_000);
    if (before) await context.addInitScript(before);
    const [page] = context.pages();
    await page.goto(shelf.url);
    await page.locator('.shelf-page').waitFor();
    const session = await context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');

    /** Gives the time of death. No process gets to write a last word. */
    async function kill() {
      const closed = context.waitForEvent('close');
      const now = performance.now();
      for (const { id } of processInfo) {
        try {
          process.kill(id, 'SIGKILL');
        } catch (error) {
          if (error.code !== 'ESRCH') throw error;
        }
      }
      await closed;
      running = undefined;
      return now;
    }
    return { page, kill, go: (hash) => page.goto(shelf.url + hash) };
  };
}
