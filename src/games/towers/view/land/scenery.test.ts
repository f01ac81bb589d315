import { readFileSync } from 'node:fs';
import { cellsIn, TREE_SIZES } from 'gridwright/land';
import { expect, test } from 'vitest';
import { placeScenery, SCENERY_PICTURES } from './index.ts';
import { forAnyLand, landOf } from './land.fixture.ts';

const ART = new URL('../../../../../packs/towers/art/', import.meta.url);

/** Each drawing's viewBox, in tiles. */
const BOXES = Object.fromEntries(
  SCENERY_PICTURES.map((picture) => {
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

test('every prop names a listed picture and has a usable scale and tint', () => {
  forAnyLand((land) => {
    const unusable = everything(land).filter(
      ({ picture, scale, tint }) =>
        !(picture in BOXES && scale >= 0.4 && scale < 2 && tint === (tint & 0xffffff)),
    );
    expect(unusable).toEqual([]);
  });
});

test.each(Object.entries(TREE_SIZES))(
  'the size given for %s bounds its drawing',
  (picture, size) => {
    const [left, top, width] = BOXES[picture];
    expect(size.height).toBeGreaterThanOrEqual(-top);
    expect(size.reach).toBeGreaterThanOrEqual(Math.max(-left, left + width));
  },
);

test('the same map gives the same props', () => {
  const text = 'TT..WWW.P/L###WWW.R/...####CC';
  expect(everything(landOf(text))).toEqual(everything(landOf(text)));
});

test.each([1, 2.5])('areas of side %d add up to the props of the whole', (side) => {
  forAnyLand((land) => {
    const whole = { x: -5, y: -5, width: 20, height: 15 };
    const pieces = cellsIn(whole, side).flatMap(([x, y]) =>
      placeScenery(land, { x: x * side, y: y * side, width: side, height: side }),
    );
    expect(inOrder(pieces)).toEqual(inOrder(placeScenery(land, whole)));
  });
});

test('only trifles stand on grass, and nothing on the road', () => {
  forAnyLand((land) => {
    const misplaced = everything(land).filter((prop) => {
      const tile = tileUnder(land, prop);
      if (prop.kind === 'trifle') return tile !== '.';
      if (prop.picture === 'lair') return tile !== 'L';
      if (prop.picture === 'castle') return tile !== 'C';
      return '.#LC'.includes(tile);
    });
    expect(misplaced).toEqual([]);
  });
});

test('every tree or rock beside open ground is drawn, unless a cave covers it', () => {
  forAnyLand((land) => {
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

test('a deep tree covers no open tile', () => {
  forAnyLand((land) => {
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

test('the woods south of a road leave its middle in view', () => {
  const land = landOf('#'.repeat(60));
  const south = placeScenery(land, { x: 0, y: 1, width: 60, height: 6 });
  const tops = south.map(({ picture, y, scale }) => y + BOXES[picture][1] * scale);
  expect(south.length).toBeGreaterThan(200);
  expect(Math.min(...tops)).toBeGreaterThan(0.6);
});
