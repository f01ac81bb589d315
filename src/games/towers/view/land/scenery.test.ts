import { readdirSync, readFileSync } from 'node:fs';
import { cellsIn, TREE_SIZES } from 'gridwright/land';
import { describe, expect, test } from 'vitest';
import { LANDSCAPES } from '../../pack/landscapes.ts';
import { placeScenery, sceneryPictures } from './index.ts';
import { forAnyLand, landOf } from './land.fixture.ts';
import { LOOKS } from './looks.ts';

const ART = new URL('../../../../../packs/towers/art/', import.meta.url);

/** Each drawing's viewBox, in tiles. */
const BOXES = Object.fromEntries(
  LANDSCAPES.flatMap(sceneryPictures).map((picture) => {
    const svg = readFileSync(new URL(`${picture}.svg`, ART), 'utf8');
    return [
      picture,
      /viewBox="(.*?)"/
        .exec(svg)[1]
        .split(' ')
        .map((units) => units / 80),
    ];
  }),
);

const inOrder = (props) => props.toSorted((a, b) => a.y - b.y || a.x - b.x);
const everything = (land) => placeScenery(land, land.bounds);
const tileUnder = (land, { x, y }) => land.at(Math.floor(x), Math.floor(y));

describe.each(LANDSCAPES)('%s', (landscape) => {
  const { cast } = LOOKS[landscape];
  const pictures = sceneryPictures(landscape);

  test('every prop names a listed picture and has a usable scale and tint', () => {
    forAnyLand(landscape, (land) => {
      const unusable = everything(land).filter(
        ({ picture, scale, tint }) =>
          !(pictures.includes(picture) && scale >= 0.4 && scale < 2 && tint === (tint & 0xffffff)),
      );
      expect(unusable).toEqual([]);
    });
  });

  test.each(Object.entries(TREE_SIZES))(
    'the size given for %s bounds its drawing',
    (role, size) => {
      const [left, top, width] = BOXES[cast[role]];
      expect(size.height).toBeGreaterThanOrEqual(-top);
      expect(size.reach).toBeGreaterThanOrEqual(Math.max(-left, left + width));
    },
  );

  test('the same map gives the same props', () => {
    const text = 'TT..WWW.P/L###WWW.R/...####CC';
    expect(everything(landOf(text, 'road', landscape))).toEqual(
      everything(landOf(text, 'road', landscape)),
    );
  });

  test.each([1, 2.5])('areas of side %d add up to the props of the whole', (side) => {
    forAnyLand(landscape, (land) => {
      const whole = { x: -5, y: -5, width: 20, height: 15 };
      const pieces = cellsIn(whole, side).flatMap(([x, y]) =>
        placeScenery(land, { x: x * side, y: y * side, width: side, height: side }),
      );
      expect(inOrder(pieces)).toEqual(inOrder(placeScenery(land, whole)));
    });
  });

  test('only trifles stand on grass, and nothing on the road', () => {
    forAnyLand(landscape, (land) => {
      const misplaced = everything(land).filter((prop) => {
        const tile = tileUnder(land, prop);
        if (prop.kind === 'trifle') return tile !== '.';
        if (prop.picture === cast.lair) return tile !== 'L';
        if (prop.picture === cast.castle) return tile !== 'C';
        return '.#LC'.includes(tile);
      });
      expect(misplaced).toEqual([]);
    });
  });

  test('every tree or rock beside open ground is drawn, unless a cave covers it', () => {
    forAnyLand(landscape, (land) => {
      const bare = cellsIn(land.bounds).filter(
        ([x, y]) =>
          'TPR '.includes(land.at(x, y)) &&
          land.countryside.depth(x, y, 2) < 2 &&
          land.landmarks.every(
            ({ picture, ...at }) =>
              picture !== 'lair' || Math.hypot(at.x - x - 0.5, at.y - y - 0.5) > 1.5,
          ) &&
          placeScenery(land, { x, y, width: 1, height: 1 }).length === 0,
      );
      expect(bare).toEqual([]);
    });
  });

  test('a deep prop covers no open tile', () => {
    forAnyLand(landscape, (land) => {
      const deep = everything(land).filter(({ kind }) => kind === 'deep');
      const covering = deep.filter(({ picture, x, y, scale }) => {
        const [left, top, width, height] = BOXES[picture].map((tiles) => tiles * scale);
        return cellsIn({ x: x + left, y: y + top, width, height }).some((tile) =>
          land.isOpen(...tile),
        );
      });
      expect(deep.length).toBeGreaterThan(100);
      expect(covering).toEqual([]);
    });
  });

  test('what stands south of a road leaves its middle in view', () => {
    const land = landOf('#'.repeat(60), 'road', landscape);
    const south = placeScenery(land, { x: 0, y: 1, width: 60, height: 6 });
    const tops = south.map(({ picture, y, scale }) => y + BOXES[picture][1] * scale);
    expect(south.length).toBeGreaterThan(200);
    expect(Math.min(...tops)).toBeGreaterThan(0.6);
  });
});

test.each(['snow', 'ash', 'neon'])('every drawing made for %s is used there', (landscape) => {
  const isOwn = (name) => name.startsWith(`${landscape}-`);
  const files = sceneryPictures(landscape).map((picture) => `${picture}.svg`);
  expect(files.filter(isOwn).sort()).toEqual(readdirSync(ART).filter(isOwn).sort());
});

test('no drawing gives one id to two shapes', () => {
  const clashing = Object.keys(BOXES).filter((picture) => {
    const svg = readFileSync(new URL(`${picture}.svg`, ART), 'utf8');
    const shapes = [...svg.matchAll(/<path id="(.*?)" d=".*?"/g)];
    return new Set(shapes.map(([, id]) => id)).size < new Set(shapes.map(([all]) => all)).size;
  });
  expect(clashing).toEqual([]);
});

test('a concert ground is fenced on every side, and keeps the names of lair and castle', () => {
  const props = everything(landOf('L##C/..../....', 'road', 'neon'));
  const count = (name) => props.filter(({ picture }) => picture === name).length;
  expect(['neon-fence', 'neon-fence-side', 'lair', 'castle'].map(count)).toEqual([8, 6, 1, 1]);
});

test('on a concert ground a lone pine is a mast, and a stand of them mostly hedge', () => {
  const masts = (text) =>
    everything(landOf(text, 'road', 'neon')).filter(({ picture }) => picture.includes('mast'));
  expect(masts('.../.P./...')).toHaveLength(1);
  expect(masts('PPPPPP/PPPPPP/PPPPPP/......')).toHaveLength(2);
});
