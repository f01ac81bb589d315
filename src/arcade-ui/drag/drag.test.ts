import { expect, it } from 'vitest';
import { Grip } from './grip.ts';
import { scatter } from './scatter.ts';
import { Sliding } from './sliding.ts';

const spot = (id, x, y, more) => ({ id, x, y, width: 40, height: 40, ...more });
const dropped = (item, target) => ({ kind: 'dropped', drop: { item, target } });
const WAYS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

function table() {
  const deeds = [];
  const grip = new Grip((deed) => deeds.push(deed));
  grip.layout = {
    items: [spot(0, 0, 0), spot(1, 50, 0), spot(2, 100, 0, { isFixed: true })],
    targets: [spot(0, 0, 200), spot(1, 50, 200)],
  };
  function stroke(from, to = from) {
    grip.press(from);
    grip.move(to);
    grip.release();
  }
  return { grip, deeds, stroke };
}

it('drops what is dragged to a target, and puts back what is let go elsewhere', () => {
  const { deeds, stroke } = table();
  stroke({ x: 55, y: 5 }, { x: 10, y: 190 });
  expect(deeds.at(-1)).toEqual(dropped(1, 0));
  stroke({ x: 0, y: 0 }, { x: 0, y: 100 });
  expect(deeds.at(-1)).toEqual({ kind: 'returned', id: 0 });
});

it('drops by two taps, of which the first may be thought better of', () => {
  const { grip, deeds, stroke } = table();
  for (const x of [0, 0]) stroke({ x, y: 0 });
  expect(grip.held).toBeUndefined();
  for (const x of [0, 50]) stroke({ x, y: 0 });
  stroke({ x: 50, y: 200 });
  expect(deeds.filter(({ kind }) => kind === 'dropped')).toEqual([dropped(1, 1)]);
});

it('lifts nothing that is fixed, and lets go of what becomes so', () => {
  const { grip, deeds, stroke } = table();
  stroke({ x: 100, y: 0 }, { x: 0, y: 200 });
  grip.press({ x: 0, y: 0 });
  grip.layout.items[0].isFixed = true;
  grip.move({ x: 0, y: 200 });
  grip.release();
  expect(deeds).toEqual([{ kind: 'lifted', id: 0 }]);
});

it('drops by the cursor', () => {
  const { grip, deeds } = table();
  for (let steps = 0; steps < 3; steps++) grip.step(WAYS[0]);
  grip.confirm();
  grip.step(WAYS[0]);
  grip.confirm();
  expect(deeds.at(-1)).toEqual(dropped(1, 1));
});

it.each([1, 2, 3, 5, 7, 11])(
  'reaches by the cursor every item of a scatter thinned to one in %i',
  (stride) => {
    const items = scatter(52, { x: 0, y: 0, width: 350, height: 470 }, 0.77).filter(
      ({ id }) => id % stride === 0,
    );
    const routes = new Map();
    function explore(route) {
      const grip = new Grip(() => {});
      grip.layout = { items, targets: [] };
      for (const way of route) grip.step(way);
      if (routes.has(grip.marked.id)) return;
      routes.set(grip.marked.id, route);
      for (const way of WAYS) explore([...route, way]);
    }
    explore([WAYS[0]]);
    expect(routes.size).toBe(items.length);
  },
);

it('slides an item back, and keeps it in front on its way', () => {
  const { grip } = table();
  const sliding = new Sliding();
  grip.press({ x: 0, y: 0 });
  grip.move({ x: 0, y: 100 });
  expect(sliding.advance(grip, 1).at(-1)).toMatchObject({ id: 0, y: 100 });
  grip.release();
  expect(sliding.advance(grip, 0.05).at(-1)).toMatchObject({ id: 0, y: 50 });
  expect(sliding.advance(grip, 1)[0].y).toBeCloseTo(0);
});
