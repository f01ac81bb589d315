// A frame's script time over a huge Tiled map and a small one, with a moving camera, as `scene.map` draws them.
import { launchChromium } from '../scripts/chromium.js';
import { type Benchmark, compare, type Row } from './harness.ts';
import { bundle, pageWith } from './in-page.ts';

const SIDES = [1000, 50];
const ALLOWANCE = 1.5;
const ROUNDS = 5;

export const run: Benchmark = async () => {
  const script = await bundle('tiles-in-page.ts');
  const browser = await launchChromium();
  const rows: Row[] = [];
  try {
    for (const renderer of ['webgl', 'canvas']) {
      const page = await pageWith(browser, renderer, [script]);
      const laps = await page.evaluateHandle((sides) => window.bench.lapsOf(sides), SIDES);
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
