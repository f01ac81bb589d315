import { expect, it } from 'vitest';
import {
  button,
  clickTile,
  nextFrames,
  pausedBattle,
  tileOnPage,
  useShelf,
} from './browser.fixture.ts';

const visit = useShelf();

/** The mean colour of a tile's middle, as the screen shows it. */
async function colourOf(page, x, y) {
  const [left, top] = await tileOnPage(page, x, y);
  const png = await page.screenshot({ clip: { x: left - 8, y: top - 8, width: 16, height: 16 } });
  return page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const context = new OffscreenCanvas(16, 16).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, 16, 16);
      const mean = (channel) =>
        data.reduce((sum, value, at) => sum + (at % 4 === channel ? value : 0), 0) / 256;
      return { red: mean(0), green: mean(1), blue: mean(2) };
    },
    `data:image/png;base64,${png.toString('base64')}`,
  );
}

function nameOf({ red, green, blue }) {
  if (Math.max(red, green, blue) < 60) return 'dark';
  if (blue > red) return blue > green - 20 ? 'blue' : 'green';
  return red > green ? 'sand' : 'green';
}

const look = async (page, x, y) => nameOf(await colourOf(page, x, y));
const contextOf = (page) =>
  page.evaluate(() =>
    document.querySelector('.field canvas').getContext('2d') ? 'canvas' : 'webgl',
  );

async function battleWithFrost(address, options) {
  const page = await visit(`${address}#/towers/1`, options);
  await pausedBattle(page);
  await clickTile(page, 6, 8);
  await button(page, /^Frost/).click();
  await page.mouse.move(640, 30);
  return page;
}

const expectPicture = (page) =>
  expect
    .poll(async () => [
      await look(page, 7, 10),
      await look(page, 4, 10),
      await look(page, 24, 5),
      await look(page, 6, 8),
    ])
    .toEqual(['green', 'sand', 'blue', 'blue']);

it.each(['webgl', 'canvas'])('draws grass, road, water and a tower with %s', async (renderer) => {
  const page = await battleWithFrost(`?renderer=${renderer}`);
  expect(await contextOf(page)).toBe(renderer);
  await expectPicture(page);
});

it('uses the canvas where there is no WebGL', async () => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  };
  const page = await battleWithFrost('?renderer=webgl', { before });
  expect(await contextOf(page)).toBe('canvas');
  await expectPicture(page);
});

it('gets its picture back when a lost context is restored, and when it never is', async () => {
  const page = await battleWithFrost('?renderer=webgl');
  const lose = (restores) =>
    page.evaluate(async (restores) => {
      const canvas = document.querySelector('.field canvas');
      const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const heard = (type) =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      await Promise.all([heard('webglcontextlost'), control.loseContext()]);
      if (restores) await Promise.all([heard('webglcontextrestored'), control.restoreContext()]);
    }, restores);

  await lose(true);
  await nextFrames(page);
  await expectPicture(page);
  await lose(false);
  await expect.poll(() => contextOf(page)).toBe('canvas');
  await expectPicture(page);
});
