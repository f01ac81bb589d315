// Renders the pictures of the packs' tilesets from each game's own ground and scenery, so that Tiled
// shows what the game shows. Run it with `npm run source -- scripts/tileset.ts`.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LOOKS, type Look } from '../src/games/tactics/pack/looks.ts';
import { TILE } from '../src/games/towers/rules/level.ts';
import { ROOT, withSourcePage } from './with-source-page.ts';

const TOWERS = join(ROOT, 'packs/towers');
const TACTICS = join(ROOT, 'packs/tactics');
const LAND_MODULE = '/src/games/towers/view/land/index.ts';
const FIELD_MODULE = '/src/games/tactics/view/field/index.ts';
const TILE_PIXELS = 64;
/** In the order of the Towers tileset. That of Tactics has the order of its looks. */
const SWATCHES = [
  { ground: TILE.grass },
  { ground: TILE.road },
  { ground: TILE.grass, picture: 'tree' },
  { ground: TILE.grass, picture: 'pine' },
  { ground: TILE.grass, picture: 'rock' },
  { ground: TILE.water },
];

interface TowersSheet {
  landModule: string;
  size: number;
  swatches: { ground: string; svg?: string }[];
}

/** Runs in the page, so it sees nothing else of this file. Returns a PNG in base 64. */
async function drawTowersSheet({ landModule, size, swatches }: TowersSheet): Promise<string> {
  const { Land, paintGround }: typeof import('../src/games/towers/view/land/index.ts') =
    await import(landModule);
  const canvas = document.createElement('canvas');
  canvas.width = size * swatches.length;
  canvas.height = size;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no 2D canvas.');
  for (const [index, { ground, svg }] of swatches.entries()) {
    // The middle of a field of one ground shows no edge.
    const land = new Land({ rows: Array(9).fill(ground.repeat(9)), lairs: [] }, 'road');
    context.setTransform(size, 0, 0, size, (index - 4) * size, -4 * size);
    paintGround(context, land, { x: 4, y: 4, width: 1, height: 1 });
    if (!svg) continue;
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const scale = 0.98 / Math.max(image.width, image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    context.drawImage(image, 4.5 - width / 2, 4.5 - height / 2, width, height);
  }
  return canvas.toDataURL().split(',')[1];
}

interface TacticsSheet {
  fieldModule: string;
  size: number;
  looks: readonly Look[];
}

/** Runs in the page too. */
async function drawTacticsSheet({ fieldModule, size, looks }: TacticsSheet): Promise<string> {
  const { Field }: typeof import('../src/games/tactics/view/field/index.ts') = await import(
    fieldModule
  );
  const unitsATile = 80;
  const middle = { x: 4, y: 4, width: 1, height: 1 };
  // These look like themselves only beside something else.
  const runsAcross: readonly Look[] = ['bridge', 'ford', 'fence', 'wall', 'cracked-wall'];
  const canvas = document.createElement('canvas');
  canvas.width = size * looks.length;
  canvas.height = size;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser has no 2D canvas.');
  for (const [index, look] of looks.entries()) {
    const beside = look === 'bridge' || look === 'ford' ? 'water' : 'grass';
    const field = new Field(9, 9, (_, y) => (y !== 4 && runsAcross.includes(look) ? beside : look));
    context.save();
    context.setTransform(size, 0, 0, size, (index - 4) * size, -4 * size);
    context.beginPath();
    context.rect(4, 4, 1, 1);
    context.clip();
    field.paint(context, middle);
    for (const { picture, x, y, scale } of field.scenery(middle).sort((a, b) => a.y - b.y)) {
      const svg = await (await fetch(`/packs/tactics/art/${picture}.svg`)).text();
      const { viewBox } = new DOMParser()
        .parseFromString(svg, 'image/svg+xml')
        .getElementsByTagName('svg')[0];
      const box = viewBox.baseVal;
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      // What stands taller than its tile is shrunk to fit.
      const unit = Math.min(scale / unitsATile, (y - middle.y) / -box.y);
      context.drawImage(
        image,
        x + box.x * unit,
        y + box.y * unit,
        box.width * unit,
        box.height * unit,
      );
    }
    context.restore();
  }
  return canvas.toDataURL().split(',')[1];
}

const swatches = await Promise.all(
  SWATCHES.map(async ({ ground, picture }) => ({
    ground,
    svg: picture && (await readFile(join(TOWERS, `art/${picture}.svg`), 'utf8')),
  })),
);
await withSourcePage(async (page) => {
  const towers = await page.evaluate(drawTowersSheet, {
    landModule: LAND_MODULE,
    size: TILE_PIXELS,
    swatches,
  });
  await writeFile(join(TOWERS, 'maps/terrain.png'), towers, 'base64');
  const tactics = await page.evaluate(drawTacticsSheet, {
    fieldModule: FIELD_MODULE,
    size: TILE_PIXELS,
    looks: LOOKS,
  });
  await writeFile(join(TACTICS, 'maps/terrain.png'), tactics, 'base64');
});
