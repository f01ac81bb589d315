import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { smallPack, smallTacticsPack } from '../cli/cli.fixture.ts';
import {
  button,
  clickTile,
  expectGold,
  nextFrames,
  pausedBattle,
  record,
  savedReplay,
  servePack,
  useShelf,
  viewOf,
} from './browser.fixture.ts';

const visit = useShelf();

async function buildArcher(page, x = 6, y = 8) {
  await clickTile(page, x, y);
  await button(page, /^Archer/).click();
}

it('pauses and saves when the tab is hidden', async () => {
  const page = await visit('#/towers/1');
  await button(page, 'Call').click();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect((await record(page, ['towers', 'under-way', '1', 'road'])).save.replay.log).toHaveLength(
    1,
  );
  await button(page, 'Resume').waitFor();
});

it('lets go of a held key when the window loses focus', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  const { zoom } = await viewOf(page);
  await page.evaluate(() => {
    window.dispatchEvent(new KeyboardEvent('keydown', { code: 'Equal' }));
    window.dispatchEvent(new Event('blur'));
  });
  expect((await viewOf(page)).zoom).toBe(zoom);
  await page.keyboard.down('=');
  await expect.poll(async () => (await viewOf(page)).zoom).toBeGreaterThan(zoom);
});

it('takes a click for the right tile after the window is resized', async () => {
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await page.setViewportSize({ width: 1000, height: 1100 });
  await buildArcher(page, 18, 9);
  expect((await savedReplay(page, 1)).log[0][2].at).toEqual([18, 9]);
  expect(await page.locator('.field canvas').boundingBox()).toEqual({
    x: 0,
    y: 0,
    width: 1000,
    height: 1100,
  });
});

it('plays on when storage is blocked and there is no sound', async () => {
  const before = () => {
    const refuse = () => {
      throw new DOMException('no', 'SecurityError');
    };
    Object.defineProperty(window, 'indexedDB', { get: refuse });
    window.AudioContext = class {
      constructor() {
        refuse();
      }
    };
  };
  const page = await visit('#/towers/1', { before });
  await page.getByText('does not let the game save').waitFor();
  await pausedBattle(page);
  await buildArcher(page);
  await expectGold(page, 110);
});

it('is silent until the first gesture, and then plays its march', async () => {
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.voices = 0;
    AudioBufferSourceNode.prototype.start = function (...values) {
      window.voices++;
      start.apply(this, values);
    };
  };
  const page = await visit('#/towers/1', { before });
  await button(page, 'Pause').waitFor();
  expect(await page.evaluate(() => window.voices)).toBe(0);
  await page.keyboard.press('p');
  await expect.poll(() => page.evaluate(() => window.voices)).toBeGreaterThan(10);
});

