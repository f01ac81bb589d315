// The script that a browser really fetches, from the shelf to a battle that can be played, gzipped.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../scripts/chromium.js';
import { inRepository, serve } from '../test/cli/cli.fixture.ts';
import { type Benchmark, compare, type Row } from './harness.ts';

const kilobytesIn = (code: Buffer | string) => gzipSync(code).length / 1000;
const kilobytesOf = (path: string) => kilobytesIn(readFileSync(inRepository(path)));

/** A battle fetches its ending ahead of time, long after it can be played. A slow run would count that. */
const DROP_LONG_TIMERS = `{
  const start = setTimeout;
  window.setTimeout = (act, ms, ...rest) => (ms >= 10000 ? 0 : start(act, ms, ...rest));
}`;

export const run: Benchmark = async () => {
  execSync('npm run build', {
    cwd: inRepository('.'),
    stdio: ['ignore', process.stderr, process.stderr],
  });
  const peer = kilobytesOf('bench/node_modules/phaser/dist/phaser.min.js');
  const [browser, shelf] = await Promise.all([launchChromium(), serve()]);
  const rows: Row[] = [];
  try {
    for (const renderer of ['webgl', 'canvas']) {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.addInitScript(DROP_LONG_TIMERS);
      const scripts = new Set<string>();
      page.on('request', (request) => {
        const { pathname } = new URL(request.url());
        if (pathname.endsWith('.js')) scripts.add(pathname);
      });
      await page.goto(`${shelf.url}?renderer=${renderer}`);
      await page.goto(`${shelf.url}?renderer=${renderer}#/towers/1`);
      await page.getByRole('button', { name: 'Call' }).click();
      await page.getByText('Wave 1/10').waitFor();
      const inline = await page
        .locator('script:not([src])')
        .evaluateAll((all) => all.map(({ textContent }) => textContent).join(''));
      await page.close();

      assert(scripts.size > 0, 'the page must have fetched its script');
      const ours = [...scripts].reduce(
        (sum, path) => sum + kilobytesOf(`dist/web${path}`),
        kilobytesIn(inline),
      );
      rows.push(
        compare(`Towers on ${renderer}`, { ours, peer, peerName: 'Phaser 4 alone', unit: 'kB' }),
      );
    }
  } finally {
    shelf.stop();
    await browser.close();
  }
  return rows;
};
