// A frame's script time over a huge Tiled map and a small one, with a moving camera, as `scene.map` draws them.
import { build } from 'vite';
import { launchChromium } from '../scripts/chromium.js';
import { inRepository } from '../test/cli/cli.fixture.ts';
import { type Benchmark, compare, type Row } from './harness.ts';

const SIDES = [1000, 50];
const ALLOWANCE = 1.5;
const ROUNDS = 5;

export const run: Benchmark = async () => {
  const lib = { entry: inRepository('bench/tiles-in-page.ts'), name: 'tiles', formats: ['iife'] };
  const [{ output }] = await build({
    ...{ configFile: false, logLevel: 'error', resolve: { conditions: ['gridwright-source'] } },
    build: { write: false, lib },
  });
  const browser = await launchChromium();
  const rows: Row[] = [];
  try {
    for (const renderer of ['webgl', 'canvas']) {
      const page = await browser.newPage({ viewport: { width: 800, height: 480 } });
      await page.goto(`about:blank?renderer=${renderer}`);
      await page.setContent('<body style="margin: 0; height: 100vh; overflow: hidden"></body>');
      await page.addScriptTag({ content: output[0].code });
      const laps = await page.evaluateHandle((sides) => window.tiles.lapsOf(sides), SIDES);
      const times = SIDES.map((): number[] => []);
      // The maps take turns, and the first round only warms up.
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [at, own] of times.entries())
          own.push(await laps.evaluate((all, index) => all[index](), at));
      }
      await page.close();
      const [ours, small] = times.map((own) => own.slice(1).sort((a, b) => a - b)[ROUNDS >> 1]);
      const peerName = `${ALLOWANCE} × a map of 50 × 50`;
      rows.push(
        compare(`1,000 × 1,000 tiles on ${renderer}`, { ours, peer: ALLOWANCE * small, peerName }),
      );
    }
  } finally {
    await browser.close();
  }
  return rows;
};
