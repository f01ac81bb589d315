// A frame's script time with 10,000 moving sprites, in WebGL.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { launchChromium } from '../scripts/chromium.js';
import { inRepository } from '../test/cli/cli.fixture.ts';
import { type Benchmark, compare, median } from './harness.ts';
import { bundle, pageWith } from './in-page.ts';

const COUNT = 10_000;
const ROUNDS = 5;

/** WebGL in software takes up to seconds to draw a frame, so the slow ones get fewer. */
const SIDES = [
  { engine: 'gridwright', count: COUNT, frames: 20 },
  { engine: 'gridwright', count: 10 * COUNT, frames: 4 },
  { engine: 'images', count: COUNT, frames: 20 },
  { engine: 'blitter', count: COUNT, frames: 20 },
  { engine: 'excalibur', count: COUNT, frames: 3 },
];

export const run: Benchmark = async () => {
  const script = await bundle('sprites-in-page.ts');
  const phaser = readFileSync(inRepository('bench/node_modules/phaser/dist/phaser.min.js'), 'utf8');
  const excalibur = await bundle('node_modules/excalibur/build/esm/excalibur.min.js', 'ex');
  const libraries = { gridwright: [], images: [phaser], blitter: [phaser], excalibur: [excalibur] };
  const browser = await launchChromium();
  try {
    const timers = [];
    for (const { engine, count, frames } of SIDES) {
      const page = await pageWith(browser, 'webgl', [...libraries[engine], script]);
      const side = await page.evaluateHandle(
        (given) => window.bench.open(...given),
        [engine, count],
      );
      const time = (some: number) => side.evaluate((own, so) => own.time(so), some);
      await time(3 * frames);
      const { shown, hasStrays } = await side.evaluate((own) => own.look());
      assert(shown > 0.99 && !hasStrays, `${engine} shows ${shown} of its sprites in their places`);
      timers.push(() => time(frames));
    }

    const times = SIDES.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, timer] of timers.entries()) times[at].push(await timer());
    }
    const [ours, tenfold, images, blitter, actors] = times.map(median);
    return [
      compare('10,000 sprites', { ours, peer: images, peerName: "Phaser's images" }),
      compare('10,000 sprites', { ours, peer: blitter, peerName: "Phaser's Blitter" }),
      compare('10,000 sprites', { ours, peer: actors, peerName: "Excalibur's actors" }),
      compare('100,000 sprites', {
        ours: tenfold,
        peer: 10 * ours,
        peerName: 'ten frames of 10,000',
      }),
    ];
  } finally {
    await browser.close();
  }
};
