import { readFileSync } from 'node:fs';
import { cellsIn } from 'gridwright/land';
import { contains, overlaps, widen } from 'gridwright/math';
import { expect, test } from 'vitest';
import { forAnyLayout } from './field.fixture.ts';
import { Field, SCENERY_PICTURES } from './index.ts';

const ART = new URL('../../../../../packs/tactics/art/', import.meta.url);

const VIEW_BOXES = new Map(
  SCENERY_PICTURES.map((picture) => {
    const svg = readFileSync(new URL(`${picture}.svg`, ART), 'utf8');
    return [picture, /viewBox="(.*?)"/.exec(svg)[1].split(' ')];
  }),
);

function extentOf({ picture, x, y, scale }) {
  const [left, top, width, height] = VIEW_BOXES.get(picture).map((units) => (units * scale) / 80);
  return { x: x + left, y: y + top, width, height };
}

const inOrder = (props) => props.toSorted((a, b) => a.y - b.y || a.x - b.x);

test('the listed pictures are the ones that scenery names', () => {
  const named = new Set();
  const collect = (layout) => {
    const field = new Field(...layout);
    for (const { picture } of field.scenery(field.bounds)) named.add(picture);
  };
  forAnyLayout(collect);
  // The rarest trees grow only along a map's north edge.
  collect([100, 1, () => 'grass']);
  expect([...named].sort()).toEqual(SCENERY_PICTURES.toSorted());
});

test('small areas add up to the scenery of the whole', () => {
  forAnyLayout((layout) => {
    const field = new Field(...layout);
    const whole = { x: -2.5, y: -2.5, width: 15, height: 12.5 };
    const pieces = cellsIn(whole, 2.5).flatMap(([x, y]) =>
      field.scenery({ x: x * 2.5, y: y * 2.5, width: 2.5, height: 2.5 }),
    );
    expect(inOrder(pieces)).toEqual(inOrder(field.scenery(whole)));
  });
});

test('nothing on the map rises more than 0.35 above its tile', () => {
  forAnyLayout(([width, height, lookAt]) => {
    const props = new Field(width, height, lookAt).scenery({ x: 0, y: 0, width, height });
    expect(props.filter((prop) => Math.floor(prop.y) - extentOf(prop).y > 0.35)).toEqual([]);
  });
});

test('what stands beyond the map is darkened, and leans over it by a third of a tile at most', () => {
  forAnyLayout(([width, height, lookAt]) => {
    const map = { x: 0, y: 0, width, height };
    const around = new Field(width, height, lookAt).scenery(widen(map, 4));
    const beyond = around.filter(({ x, y }) => !contains(map, x, y));
    expect(beyond.filter(({ tint }) => tint === 0xffffff)).toEqual([]);
    expect(beyond.filter((prop) => overlaps(extentOf(prop), widen(map, -1 / 3)))).toEqual([]);
  });
});

test('a huge map is read only along its edge until it is looked at', () => {
  let reads = 0;
  const field = new Field(512, 512, () => {
    reads++;
    return 'grass';
  });
  expect(reads).toBeLessThanOrEqual(8 * 512);
  expect(field.scenery({ x: -9000, y: 9000, width: 8, height: 8 }).length).toBeGreaterThan(40);
});
