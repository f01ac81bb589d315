import { readFileSync } from 'node:fs';
import { pngOf } from '../../src/formats/art/art.fixture.ts';
import { inRepository, smallPack, smallTacticsPack } from '../cli/cli.fixture.ts';

/** Each belongs to one thing or one action, so a screenshot tells which is shown. */
export const INK = {
  idle: '11dd99',
  walk: 'ff00aa',
  attack: 'ffee00',
  die: '7700ff',
  castle: '0055ff',
  coin: 'ff7700',
  sky: '102040',
};
const OUTLINE = '000010';

/** A blob with an outline and two eyes, on 16 × 16 pixels. */
function blob(colour, x, y) {
  const distance = Math.hypot(x - 7.5, y - 8.5);
  if (distance > 7) return undefined;
  return distance > 6 || (y === 7 && (x === 9 || x === 12)) ? OUTLINE : colour;
}

const still = (colour, side = 16) =>
  pngOf(side, side, (x, y) => blob(colour, (x * 16) / side, (y * 16) / side));

/** A frame for each action. They lie rotated and trimmed, as TexturePacker may leave them. */
function sheet(name, actions) {
  const frames = actions.map((_, at) => ({
    frame: { x: 14 * at, y: 0, w: 16, h: 14 },
    rotated: true,
    spriteSourceSize: { x: 0, y: 2, w: 16, h: 14 },
    sourceSize: { w: 16, h: 16 },
    duration: 900,
  }));
  const frameTags = actions.map((name, at) => ({ name, from: at, to: at }));
  const slices = [{ name: 'muzzle', keys: [{ frame: 0, bounds: { x: 14, y: 6, w: 2, h: 2 } }] }];
  return {
    [`art/${name}.json`]: JSON.stringify({ frames, meta: { frameTags, slices } }),
    [`art/${name}.png`]: pngOf(14 * actions.length, 16, (x, y) =>
      blob(INK[actions[Math.floor(x / 14)]], y, 15 - (x % 14)),
    ),
  };
}

const SHARED = {
  'pack.txt': 'pack blobs\n title Blob Patrol\n author Ada <b>\n',
  'look.txt':
    'look blobs\n smoothing no\n paper-colour #1a2238\n accent-colour #00a88a\n credit Tunes by Bo\n',
  'art/background-title.png': pngOf(96, 54, (x, y) =>
    (x * x + 7 * y * y + x * y) % 97 === 5 ? 'ffffff' : y > 44 ? '304868' : INK.sky,
  ),
};

export const pixelTowers = (changes) =>
  smallPack({
    ...SHARED,
    'towers.txt': 'tower zapper\n cost 40\n range 3\n damage 4\n reload 1\n shot arrow\n speed 6\n',
    'units.txt': 'unit blob\n health 8\n speed 0.7\n bounty 5\nunit imp like blob\n',
    'waves.txt': 'level 1\n gold 100\n lives 5\n wave blob 4 2\n wave imp 1 1\n',
    'words.txt':
      'words en\n gold crystal, crystals\n lives shield, shields\n castle reactor\n music Tunes\n',
    ...sheet('zapper', ['idle', 'attack']),
    ...sheet('blob', ['walk', 'die']),
    'art/castle.png': still(INK.castle, 32),
    'art/coin.png': still(INK.coin, 8),
    ...changes,
  });

export const pixelTactics = (changes) =>
  smallTacticsPack({
    ...SHARED,
    'look.txt': `${SHARED['look.txt']} heading-font mine\n`,
    'fonts/mine.woff2': readFileSync(
      inRepository('node_modules/@fontsource/jersey-10/files/jersey-10-latin-400-normal.woff2'),
    ),
    'words.txt':
      'words en\n round cycle, cycles\n name.knight Blob\n about.knight It wobbles.\n tip.1 Go east.\n',
    ...sheet('knight', ['idle', 'walk']),
    'art/archer-enemy.png': still(INK.die),
    'art/portrait-knight.png': still(INK.castle, 32),
    'art/icon-heart.png': still(INK.coin, 8),
    'art/glyph-menu.png': still(INK.attack, 8),
    'art/logo.png': still(INK.walk, 32),
    ...changes,
  });
