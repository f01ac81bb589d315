// The script that a browser really fetches, from the shelf to a battle that can be played, gzipped.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../scripts/chromium.js';
import { inRepository, serve } from '../test/cli/cli.fixture.ts';
import { type Benchmark, compare, type Row } from './harness.ts';

const kilobytesOf = (path: string) => gzipSync(readFileSync(inRepository(path))).length / 1000;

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
      const page = await browser.newPage();
      const scripts = new Set<string>();
      page.on('request', (request) => {
        const { pathname } = new URL(request.url());
        if (pathname.endsWith('.js')) scripts.add(pathname);
      });
      await page.goto(`${shelf.url}?renderer=${renderer}`);
      await page.goto(`${shelf.url}?renderer=${renderer}#/towers/1`);
      await page.getByRole('button', { name: 'Call' }).click();
      await page.getByText('Wave 1/10').waitFor();
      await page.close();

      assert(scripts.size > 0, 'the page must have fetched its script');
      const ours = [...scripts].reduce((sum, path) => sum + kilobytesOf(`dist/web${path}`), 0);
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
