import { expect } from 'vitest';
import { countVoices, nextFrames } from './page.fixture.ts';

/** Every texture has a canvas behind it, or else a WebGL context. */
const KINDS = [
  'HTMLCanvasElement',
  'WebGL2RenderingContext',
  'WebGLBuffer',
  'WebGLTexture',
  'AudioContext',
  'GainNode',
];

/** Enters and leaves a game 30 times, with sound and some `keys`, and finds no more held than after three. */
export async function expectNothingPilesUp(visit, path, { keys = [], renderer } = {}) {
  const device = { viewport: { width: 320, height: 240 } };
  const page = await visit(renderer ? `?renderer=${renderer}#/` : '#/', {
    device,
    before: countVoices,
    hasSound: true,
  });
  await page.waitForFunction(() => document.querySelector('.shelf') !== null);
  await page.keyboard.press('x');
  const tools = await page.context().newCDPSession(page);

  async function countOf(kind) {
    const { result } = await tools.send('Runtime.evaluate', { expression: `${kind}.prototype` });
    const { objects } = await tools.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
    });
    await tools.send('Runtime.releaseObject', { objectId: objects.objectId });
    return Number(/\d+/.exec(objects.description));
  }

  // A locator's wait would hold on to the element that it found.
  async function go(hash, selector) {
    await page.evaluate((hash) => location.assign(hash), hash);
    await page.waitForFunction((one) => document.querySelector(one) !== null, selector, {
      polling: 20,
    });
  }

  async function heldAfter(times) {
    for (let time = 0; time < times; time++) {
      await go(`#/${path}`, '.bar, .counsel');
      for (const key of keys) await page.keyboard.press(key);
      await nextFrames(page);
      await go('#/', '.shelf');
    }
    await expect.poll(() => page.evaluate(() => window.sounding.size)).toBe(0);
    await expect.poll(() => page.workers().length).toBe(0);
    await tools.send('HeapProfiler.collectGarbage');
    const held = {};
    for (const kind of KINDS) held[kind] = await countOf(kind);
    return { ...held, listeners: (await tools.send('Memory.getDOMCounters')).jsEventListeners };
  }

  const few = await heldAfter(3);
  const many = await heldAfter(27);
  expect(await page.evaluate(() => window.voices)).toBeGreaterThan(0);
  // What is kept of each visit would show 27 times.
  expect(Object.keys(many).filter((kind) => many[kind] - few[kind] >= 10)).toEqual([]);
}
