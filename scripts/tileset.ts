// Renders the picture of the Towers tileset from the game's own ground and scenery, so that Tiled
// shows what the game shows. Run it with `npm run source -- scripts/tileset.ts`.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { TILE } from '../src/games/towers/rules/level.ts';
import { launchChromium } from './chromium.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PACK = join(ROOT, 'packs/towers');
const LAND_MODULE = '/src/games/towers/view/land/index.ts';
/** The size and order of the tiles in terrain.tsx. */
const TILE_PIXELS = 64;
const SWATCHES = [
  { ground: TILE.grass },
  { ground: TILE.road },
  { ground: TILE.grass, picture: 'tree' },
  { ground: TILE.grass, picture: 'pine' },
  { ground: TILE.grass, picture: 'rock' },
  { ground: TILE.water },
];

interface Sheet {
  landModule: string;
  size: number;
  swatches: { ground: string; svg?: string }[];
}

/** Runs in the page, so it sees nothing else of this file. Returns a PNG in base 64. */
async function drawSheet({ landModule, size, swatches }: Sheet): Promise<string> {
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

const swatches = await Promise.all(
  SWATCHES.map(async ({ ground, picture }) => ({
    ground,
    svg: picture && (await readFile(join(PACK, `art/${picture}.svg`), 'utf8')),
  })),
);
const server = await createServer({
  root: ROOT,
  configFile: false,
  // A cache of its own leaves a running `npm run dev` undisturbed.
  cacheDir: 'node_modules/.vite-tileset',
  optimizeDeps: { noDiscovery: true },
  server: { port: 0, watch: null },
});
try {
  await server.listen();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    // Any page of the server's origin will do, and the module's own text is one.
    await page.goto(new URL(LAND_MODULE, server.resolvedUrls?.local[0]).href);
    const png = await page.evaluate(drawSheet, {
      landModule: LAND_MODULE,
      size: TILE_PIXELS,
      swatches,
    });
    await writeFile(join(PACK, 'maps/terrain.png'), png, 'base64');
  } finally {
    await browser.close();
  }
} finally {
  await server.close();
}
