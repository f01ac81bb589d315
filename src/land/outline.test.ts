import { expect, test } from 'vitest';
import { contains, widen } from '../math/index.ts';
import { cellsIn } from './cells.ts';
import { forAnyLand, landOf } from './countryside.fixture.ts';
import { along, traceOutlines } from './outline.ts';
import { pondOutlines } from './ponds.ts';
import { roadOutlines } from './road.ts';

const mapOf = (land) => ({ x: 0, y: 0, width: land.plan.width, height: land.plan.height });

/** By the winding number, as a canvas fills. */
function encloses(outlines, x, y) {
  let winding = 0;
  for (const outline of outlines) {
    outline.forEach((from, i) => {
      const to = along(outline, i + 1);
      if (from.y > y === to.y > y) return;
      const crossing = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
      if (crossing > x) winding += Math.sign(to.y - from.y);
    });
  }
  return winding !== 0;
}

test.each([
  ['WWW/W.W/WWW', 2],
  ['W./.W', 2],
  ['WW/.W', 1],
  ['...', 0],
])('%s has %i shores', (text, count) => {
  const land = landOf(text);
  expect(pondOutlines(land, mapOf(land))).toHaveLength(count);
});

test('tiles that touch at a corner can be bridged into one shape', () => {
  const style = { softness: 0.6, swell: 0.2, wobble: 0, bridges: true };
  const outlines = traceOutlines(
    (x, y) => x === y && x >= 0 && x < 2,
    { x: 0, y: 0, width: 2, height: 2 },
    style,
  );
  expect(outlines).toHaveLength(1);
  expect(encloses(outlines, 1, 1)).toBe(true);
});

test('the centre of a tile looks like what the tile is', () => {
  forAnyLand((land) => {
    const roads = roadOutlines(land, mapOf(land));
    const ponds = pondOutlines(land, mapOf(land));
    for (const [x, y] of cellsIn(mapOf(land))) {
      const tile = land.at(x, y);
      expect(encloses(ponds, x + 0.5, y + 0.5)).toBe(tile === 'water');
      expect(encloses(roads, x + 0.5, y + 0.5)).toBe(tile === 'road' || tile === 'yard');
    }
  });
});

test('walkers, at most 0.24 off centre, stay on a road one tile wide', () => {
  const land = landOf('Y##.###.###./..#.#.#.#.#./..###.#.#.#./......###.#Y');
  const roads = roadOutlines(land, mapOf(land));
  const spots = cellsIn(mapOf(land))
    .filter((tile) => land.at(...tile) === 'road')
    .flatMap(([x, y]) => [0.26, 0.74].flatMap((dx) => [0.26, 0.74].map((dy) => [x + dx, y + dy])));
  expect(spots.length).toBeGreaterThan(80);
  expect(spots.filter(([x, y]) => !encloses(roads, x, y))).toEqual([]);
});

test('a small area sees the same edge as the whole map, as far out as any brush reaches', () => {
  forAnyLand((land) => {
    const tile = { x: land.plan.width - 1, y: land.plan.height - 1, width: 1, height: 1 };
    for (const trace of [roadOutlines, pondOutlines]) {
      const seen = (area) =>
        trace(land, area)
          .flat()
          .filter(({ x, y }) => contains(widen(tile, 1.6), x, y))
          .toSorted((a, b) => a.y - b.y || a.x - b.x);
      expect(seen(tile)).toEqual(seen(widen(mapOf(land), 4)));
    }
  });
});