it('keeps a damaged save untouched, says so, and plays on', async () => {
  const key = ['towers', 'under-way', '1', 'road'];
  const page = await visit('#/towers/1');
  await pausedBattle(page);
  await buildArcher(page);
  await savedReplay(page, 1);
  await page.goto(page.url().replace(/#.*/, '#/'));
  await button(page, 'Continue').waitFor();
  const damaged = await record(page, key);
  damaged.save.snapshot = damaged.save.snapshot.slice(0, -9);
  await record(page, key, damaged);

  await button(page, 'Continue').click();
  await page.getByText('A save is damaged').waitFor();
  await pausedBattle(page);
  await buildArcher(page);
  await buildArcher(page, 6, 10);
  await expectGold(page, 70);
  await page.reload();
  await button(page, 'Continue').waitFor();
  await expectGold(page, 70);
  expect(await record(page, key)).toEqual(damaged);
});

it('lists the problems of a pack as text, and has the battle still when it is mended', async () => {
  const { url, pack } = await servePack();
  const page = await visit('#/towers/1', { url });
  await pausedBattle(page);
  await buildArcher(page, 3, 0);
  await expectGold(page, 160);

  pack.write('waves.txt', 'level 1\n gold 200\n lives 5\n <b>wave</b> orc 1 1\n wave ork 1 1');
  await page.reload();
  await page.getByRole('listitem').first().waitFor();
  expect(await page.getByRole('listitem').allTextContents()).toEqual([
    expect.stringContaining('waves.txt:4: "<b>wave</b>" is not a property'),
    expect.stringMatching(/^waves.txt:5: .*Did you mean "orc"\?/),
  ]);

  pack.write('art/orc.svg', '<svg xmlns="http://www.w3.org/2000/svg">\n<g>\n</svg>');
  pack.write('waves.txt', 'level 1\n gold 999\n lives 5\n wave orc 1 1');
  await page.getByText('art/orc.svg:3:').waitFor();

  pack.write(
    'art/orc.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 18 18"><circle r="9"/></svg>',
  );
  // The archer is bought again, from the new purse.
  await button(page, 'Continue').waitFor();
  await expectGold(page, 959);
});

it('stops a tab whose battle has gone on in another, and loses nothing of that', async () => {
  const first = await visit('#/towers/1');
  await pausedBattle(first);
  await buildArcher(first);
  await savedReplay(first, 1);

  const second = await first.context().newPage();
  await second.goto(`${first.url()}/road/continue`);
  await button(second, 'Resume').waitFor();
  await buildArcher(second, 6, 10);
  await button(first, 'Go on here').click();
  await expectGold(first, 70);
});

it('says so when an address names no game or level', async () => {
  const page = await visit('#/chess%');
  await page.getByText('There is no game named “chess%”').waitFor();
  await page.goto(page.url().replace(/#.*/, '#/towers/99'));
  await page.getByText('There is no level named “99”').waitFor();
});

it('is played in a frame from another origin, without scrolling the page round it', async () => {
  const { url } = await servePack();
  const outer = createServer((_request, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(
      `<body style="height: 3000px"><iframe src="${url}#/towers/1" width="1100" height="650"></iframe>`,
    );
  }).listen(0, '127.0.0.1');
  await once(outer, 'listening');
  onTestFinished(() => void outer.close());

  const page = await visit('', { url: `http://127.0.0.1:${outer.address().port}/` });
  const game = page.frameLocator('iframe');
  await button(game, 'Pause').click();
  for (const key of ['Space', 'ArrowUp', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await game.getByRole('dialog', { name: 'Build' }).waitFor();
  await page.keyboard.press('1');
  await expectGold(game, 160);
  await nextFrames(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.reload();
  await button(game, 'Continue').waitFor();
  await expectGold(game, 160);
});

it.each([
  ['towers', smallPack],
  ['tactics', smallTacticsPack],
])(
  'piles nothing up when %s is entered and left 30 times',
  { timeout: 600_000 },
  async (game, filesOf) => {
    const { url } = await servePack({}, filesOf);
    const page = await visit('#/', { url, device: { viewport: { width: 480, height: 320 } } });
    const tools = await page.context().newCDPSession(page);
    async function enterAndLeave(times) {
      for (let time = 0; time < times; time++) {
        await page.goto(`${url}#/${game}/1`);
        await page.waitForFunction(() => document.querySelector('.bar') !== null);
        await page.goto(`${url}#/`);
        await page.waitForFunction(() => document.querySelector('.shelf') !== null);
      }
      await tools.send('HeapProfiler.collectGarbage');
      await tools.send('HeapProfiler.collectGarbage');
      const { result } = await tools.send('Runtime.evaluate', {
        expression: 'HTMLCanvasElement.prototype',
      });
      const { objects } = await tools.send('Runtime.queryObjects', {
        prototypeObjectId: result.objectId,
      });
      await tools.send('Runtime.releaseObject', { objectId: objects.objectId });
      const { jsEventListeners } = await tools.send('Memory.getDOMCounters');
      // Every texture has a canvas behind it.
      return { canvases: Number(/\d+/.exec(objects.description)), jsEventListeners };
    }
    const few = await enterAndLeave(3);
    const many = await enterAndLeave(27);
    expect(many.jsEventListeners - few.jsEventListeners).toBeLessThan(10);
    expect(many.canvases - few.canvases).toBeLessThan(27);
  },
);
