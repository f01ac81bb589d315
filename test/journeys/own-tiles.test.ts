import { expect, it } from 'vitest';
import {
  button,
  clickTile,
  expectGold,
  pausedBattle,
  servePack,
  tileOnPage,
  useShelf,
} from '../browser/browser.fixture.ts';
import { mapOf, objects, pictureOf, tiles } from '../browser/maps.fixture.ts';
import { playersTurn, serveTactics } from '../browser/tactics.fixture.ts';

const visit = useShelf({ hasSound: true });

const PALETTE = 'RGBYCM';
const [RED, GREEN, BLUE, YELLOW, CYAN, MAGENTA] = ['f00', '0f0', '00f', 'ff0', '0ff', 'f0f'];

const layer = (name, drawing) =>
  tiles(
    [...drawing.replaceAll('/', '')].map((letter) => PALETTE.indexOf(letter) + 1),
    { name },
  );

/** A map of 8 × 3 plain tiles, with a class for each letter of the palette. */
function filesOf(name, classes, layers, terrain) {
  const tileset = { firstgid: 1, tilewidth: 8, tileheight: 8, image: 'art/set.svg' };
  const sets = [{ ...tileset, tiles: classes.map((type, id) => ({ id, type })) }];
  return {
    [name]: JSON.stringify(mapOf(8, 3, sets, layers)),
    'art/set.svg': pictureOf(PALETTE, 8),
    'look.txt': 'look mine\nground tiles\nsmoothing no',
    'terrain.txt': terrain,
  };
}

/** The colours in a part of the page, with one hex digit a channel. */
async function coloursIn(page, clip) {
  const shot = await page.screenshot({ clip });
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      context.getImageData(0, 0, image.width, image.height).data.buffer,
    );
    const digits = (pixel) => [4, 12, 20].map((bit) => ((pixel >> bit) & 15).toString(16)).join('');
    return [...new Set(Array.from(pixels, digits))];
  }, shot.toString('base64'));
}

/** The colours of a small square within each tile, `up` of a tile above its centre. */
async function coloursOn(page, cells, up = 0.3) {
  const found = [];
  for (const [column, row] of cells) {
    const [x, y] = await tileOnPage(page, column, row - up);
    found.push(...(await coloursIn(page, { x: x - 3, y: y - 3, width: 6, height: 6 })));
  }
  return found;
}

const expectShown = (page, locator, colours) =>
  expect
    .poll(async () => coloursIn(page, await locator.boundingBox()))
    .toEqual(expect.arrayContaining(colours));

it('draws Towers from its tiles alone: in both modes, the minimap and the choice of levels', async () => {
  const things = [
    { type: 'lair', x: 4, y: 12 },
    { type: 'castle', x: 56, y: 8, width: 8, height: 8 },
  ];
  const layers = [
    layer('ground', 'GGRBGGGG/YYYYYYYY/GGGGGGGG'),
    objects(things, { name: 'things' }),
    layer('above', '......../......../.....M..'),
  ];
  const classes = ['lava', '', 'tree', 'road'];
  const { url } = await servePack({
    ...filesOf('own.tmj', classes, layers, 'terrain lava\nacts-like water'),
    'waves.txt': 'level 1\nmap own\ngold 200\nlives 5\nwave orc 1 1',
  });
  const page = await visit('#/towers/1/road', { url });
  await pausedBattle(page);
  const cells = [
    [2, 0],
    [3, 0],
    [4, 1],
    [7, 1],
    [0, 1],
    [7, 0],
  ];
  await expect
    .poll(() => coloursOn(page, cells))
    .toEqual([RED, BLUE, YELLOW, YELLOW, YELLOW, GREEN]);
  await expectShown(page, page.locator('.minimap canvas'), [RED, GREEN, BLUE, YELLOW, MAGENTA]);

  await clickTile(page, 5, 2);
  await button(page, /^Archer/).click();
  await expectGold(page, 160);
  // The dust settles only when time runs.
  await button(page, 'Resume').click();
  await expect.poll(() => coloursOn(page, [[5, 2]], 0)).toEqual([MAGENTA]);

  const open = await visit('#/towers/1/open', { url });
  await pausedBattle(open);
  await expect
    .poll(() =>
      coloursOn(open, [
        [2, 0],
        [4, 1],
      ]),
    )
    .toEqual([RED, GREEN]);

  const title = await visit('#/towers', { url });
  await button(title, /^(Levels|Play)/)
    .first()
    .click();
  await expectShown(title, title.locator('.level-choice canvas'), [RED, BLUE, YELLOW]);
});

it('draws Tactics from its tiles, with a roof over a unit and a wall that breaks', async () => {
  const layers = [
    layer('floor', 'GGGGGGGG/GGRGGGGG/GGGGGGGG'),
    layer('above', '......../......../......M.'),
  ];
  const terrain = 'terrain gate\nhealth 1\nbreaks-into ash\nterrain ash';
  const { url } = await serveTactics({
    ...filesOf('own.tmj', ['gate', 'grass', '', '', 'ash'], layers, terrain),
    'battles.txt': 'battle 1\nmap own\nplace player knight 1 1\nplace enemy archer 6 2 hold',
  });
  const page = await visit('#/tactics/1', { url });
  await playersTurn(page);
  await expect
    .poll(() =>
      coloursOn(
        page,
        [
          [2, 1],
          [4, 0],
          [6, 2],
        ],
        0,
      ),
    )
    .toEqual([RED, GREEN, MAGENTA]);

  await clickTile(page, 1, 1);
  await clickTile(page, 2, 1);
  await button(page, /^Attack Gate/).click();
  await playersTurn(page);
  await page.mouse.move(640, 150);
  await expect.poll(() => coloursOn(page, [[2, 1]], 0)).toEqual([CYAN]);
});
